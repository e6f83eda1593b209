"""The chance of winning the game, judged from the totals at the end of a round."""

from collections.abc import Sequence
from math import exp, sqrt

from engine.games.yozure.round import Round
from engine.games.yozure.scoring import merit

SWING = 4.8
"""With one round to go, a lead of this many points multiplies a player's odds by e."""
TRUMP_EDGE = 4.5
"""What naming the next trump is worth to the player in last place, in points."""
PRIDE = 0.02
"""The share of a finished game's value that goes by points, so that a lost game is still played."""


def first_place_chance(now: Round, before: Sequence[int], seat: int, rounds_left: int) -> float:
    totals = [now.total(player, total) for player, total in enumerate(before)]
    if rounds_left:
        lowest = min(totals)
        edge = TRUMP_EDGE if totals.count(lowest) == 1 else 0.0
        outlook = [total + edge * (total == lowest) for total in totals]
        return _share(outlook, seat, SWING * sqrt(rounds_left))
    merits = list(map(merit, totals, now.score_cards))
    won = (merits[seat] == max(merits)) / merits.count(merits[seat])
    return (1 - PRIDE) * won + PRIDE * _share(totals, seat, 2 * SWING)


def _share(totals: Sequence[float], seat: int, swing: float) -> float:
    own = totals[seat]
    return 1 / sum([exp((total - own) / swing) for total in totals])
