"""The net, what it is shown, and its trainer."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from engine.cpu.levels import choose
from engine.cpu.net import Net
from engine.dealer import RandomDealer
from engine.games.tokyoline import TOKYOLINE
from engine.games.tokyoline.cards import CARD, HAND_SIZE
from engine.games.tokyoline.cpu.deals import Deals
from engine.games.tokyoline.cpu.facts import CARD_OF, LINE_OF
from engine.games.tokyoline.cpu.features import Knowledge
from engine.games.tokyoline.cpu.inference import plays_of_the_deal
from engine.games.tokyoline.cpu.learnt import merits_of, shipped
from engine.games.tokyoline.cpu.rule_of_thumb import judgement
from engine.games.tokyoline.cpu.weights import Weights
from tests.bench.train import tokyoline as course
from tests.bench.train.pupil import backwards
from tests.support.gradients import check_gradients


def positions(seats, **options):
    """Each turn of a game played at random."""
    rng = Random(seats)
    state = TOKYOLINE.start(seats, TOKYOLINE.check(seats, options), RandomDealer(rng))
    while not state.outcome():
        [seat] = state.to_act()
        yield state, seat
        state.apply(seat, rng.choice(state.legal_moves(seat)), RandomDealer(rng))


@pytest.mark.parametrize("seats, direction", [(2, "outer"), (4, "inner"), (6, "outer")])
def test_the_net_rates_just_the_legal_moves_and_from_a_view_alone(seats, direction):
    rng, choices = Random(0), 0
    for state, seat in positions(seats, deals=2, direction=direction):
        merits = merits_of(state)
        assert sorted(merits) == sorted(state.legal_moves(seat))
        assert merits == merits_of(TOKYOLINE.imagine(state.view(seat), rng))
        choices += len(set(merits.values())) > 1
    assert choices > 15


@pytest.mark.parametrize("seats", [3, 5])
def test_deals_played_in_step_keep_to_the_rules(seats):
    for state, _ in positions(seats, deals=2, direction="inner"):
        deals, order = Deals.of(state), state.rules.order(state.leader, seats)
        assert deals.hands[0].tolist() == [state.hands[seat] for seat in order]
        assert deals.totals[0].tolist() == [state.carried[s] + state.points[s] for s in order]
        assert deals.laid[0, : deals.place].tolist() == [CARD[play.card] for play in state.plays]
        assert deals.size == HAND_SIZE - len(plays_of_the_deal(state.events)) // seats
        assert not (deals.impossible & deals.hands).any()


@pytest.mark.parametrize("option", [{"scoring": "penalty"}, {"follow": "free"}])
def test_under_rules_that_it_never_learnt_hard_is_the_general_search(option):
    general = replace(TOKYOLINE, hard=None)
    for state, seat in positions(4, deals=1, **option):
        view = state.view(seat)
        assert len({choose(game, view, "hard", "s", 0.01) for game in (TOKYOLINE, general)}) == 1


def tricks_won(net, count):
    """In a deal, against three rules of thumb. Par is 2.5."""
    deals = course.dealt(4, count, np.random.default_rng(0))
    deals.totals[:], deals.later[:] = 0, 3
    ours, thumb = np.arange(count) % 4, judgement(course.RULES, 4, Weights())
    while deals.size:
        sight = Knowledge(deals)
        picks = sight.forced
        if len(sight.rows):
            best = course.best_of_each(net.merits(sight.inputs()), sight.owners)
            picks[sight.rows] = sight.picks[best]
        cards, lines = CARD_OF[picks], LINE_OF[picks].tolist()
        for row in np.flatnonzero(deals.players[:, deals.place] != ours):
            hand = int(deals.hands[row, deals.place])
            unseen = int(deals.unplayed[row]) ^ hand
            cards[row], lines[row] = thumb.choose(deals.tricks[row], hand, unseen)
        deals.play(cards, lines)
    return deals.totals[deals.players == ours[:, None]].mean()


def test_the_shipped_net_beats_the_rule_of_thumb_and_an_untrained_one_does_not():
    untrained, _ = course.untrained(np.random.default_rng(0))
    assert tricks_won(shipped(), 800) > 2.6 > 2.3 > tricks_won(untrained, 100)


def test_the_trainer_descends_the_loss_that_it_names(monkeypatch):
    monkeypatch.setattr(course, "NEGLIGIBLE", 0)
    chance = np.random.default_rng(0)
    actor = Net([layer.astype(float) for layer in course.untrained(chance)[0].layers])
    turn = next(course.self_play(actor, course.dealt(4, 10, chance), chance))
    surprise, owners = chance.normal(size=10), turn.inputs.owners

    def loss():
        odds = np.exp(actor.merits(turn.inputs))
        chances = odds / np.bincount(owners, odds)[owners]
        open_mind = -(turn.weights[owners] * chances) @ np.log(chances)
        return -surprise @ np.log(chances[turn.made]) - 0.5 * open_mind

    slopes = course.actors_slopes(turn, surprise, 0.5)
    check_gradients(actor, backwards(actor, turn.inputs, turn.hidden, slopes), loss, chance)
