"""Open tables: their snapshots, move logs and users, and when their clocks last ran."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Text, bindparam, case, func, select

from data import archive, schema
from data.archive import PastGame, as_json
from data.db import notes
from data.db.connection import Connection
from data.db.database import Store
from data.db.shards import Shards
from data.db.sql import named
from data.schema import Whole, table_users, tables
from engine.record import Record, Step

_LAST_SEEN = "last seen"


class Role(StrEnum):
    SEATED = "seated"
    LEFT = "left"
    LISTED = "listed"
    """Invited or removed, and no player."""


Users = Mapping[int, Role]
OnInsert = Callable[[Connection, int], Awaitable[object]]
"""Given a new table's id, it adds to the commit that opens it. If it raises, no table opens."""


class TableRow(NamedTuple):
    id: int
    scope_id: int
    channel_id: int
    series: int | None
    is_open: bool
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
    .values(named(("channel_id", "is_open", "version", "since", "wake_at")))
    .values(named(("body", "state")))
)
_LOG = schema.steps.insert()
_MESSAGE = ("id", "channel_id", "message_id")
_KEEP_MESSAGE = (
    schema.games.update().where(schema.games.c.id == bindparam("id")).values(named(_MESSAGE[1:]))
)
_OPEN_IN = (tables.c.scope_id == bindparam("scope_id")) & tables.c.is_open
_COUNT = select(func.count()).select_from(tables).where(_OPEN_IN)
_THEIRS = tables.c.id.in_(
    select(table_users.c.table_id).where(
        table_users.c.user_id == bindparam("user_id"), table_users.c.role == bindparam("role")
    )
)
_COUNT_THEIRS = _COUNT.where(_THEIRS)
_ROWS_IN = _ROWS.where(_OPEN_IN).order_by(tables.c.id)
_THEIR_ROWS_IN = _ROWS_IN.where(_THEIRS)
_THEIR_ROWS = _ROWS.where(tables.c.is_open, _THEIRS).order_by(tables.c.id)
_DROP_USERS = table_users.delete().where(table_users.c.table_id == bindparam("id"))
# By way of `tables`, so that a row which has just been deleted cannot fail a shared commit.
_ADD_USER = table_users.insert().from_select(
    list(table_users.c),
    select(tables.c.id, bindparam("user", type_=Whole), bindparam("role", type_=Text)).where(_THIS),
)


async def _set_users(connection: Connection, by_table: Mapping[int, Users]) -> None:
    await connection.run_many(_DROP_USERS, [{"id": table_id} for table_id in by_table])
    rows = [
        {"id": table_id, "user": user_id, "role": role.value}
        for table_id, users in by_table.items()
        for user_id, role in users.items()
    ]
    await connection.run_many(_ADD_USER, rows)


def _logged(table_id: int, version: int, steps: Sequence[Step]) -> list[Mapping[str, object]]:
    return [{"table_id": table_id, "version": version, "steps": as_json(steps)}] if steps else []


def _last_seen_key(shard: Shards) -> str:
    return _LAST_SEEN if shard.total == 1 else f"{_LAST_SEEN} {shard}"


class _Batch:
    def __init__(self) -> None:
        self.rows: list[Mapping[str, object]] = []
        self.steps: list[Mapping[str, object]] = []
        self.users: dict[int, Users] = {}
        self.written: asyncio.Task[None]
        self.is_over = asyncio.Event()
        """Waiting for the task itself would take one more round of a busy event loop."""


class TableStore(Store):
    _batch: _Batch | None = None

    @property
    def shards(self) -> Shards:
        return self._database.shards

    @property
    def _ours(self) -> ColumnElement[bool]:
        return self.shards.having(tables.c.scope_id)

    async def insert(
        self, row: TableRow, steps: Sequence[Step], users: Users, on_insert: OnInsert | None
    ) -> int:
        """Save a new table, and return the id that it gets."""
        async with self._database.transaction() as connection:
            (table_id,) = await connection.one(_INSERT, row._asdict())
            await connection.run_many(_LOG, _logged(table_id, row.version, steps))
            await _set_users(connection, {table_id: users})
            if on_insert:
                await on_insert(connection, table_id)
        return int(table_id)

    async def save(self, row: TableRow, steps: Sequence[Step], users: Users | None) -> None:
        """Commit a snapshot with its steps. Tables that are waiting together share one commit.

        `users` is None if they are as before, as they are after a move.
        """
        if self._batch is None:
            self._batch = _Batch()
            self._batch.written = asyncio.create_task(self._write(self._batch))
            # Everyone who waits for it may have been cancelled by the time it fails.
            self._batch.written.add_done_callback(lambda task: task.cancelled() or task.exception())
        self._batch.rows.append(row._asdict())
        self._batch.steps += _logged(row.id, row.version, steps)
        if users is not None:
            self._batch.users[row.id] = users
        batch = self._batch
        await batch.is_over.wait()
        batch.written.result()

    async def _write(self, batch: _Batch) -> None:
        try:
            async with self._database.transaction() as connection:
                self._batch = None
                await connection.run_many(_UPDATE, batch.rows)
                await connection.run_many(_LOG, batch.steps)
                await _set_users(connection, batch.users)
        finally:
            batch.is_over.set()
            # The transaction may not even have begun.
            if self._batch is batch:
                self._batch = None

    async def finish(
        self, row: TableRow, users: Users, game: PastGame | None, record: Record | None
    ) -> None:
        """Commit a table's last change together with its results."""
        async with self._database.transaction() as connection:
            await connection.run(_UPDATE, row._asdict())
            await _set_users(connection, {row.id: users})
            await connection.run(schema.steps.delete().where(schema.steps.c.table_id == row.id))
            if game:
                await archive.insert(connection, game, record)

    async def load(self, table_id: int) -> TableRow | None:
        """None for another process's table too."""
        row = await self._quick.one(_LOAD, {"id": table_id})
        return TableRow(*row) if row and self.shards.has(row[1]) else None

    async def load_settled(self, table_id: int) -> TableRow | None:
        """Through the writer, so that no commit whose answer was lost can still be on its way."""
        async with self._database.transaction() as connection:
            return await connection.one_as(TableRow, _LOAD, {"id": table_id})

    async def steps(self, table_id: int) -> list[Step]:
        log = schema.steps.c
        sql = select(log.steps).where(log.table_id == table_id).order_by(log.version)
        rows = await self._quick.all(sql)
        return [step for (text,) in rows for step in msgspec.json.decode(text, type=list[Step])]

    async def open_in(self, scope_id: int, user_id: int | None = None) -> list[TableRow]:
        """A scope's open tables, oldest first; or only those at which a user sits."""
        if user_id is not None:
            return await self.open_to(user_id, Role.SEATED, scope_id)
        return await self._quick.all_as(TableRow, _ROWS_IN, {"scope_id": scope_id})

    async def open_to(
        self, user_id: int, role: Role, scope_id: int | None = None
    ) -> list[TableRow]:
        """The open tables at which a user has this role: in a scope, or in every process's."""
        sql = _THEIR_ROWS if scope_id is None else _THEIR_ROWS_IN
        whose = {"scope_id": scope_id, "user_id": user_id, "role": role.value}
        return await self._quick.all_as(TableRow, sql, whose)

    async def count_open(self, scope_id: int, user_id: int | None = None) -> int:
        """A scope's open tables; or only those at which a user sits."""
        sql = _COUNT if user_id is None else _COUNT_THEIRS
        whose = {"scope_id": scope_id, "user_id": user_id, "role": Role.SEATED.value}
        (count,) = await self._quick.one(sql, whose)
        return int(count)

    async def rematch_of(self, scope_id: int, series: int) -> int | None:
        where = (tables.c.scope_id == scope_id, tables.c.series == series, tables.c.is_open)
        return await self._quick.one_as(int, select(tables.c.id).where(*where))

    async def needing_attention(self, before: float, lobbies_since: float) -> list[int]:
        """Tables with something due, or something left to deliver, the most urgent first.

        A lobby that has changed of late may have a ping to come.
        """
        c = tables.c
        is_fresh = c.state.is_(None) & (c.since > lobbies_since)
        rows = await self._reports.all(
            select(c.id)
            .where(self._ours, ~c.is_unreadable)
            .where((c.wake_at < before) | (c.shown < c.version) | ~c.is_open | is_fresh)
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

    async def last_seen(self, shard: Shards) -> float | None:
        """When a shard's clocks were last known to run. After a new count, the earliest of any."""
        seen = await notes.read_all(self._quick, _LAST_SEEN)
        own = seen.get(_last_seen_key(shard))
        return float(own) if own else min(map(float, seen.values()), default=None)

    async def set_last_seen(self, now: float, shards: Sequence[Shards]) -> None:
        async with self._database.transaction() as connection:
            for shard in shards:
                await notes.write(connection, _last_seen_key(shard), repr(now))

    async def extend(self, downtime: float, now: float, soon: float, shards: Shards | int) -> None:
        """Give every wait the downtime back. Countdowns that end `soon` are to be drawn again.

        In place of shards, it takes the id of one server.
        """
        c = tables.c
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
