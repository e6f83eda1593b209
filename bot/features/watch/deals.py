"""The deals of a game in play that are over, and can tell nothing of those to come."""

from collections.abc import Sequence
from itertools import islice, pairwise
from typing import Any, NamedTuple

from bot.tables.table import Table
from engine import match
from engine.game import Move, State
from engine.record import FORMAT, Record, Step


class ShownMove(NamedTuple):
    state: State[Any]
    seat: int
    move: Move
    """The one that the seat made there."""


class PastDeals:
    """It is given the whole log, and keeps nothing from the latest deal on."""

    def __init__(self, table: Table, steps: Sequence[Step]) -> None:
        self._game, setup, deck = table.game, table.setup, sorted(table.game.deck)
        # Only a deal of the whole deck makes the cards before it of no use to anyone.
        fresh = [
            index
            for index, step in enumerate(steps)
            if step.deal and sorted(sum(step.deal.hands, step.deal.stock)) == deck
        ]
        past = list(steps[: max(fresh, default=0)])
        self._record = Record(FORMAT, setup.game, [""] * setup.seats, setup.options, past, [], [])
        starts = sorted({sum(step.move is not None for step in past[:index]) for index in fresh})
        self.moves = [range(first, end) for first, end in pairwise(starts)]
        """For each deal, the numbers of its moves."""

    def before(self, number: int) -> ShownMove:
        """There is no position after a deal's last move, since that one holds the next deal."""
        state, step = next(islice(match.replay(self._game, self._record), number, None))
        assert step and step.seat is not None and step.move is not None
        return ShownMove(state, step.seat, step.move)
