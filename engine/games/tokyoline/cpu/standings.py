"""The standings as the net sees them. Late in a game, it matters who gets a trick that is lost."""

import numpy as np

from engine.cpu.net import Floats
from engine.games.tokyoline.cpu.deals import Deals
from engine.games.tokyoline.cpu.facts import Indexes

MOST_SEATS = 6
_LEADS = np.arange(-3, 4)


class StandingsInputs:
    """For the player to act in some of the deals."""

    def __init__(self, deals: Deals, rows: Indexes) -> None:
        self._deals, self._rows = deals, rows
        self._others = (deals.place + np.arange(1, deals.seats)) % deals.seats
        chances = deals.chances()[rows]
        self._chance, theirs = chances[:, deals.place], chances[:, self._others]
        self.menace: Floats = np.zeros_like(chances)
        """By deal and place: how much more a trick of theirs would cost us than the average one."""
        self.menace[:, self._others] = theirs / theirs.sum(1, keepdims=True) - 1 / len(self._others)

    def inputs(self) -> Floats:
        deals, rows, others = self._deals, self._rows, self._others
        totals, later = deals.totals[rows], deals.later[rows]
        lead = totals[:, deals.place] - totals[:, others].max(1)
        is_last = later == 0
        spare = (lead + deals.size).clip(-1, 4) * is_last
        # Rivals are counted both forwards and back, so that one place means the same at any table.
        menace = np.pad(self.menace[:, others], ((0, 0), (0, MOST_SEATS - deals.seats)))
        columns = (
            2 * menace,
            2 * self.menace[:, [others[-1], -1]],
            np.array([2 * self._chance, np.tanh(lead / deals.spreads()[rows] / 2)]).T,
            np.array([is_last, later == 1, spare / 4, is_last & (lead >= deals.size)]).T,
            (lead[:, None] == _LEADS) & is_last[:, None],
        )
        return np.hstack(columns, dtype=np.float32)
