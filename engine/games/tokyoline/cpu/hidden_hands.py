"""Dealing the unseen cards many times at once, each deal as often as it explains the play."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from engine.games.tokyoline.cards import ALL, BIT, CARD, HAND_SIZE, Card, Cards, each
from engine.games.tokyoline.cpu import imitation
from engine.games.tokyoline.cpu.deals import shown
from engine.games.tokyoline.cpu.facts import CARD_SETS, CARDS, NUMBER_OF, Sets, bits, sets
from engine.games.tokyoline.cpu.inference import plays_of_the_deal
from engine.games.tokyoline.imagine import unseen
from engine.games.tokyoline.trick import Laid
from engine.games.tokyoline.view import View

Odds = NDArray[np.float64]

LEAD_DOUBT, REPLY_DOUBT = 3.0, 1.5
"""How far a player's merits may differ from the imitation's."""
OVERSIGHT = 0.05
"""The chance that a player overlooks a far better card."""


def holding_odds(view: View) -> Odds:
    """By seat and card: how well holding it fits that seat's moves in this deal, from 0 to 1."""
    odds, plays, unplayed = np.ones((view.seats, CARDS)), plays_of_the_deal(view.events), ALL
    for number, play in enumerate(plays):
        done, place = divmod(number, view.seats)
        card, size = CARD[play.card], HAND_SIZE - done
        if not place:
            trick = Laid(view.rules)
        if play.seat != view.seat:
            before, beside = bits(sets(shown(trick, card) if place else (0, ALL)))
            odds[play.seat] *= 1 - before
            if trick.naming or (play.line and not place):
                held = sum(BIT[CARD[p.card]] for p in plays[number:] if p.seat == play.seat)
                turn = imitation.Turn(size, unplayed.bit_count() - size, view.seats - 1 - place)
                sooner = _played_sooner(turn, trick, card, CARD_SETS | np.uint64(held), unplayed)
                odds[play.seat] *= 1 - (1 - OVERSIGHT) * beside * sooner
        trick.add(card, play.line)
        unplayed ^= BIT[card]
    return odds


def _played_sooner(
    turn: imitation.Turn, trick: Laid, played: Card, hands: Sets, unplayed: Cards
) -> Odds:
    """By card: the chance that it would have been preferred to the one played."""
    player, seen = (
        imitation.shipped(),
        (turn, np.arange(CARDS), hands, np.uint64(unplayed) & ~hands),
    )
    if trick.naming:
        now = np.array([NUMBER_OF[trick.naming]]), np.array([trick.best])
        merits = player.reply_merits(imitation.reply_keys(*seen, *now)) / REPLY_DOUBT
    else:
        merits = player.lead_merits(imitation.lead_keys(*seen)).max(0) / LEAD_DOUBT
    chances: Odds = 1 / (1 + np.exp(merits[played] - merits, dtype=np.float64))
    return chances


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
    def of(cls, view: View, rivals: Sequence[int]) -> "HiddenHands":
        """The holders are these seats, and then the stock if there is one."""
        cards, odds = each(unseen(view)), holding_odds(view)[rivals]
        sizes = [view.hand_sizes[seat] for seat in rivals]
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
