"""What sets one sort of table apart from the others.

Each `Kind` has a module of its name here, whose `MODE` says where it differs from a plain game.
"""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING

from bot.runtime.clock import DAY
from engine.dealer import Dealer, SeededDealer, derive
from engine.lesson import Lesson

if TYPE_CHECKING:
    from bot.tables.table import Table

Lessons = Mapping[str, Lesson]


class Mode:
    """As it stands: a private game that starts at once, and counts for nothing."""

    # Who may sit
    has_lobby = False
    """With a host, and seats for whoever joins. Otherwise it is dealt to those it opens with."""
    takes_substitutes = False
    keeps_seats = False
    """Whether someone who leaves can come back. Otherwise leaving closes the table."""
    may_end_early = False
    """Whether its players can vote to end it."""

    one_at_a_time = False
    """Whether opening one closes any other of its sort that the person has."""

    # Who sees it
    has_public_message = False
    """Whether it has a message in its channel."""

    # Its clock
    always_timed = False
    """Whether a lone player has a clock too, and the CPUs finish a game that all have left."""
    expects_no_shows = False
    """Whether someone who has yet to move is waited for once only."""
    idle: float = 3 * DAY
    """How long it waits for someone who has no clock."""

    # Its moves
    makes_forced_moves = True
    same_for_all = False
    """Whether everyone who plays its seed must meet the very same CPU moves."""

    # Whether it counts
    counts = False
    """Whether it leaves a result."""

    def seats(self, table: "Table") -> list[int]:
        """Where its players sit, in their order."""
        return Random(derive(table.seed, "seats")).sample(
            range(table.setup.seats), table.setup.seats
        )

    def lesson(self, table: "Table", lessons: Lessons) -> Lesson | None:
        """The script that its moves follow, if any."""
        return None

    def dealer(self, table: "Table", lessons: Lessons) -> Dealer:
        return SeededDealer(table.seed)

    def sequel(self, table: "Table") -> tuple[str, tuple[object, ...]] | None:
        """What it offers afterwards in place of a rematch: a button's label, and its route."""
        return None


@cache
def mode_of(kind: str) -> Mode:
    mode: Mode = import_module(f"{__name__}.{kind}").MODE
    return mode
