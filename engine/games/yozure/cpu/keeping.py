"""The rule of thumb before the tricks: which suit to name and which cards to do without."""

from collections.abc import Sequence
from itertools import combinations

from engine.games.yozure.cards import RANK, SUITS, Card
from engine.games.yozure.cpu.weights import Weights
from engine.games.yozure.moves import Phase
from engine.games.yozure.round import Round

Cards = tuple[Card, ...]
_Cut = tuple[float, Cards]
"""Cards to give up, after what that loses."""


class HandValuer:
    """Values a hand suit by suit. Hands must be in order, and pairs come back in order."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._cuts: dict[tuple[Cards, str | None], tuple[_Cut, _Cut]] = {}

    def choose(self, phase: Phase, now: Round, seat: int) -> Cards:
        """What a seat names in its move before the tricks: a suit, or two cards."""
        if phase is Phase.TRUMP:
            return (self.trump(now.hands[seat]),)
        # Exchanging the two cards that would be set aside anyway costs nothing.
        return self.spare_pair(now.hands[seat], now.trump)

    def trump(self, hand: Sequence[Card]) -> str:
        suits = _by_suit(hand)

        def promise(suit: str) -> float:
            return self._value(suits[suit], suit) if suit in suits else 0.0

        return max(SUITS, key=promise)

    def spare_pair(self, hand: Sequence[Card], trump: str | None) -> Cards:
        """The two cards that the hand misses least: both from one suit, or one each from two."""
        known = self._cuts
        cuts = [
            known.get((held, trump)) or self._cheapest_cuts(held, trump)
            for held in _by_suit(hand).values()
        ]
        loss, pair = min([double for _, double in cuts])
        for ((first_loss, first), _), ((second_loss, second), _) in combinations(cuts, 2):
            if first_loss + second_loss < loss:
                loss, pair = first_loss + second_loss, first + second
        return pair

    def pairs(self, hand: Sequence[Card], trump: str | None) -> list[Cards]:
        """Every pair that could be given up, the least missed first."""

        def kept_value(pair: Cards) -> float:
            suits = _by_suit(_without(hand, pair))
            return sum(self._value(held, trump) for held in suits.values())

        return sorted(dict.fromkeys(combinations(hand, 2)), key=kept_value, reverse=True)

    def _cheapest_cuts(self, held: Cards, trump: str | None) -> tuple[_Cut, _Cut]:
        whole = self._value(held, trump)

        def cheapest(count: int) -> _Cut:
            cuts = combinations(held, count)
            losses = ((whole - self._value(_without(held, cut), trump), cut) for cut in cuts)
            return min(losses, default=(float("inf"), ()))

        self._cuts[held, trump] = cheapest(1), cheapest(2)
        return self._cuts[held, trump]

    def _value(self, held: Cards, trump: str | None) -> float:
        """What the cards of one suit add to a hand, compared with being void in it."""
        if not held:
            return 0.0
        w, ranks = self._weights, [RANK[card] for card in held]
        value = ranks[-1] + w.keep_backer * sum(ranks[:-1]) + w.keep_five * ranks.count(5)
        if held[0][0] == trump:
            return value + w.keep_trump * len(held) + w.keep_trump_rank * sum(ranks)
        value += w.keep_one * (ranks[0] == 1) + w.keep_length * max(0, len(held) - 2)
        return value - (w.keep_void_with_trump if trump else w.keep_void)


def _by_suit(hand: Sequence[Card]) -> dict[str, Cards]:
    suits: dict[str, Cards] = {}
    for card in hand:
        suit = card[0]
        suits[suit] = (*suits[suit], card) if suit in suits else (card,)
    return suits


def _without(cards: Sequence[Card], gone: Cards) -> Cards:
    rest = list(cards)
    for card in gone:
        rest.remove(card)
    return tuple(rest)
