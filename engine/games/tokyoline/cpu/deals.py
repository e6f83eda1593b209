"""Many deals played in step, so that the net judges a decision of each at once."""

from collections.abc import Callable, Sequence
from typing import Self

import numpy as np

from engine.cpu.net import Floats
from engine.games.tokyoline.cards import ALL, CARD, HAND_SIZE, Card, Cards
from engine.games.tokyoline.cpu.evaluation import DEAL_SPREAD, LEAST_SPREAD
from engine.games.tokyoline.cpu.facts import CHEAPER, Indexes, Sets, sets
from engine.games.tokyoline.cpu.inference import plays_of_the_deal
from engine.games.tokyoline.rules import Rules
from engine.games.tokyoline.state import State
from engine.games.tokyoline.trick import Laid

Lines = Sequence[str | None]
"""By deal: the line that a move names, if any."""


def shown(trick: Laid, card: Card) -> tuple[Cards, Cards]:
    """Under `metro`: the cards that would have had to be played first, and those that could."""
    rest = ALL
    while not (group := trick.playable(rest)) >> card & 1:
        rest ^= group
    return ALL ^ rest, group if trick.naming else 0


class Deals:
    """Each array has a row for each deal, and a column for each place in its trick."""

    def __init__(self, rules: Rules, hands: Sets, totals: Indexes, later: Indexes) -> None:
        """`later` is how many deals each game has after this one."""
        self.rules, self.hands, self.totals, self.later = rules, hands, totals, later
        self.unplayed: Sets = np.full(len(hands), ALL, np.uint64)
        self.impossible: Sets = np.zeros_like(hands)
        self.doubtful: Sets = np.zeros_like(hands)
        """Cards that would have been cheaper to play than one that was."""
        self.players: Indexes = np.indices(hands.shape)[1]
        """Who is at each place, by the place that they had at first."""
        self.laid: Indexes = np.zeros_like(self.players)
        self.tricks = [Laid(rules) for _ in hands]

    @classmethod
    def of(
        cls, state: State, watch: Callable[[Self, Indexes, Lines], object] | None = None
    ) -> Self:
        """One deal, played again from its start. `watch` sees each move of the waiting players."""
        plays, hands = plays_of_the_deal(state.events), state.hands.copy()
        for play in plays:
            hands[play.seat] |= 1 << CARD[play.card]
        order = list(state.rules.order(plays[0].seat if plays else state.leader, state.seats))
        totals, later = np.array([state.carried])[:, order], np.array([state.deals_left - 1])
        deals = cls(state.rules, sets(hands)[None, order], totals, later)
        for play in plays:
            cards, lines = np.array([CARD[play.card]]), [play.line]
            if watch and play.seat not in state.to_act():
                watch(deals, cards, lines)
            deals.play(cards, lines)
        return deals

    @property
    def seats(self) -> int:
        return int(self.hands.shape[1])

    @property
    def place(self) -> int:
        """Whose turn it is."""
        return len(self.tricks[0].cards)

    @property
    def size(self) -> int:
        """Of the hand whose turn it is; 0 at the end."""
        return int(self.hands[0, self.place]).bit_count()

    def spreads(self) -> Floats:
        """By deal: how far the rest of the game tends to move a score."""
        spreads: Floats = DEAL_SPREAD * np.sqrt(self.later + self.size / HAND_SIZE)
        return spreads.clip(LEAST_SPREAD).astype(np.float32)

    def chances(self) -> Floats:
        """Of first place, from the standings alone."""
        gaps = self.totals - self.totals.max(1, keepdims=True)
        odds: Floats = np.exp(gaps.astype(np.float32) / self.spreads()[:, None]).clip(1e-6)
        odds /= odds.sum(1, keepdims=True)
        return odds

    def pools(self) -> Sets:
        """By rival, in the order that they play next, and by deal: the cards that they may hold."""
        rivals = (self.place + np.arange(1, self.seats)) % self.seats
        return self.unplayed & ~self.impossible.T[rivals]

    def playable(self) -> Sets:
        return sets(map(Laid.playable, self.tricks, self.hands[:, self.place].tolist()))

    def play(self, cards: Indexes, lines: Lines) -> None:
        place, listed = self.place, cards.tolist()
        played = np.uint64(1) << cards.astype(np.uint64)
        if place:
            before, beside = map(sets, zip(*map(shown, self.tricks, listed), strict=True))
            self.impossible[:, place] |= before
            self.doubtful[:, place] |= beside & CHEAPER[cards]
        for trick, card, line in zip(self.tricks, listed, lines, strict=True):
            trick.add(card, line)
        self.hands[:, place] ^= played
        self.unplayed ^= played
        self.laid[:, place] = cards
        if place == self.seats - 1:
            self._win_tricks()

    def _win_tricks(self) -> None:
        winners = np.array([trick.best_place for trick in self.tricks])[:, None]
        turned = np.arange(len(winners))[:, None], (winners + np.arange(self.seats)) % self.seats
        for each in (self.hands, self.totals, self.impossible, self.doubtful, self.players):
            each[:] = each[turned]
        self.totals[:, 0] += [trick.stake for trick in self.tricks]
        self.tricks = [Laid(self.rules) for _ in self.tricks]
