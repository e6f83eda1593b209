"""Sampled search: try every candidate on the same imagined deals, and drop those that trail."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from operator import sub
from random import Random
from typing import Any

from engine.game import AnyGame, Move, State, View


@dataclass
class Trial:
    """One move's results so far. The nth value of every trial comes from the same deal."""

    move: Move
    values: list[float] = field(default_factory=list)
    marks: Counter[str] = field(default_factory=Counter)

    @property
    def value(self) -> float:
        return sum(self.values) / len(self.values)

    def lead_over(self, other: "Trial") -> tuple[float, float]:
        """The mean difference on the deals that both have seen, and its standard error."""
        gaps = list(map(sub, self.values, other.values))
        mean = sum(gaps) / len(gaps)
        spread = sum((gap - mean) ** 2 for gap in gaps) / max(1, len(gaps) - 1)
        return mean, sqrt(spread / len(gaps))

    def beats(self, other: "Trial", errors: float) -> bool:
        lead, error = self.lead_over(other)
        return lead > errors * error + 1e-9


class Sampler:
    """Deals imagined games for a view, tries moves on them and counts the work."""

    def __init__(self, game: AnyGame, view: View, rng: Random) -> None:
        assert view.seat is not None
        self._strategy, self._seat, self._rng = game.strategy, view.seat, rng
        self._worlds = game.strategy.worlds(view, rng)
        self.work = 0

    def sample(self, trials: Sequence[Trial]) -> None:
        world: State[Any] = next(self._worlds)
        luck = self._rng.getrandbits(32)
        for trial in trials:
            playout = self._strategy.play_out(world.copy(), self._seat, trial.move, Random(luck))
            trial.values.append(playout.value)
            for mark in playout.marks:
                trial.marks[mark] += 1
            self.work += playout.work


def rule_of_thumb(game: AnyGame, view: View, rng: Random) -> Move:
    assert view.seat is not None
    return game.strategy.rule_of_thumb(game.imagine(view, rng), view.seat)


def search(game: AnyGame, view: View, rng: Random, share: float = 1.0) -> Move:
    """The best move that `share` of the game's budget finds."""
    effort = game.strategy.effort
    habit = Trial(rule_of_thumb(game, view, rng))
    race = [habit, *(Trial(move) for move in game.strategy.candidates(view) if move != habit.move)]
    if len(race) == 1:
        return habit.move
    sampler = Sampler(game, view, rng)
    for samples in range(1, effort.most_samples + 1):
        sampler.sample(race)
        spent = sampler.work / (effort.work * share)
        if spent >= 1:
            break
        if samples % effort.batch == 0:
            race = _thin(race, habit, effort.cut, spent)
            if len(race) == 1:
                break
    best = max(race, key=lambda trial: trial.value)
    return best.move if best.beats(habit, effort.loyalty) or habit not in race else habit.move


def _thin(race: list[Trial], habit: Trial, cut: float, spent: float) -> list[Trial]:
    """Drop what clearly trails, and narrow a wide field as the budget runs down."""
    ranked = sorted(race, key=lambda trial: -trial.value)
    room = max(2, round(1 / spent) + 1)
    return [
        trial
        for place, trial in enumerate(ranked)
        if (place < room or trial is habit) and not ranked[0].beats(trial, cut)
    ]
