from dataclasses import dataclass, replace
from itertools import islice, repeat
from random import Random
from types import SimpleNamespace

import pytest

from engine import match
from engine.cpu.arena import play_game
from engine.cpu.coach import advise, judge
from engine.cpu.levels import Level
from engine.game import Effort, Playout
from engine.games.yozure import YOZURE
from engine.registry import GAMES
from tests.support.games.yozure import C, play, position


def test_giving_away_the_ten_point_card_is_found_and_taking_it_is_not_faulted():
    state = position("R3 B1 / R2 B2 / R1 R5", five_tricks=True, taken={C: (1,)})
    view = play(state, "R3 R2").view(C)
    mistake = judge(YOZURE, view, "play R1", "seed")
    assert mistake.better == "play R5" and mistake.cost > 0.05
    assert judge(YOZURE, view, "play R5", "seed") is None


@dataclass(frozen=True)
class Coins:
    """Each move wins with a known chance, and no two share their luck."""

    chances: dict
    effort = Effort(work=400, most_samples=100)

    def rule_of_thumb(self, state, seat):
        return "other"

    def candidates(self, view):
        return list(self.chances)

    def worlds(self, view, rng):
        return repeat([])

    def play_out(self, world, seat, move, rng):
        luck = dict(zip(self.chances, iter(rng.random, None), strict=False))
        return Playout(float(luck[move] < self.chances[move]), 1)


def verdicts(count, **chances):
    game = replace(YOZURE, strategy=Coins(chances), imagine=lambda view, rng: None, expert=None)
    return [judge(game, SimpleNamespace(seat=0), "made", str(seed)) for seed in range(count)]


def test_noise_between_equal_moves_is_not_reported():
    assert not any(verdicts(100, made=0.5, other=0.5, third=0.5))


def test_a_real_gap_is_reported_at_its_size():
    mistakes = verdicts(20, made=0.3, other=0.6)
    assert {mistake.better for mistake in mistakes} == {"other"}
    assert sum(mistake.cost for mistake in mistakes) / 20 == pytest.approx(0.3, abs=0.03)


class Marked(Coins):
    """The better move often takes a trick that is worth nothing, and seldom one that wins."""

    def play_out(self, world, seat, move, rng):
        idle, decisive, won = rng.random() < 0.5, rng.random() < 0.3, rng.random() < 0.3
        marks = ("idle",) * idle + ("decisive",) * decisive if move == "better" else ()
        return Playout(float(won or "decisive" in marks), 1, marks)


def advice(strategy, seed=""):
    game = replace(YOZURE, strategy=strategy, imagine=lambda view, rng: None, expert=None)
    return advise(game, SimpleNamespace(seat=0, legal=list(strategy.chances)), seed)


def test_a_cause_is_what_accounts_for_the_lead_and_not_just_what_differs():
    found = advice(Marked({"other": 0, "better": 0}))
    assert (found.move, found.causes) == ("better", ("decisive",))
    assert found.odds["idle"] > found.odds["decisive"]


def test_advice_follows_its_own_figures_where_the_search_disagrees(monkeypatch):
    monkeypatch.setattr("engine.cpu.coach._ranking", lambda *_: ["other", "better"])
    assert advice(Coins({"other": 0.4, "better": 0.6})).move == "better"
    for seed in range(20):
        found = advice(Coins({"other": 0.5, "better": 0.5}), str(seed))
        assert found.is_close or found.value > found.other.value


@pytest.mark.parametrize("name", list(GAMES))
def test_hidden_cards_change_nothing(name):
    full = GAMES[name]
    effort = replace(full.strategy.effort, work=full.strategy.effort.work // 3)
    game = replace(full, strategy=replace(full.strategy, effort=effort))
    for number in range(20):
        record = play_game(game, [Level.RANDOM] * 4, {}, 0, number).record
        for state, step in islice(match.replay(game, record), 8, 80, 9):
            if not step or step.legal == 1:
                continue
            view = state.view(step.seat)
            twin = game.imagine(view, Random(number))
            if all(twin.view(seat) == state.view(seat) for seat in range(4)):
                continue
            if mistake := judge(game, view, step.move, "seed"):
                assert judge(game, twin.view(step.seat), step.move, "seed") == mistake
                return
    pytest.fail("no mistake was found in twenty games of random play")
