"""Who is likely to lose, judged from the hands as a phase 2 trick begins."""

from functools import lru_cache
from math import exp, sqrt
from operator import mul

from engine.games.koira.cards import TWOS, Cards, bottoms
from engine.games.koira.position import Position

LOW = TWOS * 0b1111
HIGH = LOW << 9

# By players left in: what each of `features` adds to the log odds of losing.
# `tests/bench/train/koira.py` fits them.
DANGER = {
    2: (-0.16, 0.29, -0.29, 1.16, -0.35, -0.68, 4.39, -3.74, -0.25, -3.49, 0.0),
    3: (0.0, 0.26, -0.17, 0.65, -0.27, -0.23, 1.21, -1.85, -1.07, -2.63, 4.55),
    4: (-0.18, 0.25, -0.17, 0.03, -0.06, -0.18, 0.85, -0.07, -1.83, -2.18, 0.75),
}


def safety(game: Position, seat: int) -> float:
    """The chance that this seat does not lose."""
    return 1.0 if seat in game.out else safeties(game)[seat]


def safeties(game: Position) -> list[float]:
    """By seat."""
    if game.losers:
        return [float(seat in game.out) for seat in range(len(game.hands))]
    trumps, players = game.trumps(), min(4, len(game.hands) - len(game.out))
    odds = [
        0.0 if seat in game.out else _odds(hand, trumps, seat == game.turn, players)
        for seat, hand in enumerate(game.hands)
    ]
    total = sum(odds)
    return [1 - own / total for own in odds]


@lru_cache(maxsize=4096)
def _odds(hand: Cards, trumps: Cards, leads: bool, players: int) -> float:
    return exp(sum(map(mul, DANGER[players], features(hand, trumps, leads))))


def features(hand: Cards, trumps: Cards, leads: bool) -> tuple[float, ...]:
    """A stretch of cards goes in one play, so it counts once, by its lowest card."""
    stretches, own_trumps = bottoms(hand), hand & trumps
    plain = stretches & ~trumps
    return (
        plain.bit_count(),
        (plain & LOW).bit_count(),
        (plain & HIGH).bit_count(),
        own_trumps.bit_count(),
        (own_trumps & HIGH).bit_count(),
        (stretches & trumps).bit_count(),
        sqrt(stretches.bit_count()),
        sqrt(own_trumps.bit_count()),
        own_trumps.bit_count() / (1 + plain.bit_count()),
        1 / stretches.bit_count() if leads and hand else 0,
        not hand,
    )
