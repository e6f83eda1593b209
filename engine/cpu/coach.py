"""Hints and reviews. Both judge from a view, so only on what the player could know."""

from dataclasses import dataclass, replace
from random import Random

from engine.cpu.evidence import POINTS, VALUE, Evidence, Figures, gather, means
from engine.cpu.search import ranking
from engine.game import AnyGame, Move, View

SAMPLES, BUDGETS = 300, 1.5
"""For each move whose figures may be quoted."""
MOVES_COMPARED = 4
FEWEST_SAMPLES = 30
# A review tests dozens of decisions, and a hint a dozen figures: two errors would report noise.
CERTAINTY = 3.0
SMALLEST_COST = 0.01
CLOSE = 0.03
"""No wider gap in the chance of first place is called close, however noisy it is."""
SMALLEST_GAP = 0.1
"""In the chance of a mark, or in points, for it to be given as a reason."""
MOST_OF_IT = 0.5


@dataclass(frozen=True)
class Advice:
    move: Move
    value: float
    """The estimated chance of first place after this move."""
    odds: dict[str, float]
    """How often each of the game's marks came of it; a mark that never did is absent."""
    other: "Advice | None" = None
    """The move that it is preferred to, on the same deals: a runner-up, or the one made."""
    points: float = 0.0
    """What the round or deal then adds to the seat's score, on average."""
    is_close: bool = False
    """Whether the samples fail to tell its value from the other move's."""
    causes: tuple[str, ...] = ()
    """The marks, or "points", that account for most of a clear lead. The weightiest is first."""


@dataclass(frozen=True)
class Mistake:
    better: Move
    cost: float
    """The estimated loss in the chance of first place."""
    advice: Advice | None = None
    """The better move, beside the one made."""


def advise(game: AnyGame, view: View, seed: str, share: float = 1.0) -> Advice:
    """The strongest CPU's move, unless the figures to be quoted favour another of its best few.

    It is set beside the best of those that are clearly worse, or else beside the next best.
    """
    rng = Random(seed)
    moves = list(dict.fromkeys([*_ranking(game, view, rng, share), *view.legal]))[:MOVES_COMPARED]
    found = gather(game, view, rng, moves, SAMPLES, BUDGETS * share)
    ranked = sorted(moves, key=lambda move: -sum(each[VALUE] for each in found[move]))
    best = moves[0] if _is_close(Evidence(found[moves[0]], found[ranked[0]])) else ranked[0]
    rivals = {move: Evidence(found[best], found[move]) for move in ranked if move != best}
    if not rivals:
        return _alone(best, found[best])
    other = next((move for move in rivals if _is_clear(rivals[move])), next(iter(rivals)))
    return _advice(best, other, rivals[other])


def suspect(game: AnyGame, view: View, made: Move, seed: str, share: float) -> Mistake | None:
    """A quick look for a better move, whose cost is too rough to report."""
    rng = Random(f"suspect/{seed}")
    better = _ranking(game, view, rng, share)[0]
    if better == made:
        return None
    evidence = Evidence(*gather(game, view, rng, [better, made], SAMPLES, share / 4).values())
    return Mistake(better, evidence.gap(VALUE).mean)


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
    evidence = Evidence(*gather(game, view, rng, [better, made], SAMPLES, BUDGETS).values())
    if not _is_clear(evidence):
        return None
    return Mistake(better, evidence.gap(VALUE).mean, _advice(better, made, evidence))


def _ranking(game: AnyGame, view: View, rng: Random, share: float) -> list[Move]:
    """As the strongest level at the game's tables sees it."""
    return ranking(game, view, rng, share, game.expert if game.seats_expert else None)


def _is_close(evidence: Evidence) -> bool:
    lead = evidence.gap(VALUE)
    return abs(lead.mean) < max(SMALLEST_COST, min(2 * lead.error, CLOSE))


def _is_clear(evidence: Evidence) -> bool:
    lead, is_enough = evidence.gap(VALUE), len(evidence.ours) >= FEWEST_SAMPLES
    return is_enough and lead.mean >= SMALLEST_COST and lead.least(CERTAINTY) > 0


def _causes(evidence: Evidence, figures: list[str]) -> tuple[str, ...]:
    surpluses = {}
    for figure in figures:
        gap = evidence.gap(figure)
        if abs(gap.mean) >= max(SMALLEST_GAP, CERTAINTY * gap.error):
            surpluses[figure] = evidence.surplus(figure, MOST_OF_IT)
    causes = (figure for figure, surplus in surpluses.items() if surplus.least(1) > 0)
    return tuple(sorted(causes, key=lambda figure: -surpluses[figure].mean))


def _advice(move: Move, other: Move, evidence: Evidence) -> Advice:
    ours, theirs = _alone(move, evidence.ours), _alone(other, evidence.theirs)
    figures = [*(ours.odds | theirs.odds), POINTS] if _is_clear(evidence) else []
    causes = _causes(evidence, figures)
    return replace(ours, other=theirs, is_close=_is_close(evidence), causes=causes)


def _alone(move: Move, samples: list[Figures]) -> Advice:
    odds = means(samples)
    value, points = odds.pop(VALUE), odds.pop(POINTS)
    return Advice(move, value, odds, points=points)
