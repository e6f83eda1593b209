"""Sampled search: try every candidate on the same imagined deals, and drop those that trail."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from math import sqrt
from operator import sub
from random import Random
from statistics import fmean
from typing import Any

from engine.game import AnyGame, Batch, Effort, Move, Search, State, View

BATCHES = 3
"""Into which the budget is cut, where a search plays many deals at once."""


@dataclass
class Trial:
    """One move's results so far. The nth value of every trial comes from the same deal."""

    move: Move
    values: list[float] = field(default_factory=list)
    marks: Counter[str] = field(default_factory=Counter)
    points: int = 0

    @property
    def value(self) -> float:
        return sum(self.values) / len(self.values)

    def lead_over(self, other: "Trial") -> tuple[float, float]:
        """The mean difference on the deals that both have seen, and its standard error."""
        gaps = list(map(sub, self.values, other.values))
        mean = sum(gaps) / len(gaps)
        spread = sum([(gap - mean) ** 2 for gap in gaps]) / max(1, len(gaps) - 1)
        return mean, sqrt(spread / len(gaps))

    def beats(self, other: "Trial", errors: float, margin: float = 0.0) -> bool:
        lead, error = self.lead_over(other)
        return lead > errors * error + margin + 1e-9

    def distance(self, other: "Trial") -> float:
        """How far apart the two usually end on one deal, whichever is ahead."""
        return fmean(list(map(abs, map(sub, self.values, other.values))))


class Sampler:
    """Deals imagined games for a view, tries moves on them and counts the work."""

    def __init__(
        self, game: AnyGame, view: View, rng: Random, how: Search[Any, Any] | None = None
    ) -> None:
        assert view.seat is not None
        self._seat, self._rng = view.seat, rng
        self._evaluator = how.evaluator() if how and how.evaluator else game.strategy.play_out
        self._worlds = game.strategy.worlds(view, rng)
        self._luck = Random()
        self.work = 0

    def sample(self, trials: Sequence[Trial]) -> None:
        world: State[Any] = next(self._worlds)
        luck = self._rng.getrandbits(32)
        for trial in trials:
            self._luck.seed(luck)
            playout = self._evaluator(world.copy(), self._seat, trial.move, self._luck)
            trial.values.append(playout.value)
            trial.points += playout.points
            for mark in playout.marks:
                trial.marks[mark] += 1
            self.work += playout.work


def rule_of_thumb(game: AnyGame, view: View, rng: Random) -> Move:
    assert view.seat is not None
    return game.strategy.rule_of_thumb(game.imagine(view, rng), view.seat)


def habits(game: AnyGame, view: View, rng: Random) -> dict[Move, float]:
    """The plainest policy: the rule of thumb's move, and then the other candidates."""
    return dict.fromkeys([rule_of_thumb(game, view, rng), *game.strategy.candidates(view)], 0.0)


def search(
    game: AnyGame, view: View, rng: Random, share: float = 1.0, how: Search[Any, Any] | None = None
) -> Move:
    """The best move that `share` of the budget finds. Without `how`, it is the general search."""
    return ranking(game, view, rng, share, how)[0]


def ranking(
    game: AnyGame, view: View, rng: Random, share: float = 1.0, how: Search[Any, Any] | None = None
) -> list[Move]:
    """The policy's moves: the one to make, and then the others from the next best down."""
    how = how or Search(game.strategy.effort)
    effort, handicaps = how.effort, (how.policy or partial(habits, game))(view, rng)
    trials = [Trial(move) for move, handicap in handicaps.items() if handicap < 1]
    favourite = trials[0]
    if len(trials) == 1:
        return list(handicaps)
    if batch := how.batches and how.batches(view, rng):
        race = _race_in_batches(batch, trials, effort, share)
    else:
        race = _race(Sampler(game, view, rng, how), trials, effort, share)
    margins = {trial.move: handicaps[trial.move] * trial.distance(favourite) for trial in trials}
    trials.sort(key=lambda t: (t not in race, -len(t.values), margins[t.move] - t.value))
    best = trials[0]
    if favourite in race and not best.beats(favourite, effort.loyalty, margins[best.move]):
        best = favourite
    return list(dict.fromkeys([best.move, *(trial.move for trial in trials), *handicaps]))


def _race(sampler: Sampler, trials: list[Trial], effort: Effort, share: float) -> list[Trial]:
    """The trials that last until the budget is spent. The favourite is the first."""
    race = trials
    for samples in range(1, effort.most_samples + 1):
        sampler.sample(race)
        spent = sampler.work / (effort.work * share)
        if spent >= 1:
            break
        if samples % effort.batch == 0:
            race = _thin(race, trials[0], effort, spent)
            if len(race) == 1:
                break
    return race


def _race_in_batches(
    batch: Batch, trials: list[Trial], effort: Effort, share: float
) -> list[Trial]:
    race = trials
    for done in range(1, BATCHES + 1):
        found = batch([trial.move for trial in race], effort.work * share / BATCHES)
        for trial, values in zip(race, found, strict=True):
            trial.values += values
        race = _thin(race, trials[0], effort, done / BATCHES)
        if len(race) == 1:
            break
    return race


def _thin(race: list[Trial], favourite: Trial, effort: Effort, spent: float) -> list[Trial]:
    """Drop what clearly trails, and narrow a wide field as the budget runs down."""
    best, *rest = sorted(race, key=lambda trial: -trial.value)
    room = max(1, round(1 / spent))
    near = (trial for place, trial in enumerate(rest) if place < room or trial is favourite)
    return [best, *(trial for trial in near if not best.beats(trial, effort.cut, -effort.trifle))]
