"""Hints and reviews. Both judge from a view, so only on what the player could know."""

from dataclasses import dataclass
from random import Random

from engine.cpu.search import Sampler, Trial, ranking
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
    other: "Advice | None" = None
    """The move that it is preferred to, on the same deals: the next best, or the one made."""
    points: float = 0.0
    """What the round or deal then adds to the seat's score, on average."""


@dataclass(frozen=True)
class Mistake:
    better: Move
    cost: float
    """The estimated loss in the chance of first place."""
    advice: Advice | None = None
    """The better move, beside the one made."""


def advise(game: AnyGame, view: View, seed: str, share: float = 1.0) -> Advice:
    rng = Random(seed)
    moves = list(dict.fromkeys([*_ranking(game, view, rng, share), *view.legal]))
    return _advice(*_measure(game, view, rng, moves[:2], HINT_SAMPLES, share))


def suspect(game: AnyGame, view: View, made: Move, seed: str, share: float) -> Mistake | None:
    """A quick look for a better move, whose cost is too rough to report."""
    rng = Random(f"suspect/{seed}")
    better = _ranking(game, view, rng, share)[0]
    if better == made:
        return None
    ours, theirs = _measure(game, view, rng, [better, made], REVIEW_SAMPLES, share / 2)
    return Mistake(better, ours.lead_over(theirs)[0])


def judge(
    game: AnyGame, view: View, made: Move, seed: str, better: Move | None = None
) -> Mistake | None:
    """What a move cost, or None if no other is better beyond sampling noise.

    Given a move that is suspected to be `better`, it looks for no other.
    """
    rng = Random(seed)
    better = better or _ranking(game, view, rng, 1.0)[0]
    if better == made:
        return None
    # Fresh samples: the ones that picked the better move flatter it.
    ours, theirs = _measure(game, view, rng, [better, made], REVIEW_SAMPLES, share=2.0)
    cost, _ = ours.lead_over(theirs)
    certain = len(ours.values) >= 30 and ours.beats(theirs, CERTAINTY)
    return (
        Mistake(better, cost, _advice(ours, theirs)) if certain and cost >= SMALLEST_COST else None
    )


def _ranking(game: AnyGame, view: View, rng: Random, share: float) -> list[Move]:
    """As the strongest level at the game's tables sees it."""
    return ranking(game, view, rng, share, game.expert if game.seats_expert else None)


def _measure(
    game: AnyGame, view: View, rng: Random, moves: list[Move], samples: int, share: float
) -> list[Trial]:
    sampler, trials = Sampler(game, view, rng), [Trial(move) for move in moves]
    for _ in range(samples):
        sampler.sample(trials)
        if sampler.work >= game.strategy.effort.work * share:
            break
    return trials


def _advice(trial: Trial, other: Trial | None = None) -> Advice:
    odds = {mark: count / len(trial.values) for mark, count in trial.marks.items()}
    beside = _advice(other) if other else None
    return Advice(trial.move, trial.value, odds, beside, trial.points / len(trial.values))
