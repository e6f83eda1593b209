from dataclasses import dataclass, replace
from itertools import islice, repeat
from random import Random
from types import SimpleNamespace

import pytest

from engine import match
from engine.cpu.arena import play_game
from engine.cpu.coach import judge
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
    effort = Effort(work=600, most_samples=100)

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
