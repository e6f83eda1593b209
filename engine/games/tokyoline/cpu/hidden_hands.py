"""Dealing the unseen cards many times at once, each deal as often as it explains the play."""

from collections.abc import Sequence

import numpy as np

from engine.games.tokyoline.cards import BIT, Card
from engine.games.tokyoline.cpu.facts import CARD_SETS, CARDS, Sets
from engine.games.tokyoline.cpu.reading import Odds


class HiddenHands:
    """A deal's chance is exactly in proportion to the product of its cards' odds."""

    def __init__(self, cards: Sequence[Card], odds: Odds, sizes: Sequence[int]) -> None:
        """`odds` is by holder and card. The last holder has whatever `sizes` leave."""
        self._cards, self._odds = cards, odds[:, cards]
        # By n, and by how many each holder has: the weight of all ways to deal the first n cards.
        # Each count begins with a zero for "minus one".
        ways = np.zeros((len(cards) + 1, *(size + 2 for size in sizes)))
        ways[(0, *[1] * len(sizes))] = 1
        counts = (slice(1, None),) * len(sizes)
        for n, (*theirs, last) in enumerate(self._odds.T):
            ways[n + 1] = last * ways[n]
            for holder, chance in enumerate(theirs):
                one_fewer = (*counts[:holder], slice(-1), *counts[holder + 1 :])
                ways[n + 1][counts] += chance * ways[n][one_fewer]
        self._steps = [stride // ways.itemsize for stride in ways.strides[1:]]
        self._ways = ways.reshape(len(ways), -1)

    @classmethod
    def of(cls, cards: Sequence[Card], odds: Odds, sizes: Sequence[int]) -> "HiddenHands":
        """The holders are the rivals with these odds and sizes, and then any stock."""
        if sum(sizes) == len(cards):
            return cls(cards, odds, sizes[:-1])
        return cls(cards, np.vstack([odds, np.ones(CARDS)]), sizes)

    def deal(self, deals: int, chance: np.random.Generator) -> Sets:
        """By holder and deal."""
        ways, hands = self._ways, np.zeros((len(self._odds), deals), np.uint64)
        wanted = np.full(deals, ways.shape[1] - 1)
        for n in reversed(range(len(self._cards))):
            luck, is_free = chance.random(deals) * ways[n + 1].take(wanted), np.ones(deals, bool)
            for holder, step in enumerate(self._steps):
                luck -= self._odds[holder, n] * ways[n].take(wanted - step)
                gets = is_free & (luck < 0)
                is_free ^= gets
                hands[holder] |= gets * CARD_SETS[self._cards[n]]
                wanted -= gets * step
        hands[-1] = sum(BIT[card] for card in self._cards) ^ hands.sum(0)
        return hands
