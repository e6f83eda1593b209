"""The rule of thumb in phase 1: go for a trick that would improve the pile, and duck any other.

Playouts ask at every move, so what depends only on a rank is worked out beforehand.
"""

from functools import lru_cache
from math import inf

from engine.games.koira.cards import Cards, neighbours
from engine.games.koira.cpu.weights import Weights
from engine.games.koira.moves import can_flip
from engine.games.koira.position import Position

HEIGHT = (0.0, *(card % 13 / 12 for card in range(52)))
"""By a play's bit length: its top rank, from 0 to 1."""
MOST_LATER = 7


class Collector:
    def __init__(self, w: Weights) -> None:
        self._weights = w
        self._cards = {
            1 << card: (height, self._worth(height), self._keeping(height), neighbours(1 << card))
            for card, height in enumerate(HEIGHT[1:])
        }
        self._holds = [
            {height: self._chance(height, later) for height in HEIGHT}
            for later in range(MOST_LATER + 1)
        ]
        """By the players still to come, and by height: the chance that none of them tops it."""
        self._flips = [
            {top: self._flip(top, later) for top in (-1.0, *HEIGHT)}
            for later in range(MOST_LATER + 1)
        ]

    def choose(self, game: Position) -> Cards:
        """The card to play, or 0 to flip."""
        w, cards, seat, trumps = self._weights, self._cards, game.turn, game.trumps()
        joining = neighbours(
            game.piles[seat] & ~game.hidden() if game.shuffled else game.piles[seat]
        )
        later = len(game.contenders) - 1 - game.contenders.index(seat)
        pot, top, earlier = w.pile_unplayed * later, -1.0, game.round_start
        for _, card in game.table:
            height, worth, _, beside = cards[card]
            if card & joining:
                worth += w.pile_joins
            pot += worth + w.pile_trump if card & trumps else worth
            joining |= beside
            if earlier:
                earlier -= 1
            elif height > top:
                top = height
        best, choice, hand, holds = -inf, 0, game.hands[seat], self._holds[later]
        if can_flip(len(game.stock)):
            chance, worth = self._flips[later][top]
            best = w.flip + chance * (pot + worth)
        while hand:
            card = hand & -hand
            hand ^= card
            height, worth, merit, _ = cards[card]
            if height >= top:
                if card & joining:
                    worth += w.pile_joins
                if card & trumps:
                    worth += w.pile_trump
                merit += (holds[height] * w.tie if height == top else holds[height]) * (pot + worth)
            if merit > best:
                best, choice = merit, card
        return choice

    def _worth(self, height: float) -> float:
        """On one's pile."""
        w = self._weights
        return w.pile_card + height * (w.pile_rank + height * w.pile_rank_squared)

    def _keeping(self, height: float) -> float:
        """The merit of letting a card go from the hand."""
        w = self._weights
        return -w.keep_rank * (height - 0.5) - w.keep_middling * (0.25 - abs(height - 0.5))

    def _chance(self, height: float, later: int) -> float:
        return (1 - self._weights.topped * (1 - height)) ** later

    def _flip(self, top: float, later: int) -> tuple[float, float]:
        """The chance that a flip wins the trick, and what its card is then worth."""
        higher = 1 - max(top, 0.0)
        height = 1 - higher / 2
        return higher * self._chance(height, later), self._worth(height)


collector = lru_cache(maxsize=16)(Collector)
