"""Who is likely to lose, judged between two early tricks of phase 1, long before trump is known."""

from functools import lru_cache
from math import exp, sqrt
from operator import mul

from engine.games.koira.cards import SUIT_OF, Cards, bottoms, numbers
from engine.games.koira.cpu.collecting import HEIGHT
from engine.games.koira.cpu.evaluation import HIGH, LOW
from engine.games.koira.position import Position

# What each feature adds to the log odds of losing. `tests/bench/train/koira.py` fits them.
PILE_DANGER = (0.14, -0.06, -0.03, 0.1, -0.08)
HAND_DANGER = (0.79, -0.82)


def early_safety(game: Position, seat: int) -> float:
    """The chance that this seat does not lose."""
    odds: list[float] = list(map(mul, map(_pile_odds, game.piles), map(_hand_odds, game.hands)))
    return 1 - odds[seat] / sum(odds)


def pile_features(pile: Cards) -> tuple[float, ...]:
    stretches = bottoms(pile)
    return (
        (stretches & LOW).bit_count(),
        (stretches & HIGH).bit_count(),
        (pile & HIGH).bit_count(),
        sqrt(stretches.bit_count()),
        sum([sqrt((pile & suit).bit_count()) for suit in SUIT_OF[::13]]),
    )


def hand_features(hand: Cards) -> tuple[float, ...]:
    """A middling card can neither duck a trick nor be worth winning."""
    heights = [HEIGHT[card + 1] for card in numbers(hand)]
    return sum(heights), sum(map(mul, heights, heights))


@lru_cache(maxsize=1024)
def _pile_odds(pile: Cards) -> float:
    return exp(sum(map(mul, PILE_DANGER, pile_features(pile))))


@lru_cache(maxsize=8192)
def _hand_odds(hand: Cards) -> float:
    return exp(sum(map(mul, HAND_DANGER, hand_features(hand))))
