"""Who is likely to lose, judged from the hands as a phase 2 trick begins."""

from functools import lru_cache
from math import exp, sqrt
from operator import mul

from engine.games.koira.cards import TWOS, Cards, bottoms
from engine.games.koira.position import Position

LOW = TWOS * 0b1111
HIGH = LOW << 9

# By players left in: what each of `_features` adds to the log odds of losing. A conditional logit,
# fitted to 12,000 games between `normal` players at 3 to 6 seats.
DANGER = {
    2: (-0.2, 0.34, -0.27, 1.1, -0.35, -0.75, 4.48, -3.51, -0.21, -3.36, 0.0),
    3: (-0.01, 0.28, -0.13, 0.58, -0.22, -0.26, 1.11, -1.63, -1.16, -2.94, 6.03),
    4: (-0.13, 0.27, -0.13, 0.11, -0.12, -0.17, 0.65, -0.21, -1.87, -2.38, 0.81),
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
    return exp(sum(map(mul, DANGER[players], _features(hand, trumps, leads))))


def _features(hand: Cards, trumps: Cards, leads: bool) -> tuple[float, ...]:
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
