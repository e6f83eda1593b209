"""Open tables: their snapshots, their move logs, and when their clocks last ran."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import ColumnElement, bindparam, case, select

from data import archive, daily, event_slots, schema
from data.archive import PastGame, as_json
from data.db import notes
from data.db.database import Database
from data.db.shards import Shards
from data.db.sql import named
from data.schema import tables
from engine.record import Record, Step

_LAST_SEEN = "last seen"


class TableRow(NamedTuple):
    id: int
    scope_id: int
    channel_id: int
    series: int | None
    is_open: bool
    members: str
    version: int
    since: float
    wake_at: float | None
    body: str
    state: str | None


_THIS = tables.c.id == bindparam("id")
_ROWS = select(*tables.c[TableRow._fields])
_LOAD = _ROWS.where(_THIS)
_INSERT = tables.insert().values(named(TableRow._fields[1:])).returning(tables.c.id)
_UPDATE = (
    tables.update()
    .where(_THIS)
    .values(named(("channel_id", "is_open", "members", "version", "since", "wake_at")))
    .values(named(("body", "state")))
)
_LOG = schema.steps.insert()
_MESSAGE = ("id", "channel_id", "message_id")
_KEEP_MESSAGE = (
    schema.games.update().where(schema.games.c.id == bindparam("id")).values(named(_MESSAGE[1:]))
)
_OPEN_IN = (tables.c.scope_id == bindparam("scope_id")) & tables.c.is_open
_MEMBERS_IN = select(tables.c.id, tables.c.members).where(_OPEN_IN)


def _logged(table_id: int, version: int, steps: Sequence[Step]) -> list[Mapping[str, object]]:
    return [{"table_id": table_id, "version": version, "steps": as_json(steps)}] if steps else []


def _last_seen_key(shard: Shards) -> str:
    return _LAST_SEEN if shard.total == 1 else f"{_LAST_SEEN} {shard}"


class _Batch:
    def __init__(self) -> None:
        self.rows: list[Mapping[str, object]] = []
        self.steps: list[Mapping[str, object]] = []
        self.written: asyncio.Task[None]


class TableStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._batch: _Batch | None = None

    @property
    def shards(self) -> Shards:
        return self._database.shards

    @property
    def _ours(self) -> ColumnElement[bool]:
        return self.shards.having(tables.c.scope_id)

    async def insert(self, row: TableRow, steps: Sequence[Step]) -> int:
        """Save a new table, and return the id that it gets."""
        async with self._database.transaction() as connection:
            (table_id,) = await connection.one(_INSERT, row._asdict())
            await connection.run_many(_LOG, _logged(table_id, row.version, steps))
            await daily.spend_reserved(connection, row.scope_id, row.body)
            await event_slots.fill_slot(connection, table_id, row.body)
        return int(table_id)

    async def save(self, row: TableRow, steps: Sequence[Step]) -> None:
        """Commit a snapshot with its steps. Tables that are waiting together share one commit."""
        if self._batch is None:
            self._batch = _Batch()
            self._batch.written = asyncio.create_task(self._write(self._batch))
            # Everyone who waits for it may have been cancelled by the time it fails.
            self._batch.written.add_done_callback(lambda task: task.cancelled() or task.exception())
        self._batch.rows.append(row._asdict())
        self._batch.steps += _logged(row.id, row.version, steps)
        written = self._batch.written
        await asyncio.wait([written])
        written.result()

    async def _write(self, batch: _Batch) -> None:
        try:
            async with self._database.transaction() as connection:
                self._batch = None
                await connection.run_many(_UPDATE, batch.rows)
                await connection.run_many(_LOG, batch.steps)
        finally:
            # The transaction may not even have begun.
            if self._batch is batch:
                self._batch = None

    async def finish(self, row: TableRow, game: PastGame | None, record: Record | None) -> None:
        """Commit a table's last change together with its results."""
        async with self._database.transaction() as connection:
            await connection.run(_UPDATE, row._asdict())
            await connection.run(schema.steps.delete().where(schema.steps.c.table_id == row.id))
            if game:
                await archive.insert(connection, game, record)

    async def load(self, table_id: int) -> TableRow | None:
        """None for another process's table too."""
        row = await self._database.quick.one(_LOAD, {"id": table_id})
        return TableRow(*row) if row and self.shards.has(row[1]) else None

    async def load_settled(self, table_id: int) -> TableRow | None:
        """Through the writer, so that no commit whose answer was lost can still be on its way."""
        async with self._database.transaction() as connection:
            row = await connection.one(_LOAD, {"id": table_id})
        return TableRow(*row) if row else None

    async def steps(self, table_id: int) -> list[Step]:
        log = schema.steps.c
        sql = select(log.steps).where(log.table_id == table_id).order_by(log.version)
        rows = await self._database.quick.all(sql)
        return [step for (text,) in rows for step in msgspec.json.decode(text, type=list[Step])]

    async def open_in(self, scope_id: int, user_id: int | None = None) -> list[TableRow]:
        """A server's open tables, oldest first; or only those at which a user sits."""
        sql = _ROWS.where(tables.c.scope_id == scope_id, tables.c.is_open).order_by(tables.c.id)
        if user_id is not None:
            sql = sql.where(tables.c.id.in_((await self._seats(scope_id, user_id))[1]))
        return [TableRow(*row) for row in await self._database.quick.all(sql)]

    async def count_open(self, scope_id: int, user_id: int) -> tuple[int, int]:
        """How many tables are open in a server, and at how many of them a user sits."""
        count, theirs = await self._seats(scope_id, user_id)
        return count, len(theirs)

    async def _seats(self, scope_id: int, user_id: int) -> tuple[int, list[int]]:
        rows = await self._database.quick.all(_MEMBERS_IN, {"scope_id": scope_id})
        return len(rows), [each for each, seated in rows if user_id in msgspec.json.decode(seated)]

    async def rematch_of(self, scope_id: int, series: int) -> int | None:
        where = (tables.c.scope_id == scope_id, tables.c.series == series, tables.c.is_open)
        row = await self._database.quick.one(select(tables.c.id).where(*where))
        return int(row[0]) if row else None

    async def needing_attention(self, before: float) -> list[int]:
        """Tables with something due, or something left to deliver, the most urgent first."""
        c = tables.c
        rows = await self._database.reports.all(
            select(c.id)
            .where(self._ours, ~c.is_unreadable)
            .where((c.wake_at < before) | (c.shown < c.version) | ~c.is_open)
            .order_by(c.wake_at.nulls_first())
        )
        return [table_id for (table_id,) in rows]

    async def set_aside(self, table_id: int) -> None:
        """Free the players of a table that cannot be read. Its row stays for the host to see."""
        aside = tables.update().values(is_open=False, is_unreadable=True)
        await self._database.write(aside.where(tables.c.id == table_id))

    async def take_back(self, table_id: int | None = None) -> None:
        """Let sweeps look again at a table that was set aside, or at all of them."""
        which = self._ours if table_id is None else tables.c.id == table_id
        back = tables.update().where(tables.c.is_unreadable, which).values(is_unreadable=False)
        await self._database.write(back)

    async def delete(self, table_ids: Sequence[int]) -> None:
        """Their games remember where their messages are, so that a void can be shown there."""
        async with self._database.transaction() as connection:
            gone = tables.delete().where(tables.c.id.in_(table_ids))
            rows = await connection.all(gone.returning(*tables.c[_MESSAGE]))
            posted = [dict(zip(_MESSAGE, row, strict=True)) for row in rows if row[-1]]
            await connection.run_many(_KEEP_MESSAGE, posted)

    async def last_seen(self, shard: Shards | None = None) -> float | None:
        """When a shard's clocks were last known to run. After a new count, the earliest of any."""
        seen = await notes.read_all(self._database.quick, _LAST_SEEN)
        own = seen.get(_last_seen_key(shard or self.shards.each()[0]))
        return float(own) if own else min(map(float, seen.values()), default=None)

    async def set_last_seen(self, now: float, shards: Sequence[Shards] | None = None) -> None:
        async with self._database.transaction() as connection:
            for shard in self.shards.each() if shards is None else shards:
                await notes.write(connection, _last_seen_key(shard), repr(now))

    async def extend(
        self, downtime: float, now: float, soon: float, shards: Shards | int | None = None
    ) -> None:
        """Give every wait the downtime back. Countdowns that end `soon` are to be drawn again.

        In place of shards, it takes the id of one server.
        """
        c, shards = tables.c, shards or self.shards
        there = shards.having(c.scope_id) if isinstance(shards, Shards) else c.scope_id == shards
        given = case((now - c.since < downtime, now - c.since), else_=downtime)
        async with self._database.transaction() as connection:
            await connection.run(
                tables.update()
                .where(c.is_open, there)
                .values(version=c.version + case((c.wake_at < soon, 1), else_=0))
                .values(wake_at=c.wake_at + given, since=c.since + given)
            )
            for shard in shards.each() if isinstance(shards, Shards) else ():
                await notes.write(connection, _last_seen_key(shard), repr(now))
