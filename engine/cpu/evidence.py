"""Moves played out on the same imagined deals, and what that shows of how they differ."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from engine.cpu.search import Sampler, Trial
from engine.game import AnyGame, Move, View

VALUE, POINTS = "value", "points"
"""The figures that every playout has. Each of its marks is another, which is 0 or 1."""
RUN = 10
"""A game may imagine each deal from the last one, so after this many it is made to start afresh."""

Figures = dict[str, float]


class Estimate(NamedTuple):
    mean: float
    error: float

    def least(self, errors: float) -> float:
        return self.mean - errors * self.error


def estimate(samples: Sequence[float]) -> Estimate:
    """The error is that of single samples or of whole runs, whichever is greater."""
    runs = [fmean(samples[at : at + RUN]) for at in range(0, len(samples), RUN)]
    return Estimate(fmean(samples), max(_error(samples), _error(runs)))


def _error(samples: Sequence[float]) -> float:
    mean = fmean(samples)
    spread = sum([(each - mean) ** 2 for each in samples]) / max(1, len(samples) - 1)
    return sqrt(spread / len(samples))


class Evidence(NamedTuple):
    ours: list[Figures]
    theirs: list[Figures]
    """The nth of both comes from the same deal."""

    def gap(self, figure: str) -> Estimate:
        return estimate(self._gaps(figure))

    def surplus(self, figure: str, share: float) -> Estimate:
        """How much more than `share` of our lead in value comes with the gap in this figure.

        What comes with it is that gap, times what a unit of it was worth on the deals on which
        the two moves differed in it (a regression through the origin).
        """
        gaps, leads = self._gaps(figure), self._gaps(VALUE)
        weight = sum(gaps) / (sum([gap * gap for gap in gaps]) or 1)
        return estimate(
            [lead * (gap * weight - share) for gap, lead in zip(gaps, leads, strict=True)]
        )

    def _gaps(self, figure: str) -> list[float]:
        pairs = zip(self.ours, self.theirs, strict=True)
        return [ours.get(figure, 0) - theirs.get(figure, 0) for ours, theirs in pairs]


def means(samples: Sequence[Figures]) -> Figures:
    figures = dict.fromkeys(figure for each in samples for figure in each)
    return {figure: fmean([each.get(figure, 0) for each in samples]) for figure in figures}


def gather(
    game: AnyGame, view: View, rng: Random, moves: Sequence[Move], samples: int, budgets: float
) -> dict[Move, list[Figures]]:
    """So many samples, unless each move's take more than so many of the game's search budgets."""
    found = {move: list[Figures]() for move in moves}
    budget = game.strategy.effort.work * budgets * len(moves)
    for _ in range(samples // RUN):
        sampler = Sampler(game, view, rng)
        for _ in range(RUN):
            trials = [Trial(move) for move in moves]
            sampler.sample(trials)
            for trial in trials:
                found[trial.move].append({**trial.marks, VALUE: trial.value, POINTS: trial.points})
        budget -= sampler.work
        if budget <= 0:
            break
    return found
