"""Events: their entrants, their rounds' tables, and how those tables ended.

No score is stored. They are taken from the results, so none can be counted twice. Rounds that are
over are read once and kept in memory, so that a reading costs the same in any round.
"""

from bisect import bisect_left
from collections import defaultdict
from typing import Any, NamedTuple

import msgspec
from cachetools import LRUCache
from msgspec.structs import asdict, replace
from sqlalchemy import Update, bindparam, func, select

from data.archive import as_json
from data.db.connection import Connection, StoreError
from data.db.database import Database, Store
from data.db.sql import named, upsert
from data.event import Entrant, Event, EventTable, Finisher, Slot
from data.members import name_of
from data.schema import (
    Whole,
    erasures,
    event_entrants,
    event_tables,
    events,
    games,
    results,
    tables,
)

NEVER_OPENED = 0
"""In place of a table's id, for one that was given up before it could open."""
REMEMBERED_TABLES = 20_000


class Listing(NamedTuple):
    id: int
    channel_id: int
    user_id: int
    name: str
    game: str
    is_open: bool
    since: float


class Winner(NamedTuple):
    user_id: int
    name: str


class Watched(NamedTuple):
    id: int
    wake_at: float | None
    is_shown: bool


_FIELDS, _ENTRANT = Event.__struct_fields__[:-3], Entrant.__struct_fields__
_CHANGING = [field for field in _FIELDS if field not in ("id", "scope_id", "seed")]
_AS_JSON = ("rules", "changes")
_ID = bindparam("id", type_=Whole)
_LOAD = select(*events.c[_FIELDS]).where(events.c.id == _ID)
# `members` hears of new names, but only of people who have a result.
_NAME = func.coalesce(name_of(*event_entrants.c["scope_id", "user_id"]), event_entrants.c.name)
_ENTRANTS = (
    select(*(_NAME if field == "name" else event_entrants.c[field] for field in _ENTRANT))
    .where(event_entrants.c.event_id == _ID)
    .order_by(event_entrants.c.number)
)
_FROM_ROUND = (event_tables.c.event_id == _ID) & (event_tables.c.round >= bindparam("round"))
_TABLES = (
    select(*event_tables.c["round", "number", "is_final", "entrants", "table_id"])
    .add_columns(tables.c.channel_id, games.c.places)
    .select_from(event_tables)
    .outerjoin(tables, (tables.c.id == event_tables.c.table_id) & tables.c.is_open)
    .outerjoin(
        games, (games.c.id == event_tables.c.table_id) & games.c.is_complete & ~games.c.is_void
    )
    .where(_FROM_ROUND)
    .order_by(event_tables.c.round, event_tables.c.number)
)
_FINISHERS = (
    select(*results.c["game_id", "user_id", "seat", "is_forfeit"], results.c.own_moves == "[]")
    .add_columns(results.c.score)
    .join_from(event_tables, results, results.c.game_id == event_tables.c.table_id)
    .where(_FROM_ROUND)
)
_INSERT = events.insert().values(named(_FIELDS[1:])).returning(events.c.id)
_UPDATE = (
    events.update()
    .where(events.c.id == _ID, events.c.version == bindparam("before"))
    .values(named(_CHANGING))
)
_ENTER = upsert(event_entrants, **named(("event_id", "scope_id", *_ENTRANT)))
_WITHDRAW = event_entrants.delete().where(
    event_entrants.c.event_id == bindparam("event_id"),
    event_entrants.c.number == bindparam("number"),
)
_PLAN = event_tables.insert().values(named(("event_id", "round", "number", "is_final", "entrants")))


def _row(event: Event) -> dict[str, Any]:
    row = asdict(event) | {field: as_json(getattr(event, field)) for field in _AS_JSON}
    return row | {"notice": event.notice and event.notice.value}


def _filling(slot: Slot, table_id: int) -> Update:
    c = event_tables.c
    which = (c.event_id == slot.event_id, c.round == slot.round, c.number == slot.number)
    return event_tables.update().where(*which, c.table_id.is_(None)).values(table_id=table_id)


async def fill_slot(slot: Slot, connection: Connection, table_id: int) -> None:
    """Part of the commit that opens a table, so that no slot is ever opened twice."""
    if not await connection.run(_filling(slot, table_id)):
        raise StoreError(f"event {slot.event_id} has opened this table already")


class EventStore(Store):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._last_read = LRUCache[int, Event](REMEMBERED_TABLES, lambda e: len(e.tables) + 50)
        self._rereadings = 0

    def read_afresh(self, event_id: int) -> None:
        """For when one of its results has changed, and before a step that cannot be undone."""
        self._last_read.pop(event_id, None)
        self._rereadings += 1

    async def insert(self, event: Event) -> int:
        async with self._database.transaction() as connection:
            (event_id,) = await connection.one(_INSERT, _row(event))
        return int(event_id)

    async def load(self, event_id: int) -> Event | None:
        """None for another process's event too."""
        reader, this = self._quick, {"id": event_id}
        row = await reader.one(_LOAD, this)
        if row is None or not self._database.shards.has(row[1]):
            return None
        fields = dict(zip(_FIELDS, row, strict=True))
        fields |= {field: msgspec.json.decode(fields[field]) for field in _AS_JSON}
        fields["entrants"] = [
            dict(zip(_ENTRANT, each, strict=True)) for each in await reader.all(_ENTRANTS, this)
        ]
        event = msgspec.convert(fields, Event, strict=False)
        await self._add_tables(event)
        return event

    async def _add_tables(self, event: Event) -> None:
        rereadings, last = self._rereadings, self._last_read.get(event.id)
        first = 0
        if last is not None:
            event.tables, event.memo = last.tables, last.memo
            next_round = event.tables[-1].round + 1 if event.tables else 0
            first = min((table.round for table in event.in_play), default=next_round)
        reader, which = self._quick, {"id": event.id, "round": first}
        # In this order, so that no table is read as finished without its finishers.
        latest = _tables(await reader.all(_TABLES, which), await reader.all(_FINISHERS, which))
        kept = bisect_left(event.tables, first, key=lambda table: table.round)
        if latest != event.tables[kept:]:
            event.tables = event.tables[:kept] + latest
        if rereadings == self._rereadings:
            self._last_read[event.id] = replace(event, entrants=[])

    async def save(self, before: Event, after: Event) -> None:
        """Commit a change, unless an earlier one has landed since `before` was read."""
        keys = {"event_id": after.id, "scope_id": after.scope_id}
        old = {each.number: each for each in before.entrants}
        changed = [each for each in after.entrants if old.pop(each.number, None) != each]
        planned = [
            {**keys, **asdict(each), "entrants": as_json(each.entrants)}
            for each in after.tables[len(before.tables) :]
        ]
        async with self._database.transaction() as connection:
            if not await connection.run(_UPDATE, {**_row(after), "before": before.version}):
                raise StoreError(f"event {after.id} has changed since it was read")
            await connection.run_many(_WITHDRAW, [{**keys, "number": number} for number in old])
            await connection.run_many(_ENTER, [{**keys, **asdict(each)} for each in changed])
            await connection.run_many(_PLAN, planned)

    async def give_up(self, event_id: int, planned: EventTable) -> None:
        slot = Slot(event_id, planned.round, planned.number, planned.is_final)
        await self._database.write(_filling(slot, NEVER_OPENED))

    async def watched(self) -> list[Watched]:
        """This process's events that are open, or whose last message is still to be delivered."""
        c = events.c
        which = self._database.shards.having(c.scope_id), c.is_open | (c.shown < c.version)
        sql = select(c.id, c.wake_at, c.shown >= c.version).where(*which)
        return await self._reports.all_as(Watched, sql)

    async def of_server(self, scope_id: int, only_open: bool = False) -> list[Listing]:
        """The open ones and then those that were played, each newest first."""
        c = events.c
        which = c.scope_id == scope_id, c.is_open if only_open else c.is_open | (c.round > 0)
        sql = select(*c[Listing._fields]).where(*which).order_by(c.is_open.desc(), c.id.desc())
        return await self._quick.all_as(Listing, sql)

    async def unsettled(self, scope_id: int) -> list[int]:
        """The finished events whose winners have not been stored."""
        unknown = event_entrants.c.has_won.is_(None)
        sql = select(events.c.id).join(event_entrants).distinct()
        sql = sql.where(events.c.scope_id == scope_id, ~events.c.is_open, unknown)
        return await self._reports.all_as(int, sql)

    async def winners(self, scope_id: int) -> dict[int, list[Winner]]:
        c, found = event_entrants.c, defaultdict(list)
        sql = select(c.event_id, c.user_id, _NAME).join_from(events, event_entrants)
        for event_id, *winner in await self._reports.all(
            sql.where(events.c.scope_id == scope_id, c.has_won).order_by(c.number)
        ):
            found[event_id].append(Winner(*winner))
        return found

    async def titles(self, scope_id: int, game: str, user_id: int) -> list[Listing]:
        c, theirs = events.c, (event_entrants.c.user_id == user_id) & event_entrants.c.has_won
        rows = await self._reports.all(
            select(*c[Listing._fields])
            .join_from(events, event_entrants)
            .where(c.scope_id == scope_id, c.game == game, theirs)
            .order_by(c.since.desc())
        )
        return [Listing(*row) for row in rows]

    async def having_table(self, table_id: int) -> int | None:
        sql = select(event_tables.c.event_id).where(event_tables.c.table_id == table_id)
        return await self._quick.one_as(int, sql.order_by(event_tables.c.event_id))

    async def knowing(self, scope_id: int, user_id: int) -> set[int]:
        """The events that someone has entered or organised."""
        found = set()
        for table, key in ((events, "id"), (event_entrants, "event_id")):
            theirs = (table.c.scope_id == scope_id) & (table.c.user_id == user_id)
            found.update(await self._reports.all_as(int, select(table.c[key]).where(theirs)))
        return found

    async def being_erased(self, scope_id: int) -> set[int]:
        sql = select(erasures.c.user_id).where(erasures.c.scope_id == scope_id)
        return {user_id for (user_id,) in await self._quick.all(sql)}


def _tables(rows: list[Any], finisher_rows: list[Any]) -> list[EventTable]:
    finishers = defaultdict(list)
    for table_id, user_id, seat, is_forfeit, never_moved, score in finisher_rows:
        marks = bool(is_forfeit), bool(is_forfeit and never_moved)
        finishers[table_id].append(Finisher(user_id, seat, *marks, score))
    return [
        EventTable(
            round_,
            number,
            bool(is_final),
            msgspec.json.decode(entrants),
            table_id,
            channel_id,
            places and msgspec.json.decode(places),
            finishers[table_id],
        )
        for round_, number, is_final, entrants, table_id, channel_id, places in rows
    ]
