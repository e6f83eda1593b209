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
from engine.games.tokyoline.cpu import imitation, reading
from engine.games.tokyoline.cpu.batches import play_out
from engine.games.tokyoline.cpu.deals import Deals
from engine.games.tokyoline.cpu.facts import CARD_OF, LINE_OF, NUMBER_OF, sets
from engine.games.tokyoline.cpu.hidden_hands import HiddenHands
from engine.games.tokyoline.cpu.learnt import shipped
from engine.games.tokyoline.imagine import imagine, unseen
from engine.games.tokyoline.moves import spell
from tests.bench.train import imitation as course
from tests.bench.train import reading as reading_course
from tests.bench.train.pupil import best_of_each
from tests.bench.train.tokyoline import dealt
from tests.bench.train.tokyoline_field import Field


def start(seats, seed, **options):
    rng = Random(seed)
    options = TOKYOLINE.check(seats, {"deals": 1, **options})
    return TOKYOLINE.start(seats, options, RandomDealer(rng)), rng


def imitate(state):
    """Make the imitation's move, by the real rules."""
    [seat], player, trick = state.to_act(), imitation.shipped(), state.trick
    hand = state.hands[seat]
    hidden = sum(state.hands) + state.stock - hand
    turn = imitation.Turn(hand.bit_count(), hidden.bit_count(), state.seats - 1 - len(state.plays))
    if trick.naming:
        cards = sets([trick.playable(hand)]), sets([hand]), sets([hidden])
        [card] = player.reply(turn, *cards, *np.array([[NUMBER_OF[trick.naming]], [trick.best]]))
        move = spell(DECK[card])
    else:
        [naming] = player.lead(turn.size, sets([hand]), Deals.of(state).pools() & sets([hidden]))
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
    won = play_out(hands, np.zeros_like(hands), unplayed, [state.trick for state in states])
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
            deals, odds = reading.read(imagine(view, rng))
            assert (odds == reading.read(state)[1]).all(), "hidden cards have no say"
            places = [place for place, other in enumerate(order) if other != seat]
            sizes = [view.hand_sizes[order[place]] for place in places]
            hidden = HiddenHands.of(each(unseen(view)), odds[places], sizes)
            for place, imagined in zip(
                places, hidden.deal(20, np.random.default_rng(0)), strict=False
            ):
                assert odds[place, each(state.hands[order[place]])].all()
                assert (np.bitwise_count(imagined) == view.hand_sizes[order[place]]).all()
                assert not (imagined & deals.impossible[0, place]).any()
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
    assert untaught < 0.45 < 0.6 < taught < 0.79 < best


def surprise(monkeypatch, net):
    """At the true hands of the rule of thumb, after five tricks."""
    monkeypatch.setattr(reading, "shipped", lambda: net)
    total = 0
    for seed in range(10):
        state, rng = start(4, seed)
        for _ in range(20):
            [seat] = state.to_act()
            state.apply(seat, TOKYOLINE.strategy.rule_of_thumb(state, seat), RandomDealer(rng))
        deals, odds = reading.read(state)
        misses = reading_course.misses(deals, np.log(odds[None, deals.players[0].argsort()] + 1e-9))
        total -= np.log1p(misses[misses < 0]).sum()
    return total


def test_the_shipped_net_reads_hands_better_than_counting_alone(monkeypatch):
    nets = reading.shipped(), reading_course.untrained(np.random.default_rng(0))
    best, blind = (surprise(monkeypatch, net) for net in nets)
    assert best < 0.98 * blind


def test_a_step_of_the_course_makes_the_same_hands_less_surprising():
    def played(net):
        chance = np.random.default_rng(0)
        deals = dealt(4, 8, chance)
        moves = list(reading_course.readings(net, shipped(), deals, Field(deals, chance)))
        return moves, -sum(np.log1p(np.minimum(misses, 0)).sum() for *_, misses in moves)

    net = reading_course.untrained(np.random.default_rng(0))
    moves, before = played(net)
    net.layers[-1][:] -= 1e-4 * reading_course.gradients(net, moves)[-1]
    assert played(net)[1] < before
