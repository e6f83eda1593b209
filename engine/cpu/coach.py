"""Hints and reviews. Both judge from a view, so only on what the player could know."""

from dataclasses import dataclass
from random import Random

from engine.cpu.search import Sampler, Trial, search
from engine.game import AnyGame, Move, View

HINT_SAMPLES = 200
REVIEW_SAMPLES = 300
# A review tests dozens of decisions, so the usual two standard errors would report noise.
CERTAINTY = 3.0
SMALLEST_COST = 0.01


@dataclass(frozen=True)
class Advice:
    move: Move
    value: float
    """The estimated chance of first place after this move."""
    odds: dict[str, float]
    """How often each of the game's marks came of it; a mark that never did is absent."""


@dataclass(frozen=True)
class Mistake:
    better: Move
    cost: float
    """The estimated loss in the chance of first place."""


def advise(game: AnyGame, view: View, seed: str, share: float = 1.0) -> Advice:
    rng = Random(seed)
    trial = Trial(search(game, view, rng, share))
    _measure(game, view, rng, [trial], HINT_SAMPLES, share)
    odds = {mark: count / len(trial.values) for mark, count in trial.marks.items()}
    return Advice(trial.move, trial.value, odds)


def judge(game: AnyGame, view: View, made: Move, seed: str) -> Mistake | None:
    """What a move cost, or None if no other is better beyond sampling noise."""
    rng = Random(seed)
    better = search(game, view, rng)
    if better == made:
        return None
    # Fresh samples: the ones that picked the better move flatter it.
    theirs, ours = Trial(made), Trial(better)
    _measure(game, view, rng, [theirs, ours], REVIEW_SAMPLES, share=2.0)
    cost, _ = ours.lead_over(theirs)
    certain = len(ours.values) >= 30 and ours.beats(theirs, CERTAINTY)
    return Mistake(better, cost) if certain and cost >= SMALLEST_COST else None


def _measure(
    game: AnyGame, view: View, rng: Random, trials: list[Trial], samples: int, share: float
) -> None:
    sampler = Sampler(game, view, rng)
    for _ in range(samples):
        sampler.sample(trials)
        if sampler.work >= game.strategy.effort.work * share:
            return
