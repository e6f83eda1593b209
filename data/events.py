"""Events: their entrants, their rounds' tables, and how those tables ended.

No score is stored. Each reading takes them from the results, so none can be counted twice.
"""

from collections import defaultdict
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict
from sqlalchemy import Update, bindparam, func, select

from data.archive import as_json
from data.db.connection import Connection, StoreError
from data.db.database import Store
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


class Listing(NamedTuple):
    id: int
    channel_id: int
    user_id: int
    name: str
    game: str
    is_open: bool
    since: float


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
_TABLES = (
    select(*event_tables.c["round", "number", "is_final", "entrants", "table_id"])
    .add_columns(tables.c.channel_id, games.c.places)
    .select_from(event_tables)
    .outerjoin(tables, (tables.c.id == event_tables.c.table_id) & tables.c.is_open)
    .outerjoin(
        games, (games.c.id == event_tables.c.table_id) & games.c.is_complete & ~games.c.is_void
    )
    .where(event_tables.c.event_id == _ID)
    .order_by(event_tables.c.round, event_tables.c.number)
)
_FINISHERS = (
    select(*results.c["game_id", "user_id", "seat", "is_forfeit"], results.c.own_moves == "[]")
    .join_from(event_tables, results, results.c.game_id == event_tables.c.table_id)
    .where(event_tables.c.event_id == _ID)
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
        # In this order, so that no table is read as finished without its finishers.
        event.tables = _tables(await reader.all(_TABLES, this), await reader.all(_FINISHERS, this))
        return event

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
        rows = await self._reports.all(
            select(c.id, c.wake_at, c.shown >= c.version).where(
                self._database.shards.having(c.scope_id), c.is_open | (c.shown < c.version)
            )
        )
        return [Watched(*row) for row in rows]

    async def of_server(self, scope_id: int, only_open: bool = False) -> list[Listing]:
        """The open ones and then those that were played, each newest first."""
        c = events.c
        rows = await self._quick.all(
            select(*c[Listing._fields])
            .where(c.scope_id == scope_id, c.is_open if only_open else c.is_open | (c.round > 0))
            .order_by(c.is_open.desc(), c.id.desc())
        )
        return [Listing(*row) for row in rows]

    async def having_table(self, table_id: int) -> int | None:
        sql = select(func.min(event_tables.c.event_id)).where(event_tables.c.table_id == table_id)
        event_id: int | None = (await self._quick.one(sql))[0]
        return event_id

    async def knowing(self, scope_id: int, user_id: int) -> set[int]:
        """The events that someone has entered or organised."""
        found = set()
        for table, key in ((events, "id"), (event_entrants, "event_id")):
            theirs = (table.c.scope_id == scope_id) & (table.c.user_id == user_id)
            rows = await self._reports.all(select(table.c[key]).where(theirs))
            found |= {event_id for (event_id,) in rows}
        return found

    async def being_erased(self, scope_id: int) -> set[int]:
        sql = select(erasures.c.user_id).where(erasures.c.scope_id == scope_id)
        return {user_id for (user_id,) in await self._quick.all(sql)}


def _tables(rows: list[Any], finisher_rows: list[Any]) -> list[EventTable]:
    finishers = defaultdict(list)
    for table_id, user_id, seat, is_forfeit, never_moved in finisher_rows:
        marks = bool(is_forfeit), bool(is_forfeit and never_moved)
        finishers[table_id].append(Finisher(user_id, seat, *marks))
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
