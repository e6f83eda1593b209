"""The chance of winning the game, judged from the totals at the end of a deal."""

from collections.abc import Sequence
from math import exp, sqrt

from engine.games.tokyoline.cpu.rule_of_thumb import AVERAGE_POINTS
from engine.games.tokyoline.state import State

DEAL_SPREAD = 1.4
"""How far one deal tends to move a score, in tricks, on the scale of a logistic curve."""
LEAST_SPREAD = 0.3
"""Even on the last deal a wider lead counts for a little more, which steadies the search."""


def spread_with(deals_to_come: int) -> float:
    return max(LEAST_SPREAD, DEAL_SPREAD * sqrt(deals_to_come))


def chance_of_first(state: State, gained: Sequence[int], seat: int) -> float:
    """An estimate from the standings, if the rest of this deal brings `gained`."""
    totals = list(map(sum, zip(state.carried, state.points, gained, strict=True)))
    trick = 1.0 if state.rules.scoring == "tricks" else AVERAGE_POINTS * state.seats
    spread = trick * spread_with(state.deals_left - 1)
    return 1 / sum([exp((total - totals[seat]) / spread) for total in totals])
