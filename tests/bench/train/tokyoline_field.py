"""The styles that Tokyo Line's nets meet in training. `easy` is kept out of it, for measuring."""

import numpy as np

from engine.games.tokyoline.cpu.facts import CARD_OF, LINE_OF
from engine.games.tokyoline.cpu.rule_of_thumb import judgement
from engine.games.tokyoline.cpu.weights import Weights
from tests.bench.train.pupil import best_of_each

NET, SHAKY, THUMB, RANDOM = range(4)
SHARES = (0.56, 0.2, 0.12, 0.12)
NOISE = np.array([0, 6, 0, 1000])
"""By style: how far its merits stray from the net's."""


class Field:
    def __init__(self, deals, chance):
        self._deals, self._chance = deals, chance
        self._styles = chance.choice(len(SHARES), deals.hands.shape, p=SHARES)
        self._thumb = judgement(deals.rules, deals.seats, Weights())

    def styles(self, sight):
        """By decision."""
        return self._styles[sight.rows, self._deals.players[sight.rows, self._deals.place]]

    def moves(self, sight, merits):
        """By decision: which of all the moves is made, given the net's merits."""
        deals, styles, owners = self._deals, self.styles(sight), sight.owners
        cards, lines = np.full(len(styles), -1), np.full(len(styles), None)
        for n in np.flatnonzero(styles == THUMB):
            row, hand = sight.rows[n], int(sight.hand[n])
            unseen = int(deals.unplayed[row]) ^ hand
            cards[n], lines[n] = self._thumb.choose(deals.tricks[row], hand, unseen)
        habits = (CARD_OF[sight.picks] == cards[owners]) & (LINE_OF[sight.picks] == lines[owners])
        noise = NOISE[styles[owners]] * self._chance.gumbel(size=len(merits))
        return best_of_each(merits + noise + 1000 * habits, owners)
