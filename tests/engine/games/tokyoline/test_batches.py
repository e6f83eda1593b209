"""`expert`'s imagined deals, which are dealt and played thousands at a time."""

from collections import Counter
from itertools import permutations
from math import prod
from random import Random

import numpy as np
import pytest

from engine.cpu.levels import choose
from engine.dealer import RandomDealer
from engine.games.tokyoline import TOKYOLINE
from engine.games.tokyoline.cards import DECK, each
from engine.games.tokyoline.cpu import imitation
from engine.games.tokyoline.cpu.batches import play_out
from engine.games.tokyoline.cpu.deals import Deals
from engine.games.tokyoline.cpu.facts import CARD_OF, LINE_OF, NUMBER_OF, sets
from engine.games.tokyoline.cpu.hidden_hands import HiddenHands, holding_odds
from engine.games.tokyoline.cpu.learnt import shipped
from engine.games.tokyoline.moves import spell
from tests.bench.train import imitation as course
from tests.bench.train.tokyoline import best_of_each, dealt


def start(seats, seed, **options):
    rng = Random(seed)
    options = TOKYOLINE.check(seats, {"deals": 1, **options})
    return TOKYOLINE.start(seats, options, RandomDealer(rng)), rng


def imitate(state):
    """Make the imitation's move, by the real rules."""
    [seat], player, trick = state.to_act(), imitation.shipped(), state.trick
    hand = state.hands[seat]
    unseen = sum(state.hands) + state.stock - hand
    turn = imitation.Turn(hand.bit_count(), unseen.bit_count(), state.seats - 1 - len(state.plays))
    if trick.naming:
        cards = sets([trick.playable(hand)]), sets([hand]), sets([unseen])
        [card] = player.reply(turn, *cards, *np.array([[NUMBER_OF[trick.naming]], [trick.best]]))
        move = spell(DECK[card])
    else:
        [naming] = player.lead(turn, sets([hand]), sets([unseen]))
        move = spell(DECK[CARD_OF[naming]], LINE_OF[naming])
    state.apply(seat, move, RandomDealer(Random(0)))


@pytest.mark.parametrize("seats, direction", [(2, "outer"), (4, "inner"), (6, "outer")])
def test_a_batch_ends_as_the_same_moves_do_by_the_rules(seats, direction):
    states = [start(seats, seed, direction=direction)[0] for seed in range(4)]
    for state in states:
        imitate(state)
    order = list(states[0].rules.order(0, seats))
    hands = np.array([state.hands for state in states], np.uint64).T[order]
    unplayed = sets(sum(state.hands) + state.stock for state in states)
    won = play_out(hands, unplayed, [state.trick for state in states])
    for state in states:
        while state.to_act():
            imitate(state)
    assert won.T.tolist() == [[state.carried[seat] for seat in order] for state in states]


def test_a_deal_comes_up_as_often_as_its_odds_say():
    odds = np.array([[1, 0.2, 0, 0.7], [0.5, 1, 1, 0.1], [1, 0, 0.3, 1]])
    weights = {
        holders: prod(odds[holder, card] for card, holder in enumerate(holders))
        for holders in permutations((0, 0, 1, 2))
    }
    hands = HiddenHands([0, 1, 2, 3], odds, [2, 1]).deal(20_000, np.random.default_rng(0))
    seen = Counter(zip(*((hands >> card & 1).argmax(0).tolist() for card in range(4)), strict=True))
    assert seen.keys() == {holders for holders, weight in weights.items() if weight}
    for holders, times in seen.items():
        assert times / 20_000 == pytest.approx(weights[holders] / sum(weights.values()), abs=0.015)


@pytest.mark.parametrize("seats", [2, 6])
def test_however_people_play_the_truth_stays_possible_and_deals_fit_the_play(seats):
    state, rng = start(seats, 1)
    while state.to_act():
        [seat] = state.to_act()
        if rng.random() < 0.2:
            view, order = state.view(seat), list(state.rules.order(state.leader, seats))
            rivals, odds = [other for other in order if other != seat], holding_odds(view)
            hands = HiddenHands.of(view, rivals).deal(20, np.random.default_rng(0))
            for rival, imagined in zip(rivals, hands, strict=False):
                assert odds[rival, each(state.hands[rival])].all()
                assert (np.bitwise_count(imagined) == view.hand_sizes[rival]).all()
                assert not (imagined & Deals.of(state).impossible[0, order.index(rival)]).any()
            assert choose(TOKYOLINE, view, "expert", "s", 0.01) in view.legal
        state.apply(seat, rng.choice(state.legal_moves(seat)), RandomDealer(rng))


def test_the_shipped_imitation_mostly_makes_the_nets_move_and_a_short_fit_learns_to():
    lessons = list(course.lessons_from(shipped(), dealt(4, 50, np.random.default_rng(0))))

    def agreement(tables):
        player = imitation.Imitation(tables[: imitation.TABLES], tables[imitation.TABLES :])
        same = []
        for leads, keys, owners, wanted in lessons:
            merits = player.lead_merits(keys) if leads else player.reply_merits(keys)
            same += (best_of_each(merits, owners) == best_of_each(wanted, owners)).tolist()
        return np.mean(same)

    untaught, taught = (agreement(course.fit(shipped(), batches, 1)) for batches in (0, 1))
    best = agreement([*imitation.shipped().leads, *imitation.shipped().replies])
    assert untaught < 0.45 < 0.6 < taught < 0.75 < best
