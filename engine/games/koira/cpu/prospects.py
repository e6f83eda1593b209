"""Who is likely to lose, judged between two early tricks of phase 1, long before trump is known."""

from functools import lru_cache
from math import exp, sqrt

from engine.games.koira.cards import SUIT_OF, Cards, bottoms, numbers
from engine.games.koira.cpu.collecting import HEIGHT
from engine.games.koira.cpu.evaluation import HIGH, LOW
from engine.games.koira.position import Position

# What each adds to the log odds of losing. A conditional logit, fitted to how `safeties` judged
# the start of phase 2 in 40,000 games between four `normal` players with whims. It was fitted
# for each ten cards of stock, and these are middling values of those fits.
LOW_STRETCH, HIGH_STRETCH, HIGH_CARD = 0.14, -0.06, -0.02
ROOT_OF_STRETCHES, ROOT_OF_SUIT = 0.14, -0.08
HELD_RANK, HELD_RANK_SQUARED = 0.85, -0.88


def early_safety(game: Position, seat: int) -> float:
    """The chance that this seat does not lose."""
    piles_and_hands = zip(game.piles, game.hands, strict=True)
    odds = [exp(_pile_danger(pile) + _hand_danger(hand)) for pile, hand in piles_and_hands]
    return 1 - odds[seat] / sum(odds)


@lru_cache(maxsize=1024)
def _pile_danger(pile: Cards) -> float:
    stretches = bottoms(pile)
    return (
        LOW_STRETCH * (stretches & LOW).bit_count()
        + HIGH_STRETCH * (stretches & HIGH).bit_count()
        + HIGH_CARD * (pile & HIGH).bit_count()
        + ROOT_OF_STRETCHES * sqrt(stretches.bit_count())
        + ROOT_OF_SUIT * sum([sqrt((pile & suit).bit_count()) for suit in SUIT_OF[::13]])
    )


def _hand_danger(hand: Cards) -> float:
    """A middling card can neither duck a trick nor be worth winning."""
    heights = [HEIGHT[card + 1] for card in numbers(hand)]
    return sum([height * (HELD_RANK + HELD_RANK_SQUARED * height) for height in heights])
