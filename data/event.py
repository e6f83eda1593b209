"""An event as it is read from the store. A change works on a `draft`."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.dealer import seed_hash
from engine.options import Options

T = TypeVar("T")


class Notice(StrEnum):
    """What an event has to announce, other than a round that opens."""

    CREATED = "created"
    CHANGED = "changed"
    CALL = "call"
    TOO_FEW = "too-few"
    TOO_LATE = "too-late"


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
    is_checked_in: bool = True
    """Whether they have pressed Join, or Check in, since the latest date was called."""
    has_won: bool | None = None
    """As the standings last had it, so that titles need no history. None until it is over."""


class Slot(Struct, frozen=True):
    """Which of an event's tables a table is."""

    event_id: int
    round: int
    number: int
    is_final: bool = False
    name: str = ""
    """The event's, when the table opened."""


class Finisher(NamedTuple):
    user_id: int
    seat: int
    is_forfeit: bool
    is_no_show: bool
    score: int | None = None
    """Their seat's in the game itself, even if they forfeited it."""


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
    """Each field but the last three is a column of `events`."""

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
    scoring: int = 2
    """Which way it is scored. An event keeps the one that it was created with."""
    description: str = ""
    rules: Options = {}
    """Those that the organiser chose. The rest have their defaults at each size of table."""
    repeat_days: int = 0
    """Between two dates, which all have the time that `starts_at` has in `time_zone`."""
    time_zone: str = "UTC"
    rounds: int | None = None
    """How many it is to have, a final aside."""
    has_final: bool = False
    role_id: int | None = None
    next_at: float | None = None
    """The date on which its next round opens by itself."""
    called_at: float | None = None
    """When people were called for that date."""
    notice: Notice | None = None
    """The latest since a round opened."""
    notices: int = 0
    """How many there have been, so that each is posted once."""
    changes: list[str] = []
    """The terms that have been edited since a round opened."""
    entrants: list[Entrant] = []
    tables: list[EventTable] = []
    """Replaced, and never changed in place."""
    memo: dict[Any, Any] = {}

    def draft(self) -> "Event":
        entrants = [replace(each) for each in self.entrants]
        return replace(self, entrants=entrants)

    def of_tables(self, work: Callable[[list[EventTable]], T]) -> T:
        """`work(tables)`, remembered until the tables change. Do not alter what it gives."""
        kept = self.memo.get(work)
        if kept is None or kept[0] is not self.tables:
            kept = self.memo[work] = self.tables, work(self.tables)
        result: T = kept[1]
        return result

    def announce(self, notice: Notice) -> None:
        self.notice, self.notices = notice, self.notices + 1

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
        return self.of_tables(_in_play)

    @property
    def unopened(self) -> list[EventTable]:
        return [table for table in self.in_play if table.table_id is None]

    @property
    def finals(self) -> list[EventTable]:
        """Whether or not they count."""
        return self.of_tables(_finals)

    @property
    def final(self) -> EventTable | None:
        """One that was closed or made void can be held again."""
        return next((each for each in self.finals if each.places or not each.is_over), None)


def _in_play(tables: list[EventTable]) -> list[EventTable]:
    return [table for table in tables if not table.is_over]


def _finals(tables: list[EventTable]) -> list[EventTable]:
    return [table for table in tables if table.is_final]
