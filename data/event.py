"""An event as it is read from the store. A change works on a `draft`."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.dealer import seed_hash


class Entrant(Struct):
    """Each field is a column of `event_entrants`."""

    number: int
    """In the order of joining. A seating names people by it, so erasure need not touch one."""
    user_id: int
    name: str
    is_in: bool = True
    joined_in: int = 0
    """The round in which they last pressed Join."""
    wish: str | None = None
    """The step that they have asked for, in the organiser's absence."""
    sat_out_at: float | None = None
    """When an organiser sat them out, or their game ended after that. None once they answer."""


class Slot(Struct, frozen=True):
    """Which of an event's tables a table is."""

    event_id: int
    round: int
    number: int
    is_final: bool = False


class Finisher(NamedTuple):
    user_id: int
    seat: int
    is_forfeit: bool
    is_no_show: bool


class EventTable(Struct, frozen=True):
    round: int
    number: int
    is_final: bool
    entrants: list[int]
    table_id: int | None = None
    """None until it is opened."""
    channel_id: int | None = None
    """While it is in play."""
    places: list[int] | None = None
    """By seat, once it has a result that counts."""
    finishers: Sequence[Finisher] = ()

    @property
    def is_over(self) -> bool:
        return self.table_id is not None and self.channel_id is None

    @property
    def forfeits(self) -> set[int]:
        return {each.user_id for each in self.finishers if each.is_forfeit}


class Event(Struct):
    """Each field but the last two is a column of `events`."""

    id: int
    scope_id: int
    channel_id: int
    user_id: int
    """Its organiser."""
    name: str
    game: str
    language: str
    pace: str
    best: int | None
    """How many of each player's games count; all of them if None."""
    starts_at: float | None
    seed: str
    since: float
    """When it last moved on. Its deadlines are counted from it."""
    wake_at: float | None = None
    is_open: bool = True
    has_begun: bool = False
    """Whether its start time has been announced."""
    round: int = 0
    version: int = 1
    created_at: float = 0
    """Tells it from an earlier event of its number, which a restored backup has lost."""
    entrants: list[Entrant] = []
    tables: list[EventTable] = []

    def draft(self) -> "Event":
        entrants = [replace(each) for each in self.entrants]
        return replace(self, entrants=entrants, tables=self.tables[:])

    def entrant(self, user_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.user_id == user_id), None)

    @property
    def seed_hash(self) -> str:
        return seed_hash(self.seed)

    @property
    def players(self) -> list[Entrant]:
        """Those who are in."""
        return [each for each in self.entrants if each.is_in]

    @property
    def in_play(self) -> list[EventTable]:
        return [table for table in self.tables if not table.is_over]

    @property
    def unopened(self) -> list[EventTable]:
        return [table for table in self.tables if table.table_id is None]

    @property
    def final(self) -> EventTable | None:
        """One that was closed or made void can be held again."""
        held = (each for each in self.tables if each.is_final and (each.places or not each.is_over))
        return next(held, None)
