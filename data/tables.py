"""Open tables: their snapshots, their move logs and where their messages are."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import msgspec

from data import archive
from data.archive import PastGame, as_json
from data.database import SET_NOTE, Database
from engine.record import Record, Step

_LAST_SEEN = "last seen"


class TableRow(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    sitting: int | None
    is_open: bool
    members: str
    version: int
    since: float
    wake_at: float | None
    body: str
    state: str | None


_COLUMNS = ", ".join(TableRow._fields)
_UPDATE = """UPDATE tables SET is_open = :is_open, members = :members, version = :version,
             since = :since, wake_at = :wake_at, body = :body, state = :state WHERE id = :id"""
_LOG = "INSERT INTO steps VALUES (?, ?, ?)"
_SEATED = "EXISTS (SELECT 1 FROM json_each(members) WHERE value = :user_id)"


class _Batch:
    def __init__(self) -> None:
        self.rows: list[Mapping[str, object]] = []
        self.steps: list[tuple[int, int, str]] = []
        self.written: asyncio.Task[None]

    def add(self, row: TableRow, steps: Sequence[Step]) -> None:
        self.rows.append(row._asdict())
        if steps:
            self.steps.append((row.id, row.version, as_json(steps)))


class TableStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._batch: _Batch | None = None

    async def insert(self, row: TableRow, steps: Sequence[Step]) -> int:
        """Save a new table, and return the id that it gets."""
        async with self._database.transaction() as connection:
            marks = ", ".join("?" * len(row))
            cursor = await connection.execute(
                f"INSERT INTO tables ({_COLUMNS}) VALUES ({marks})", (None, *row[1:])
            )
            assert cursor.lastrowid is not None
            if steps:
                await connection.execute(_LOG, (cursor.lastrowid, row.version, as_json(steps)))
            return cursor.lastrowid

    async def save(self, row: TableRow, steps: Sequence[Step]) -> None:
        """Commit a snapshot with its steps. Tables that are waiting together share one commit."""
        if self._batch is None:
            self._batch = _Batch()
            self._batch.written = asyncio.create_task(self._write(self._batch))
        self._batch.add(row, steps)
        await asyncio.shield(self._batch.written)

    async def _write(self, batch: _Batch) -> None:
        async with self._database.transaction() as connection:
            self._batch = None
            await connection.executemany(_UPDATE, batch.rows)
            if batch.steps:
                await connection.executemany(_LOG, batch.steps)

    async def finish(self, row: TableRow, game: PastGame | None, record: Record | None) -> None:
        """Commit a table's last change together with its results."""
        async with self._database.transaction() as connection:
            await connection.execute(_UPDATE, row._asdict())
            await connection.execute("DELETE FROM steps WHERE table_id = ?", (row.id,))
            if game:
                await archive.insert(connection, game, record)

    async def load(self, table_id: int) -> TableRow | None:
        sql = f"SELECT {_COLUMNS} FROM tables WHERE id = ?"
        row = await self._database.quick.one(sql, (table_id,))
        return TableRow(*row) if row else None

    async def steps(self, table_id: int) -> list[Step]:
        sql = "SELECT steps FROM steps WHERE table_id = ? ORDER BY version"
        rows = await self._database.quick.all(sql, (table_id,))
        return [step for (text,) in rows for step in msgspec.json.decode(text, type=list[Step])]

    async def open_in(self, guild_id: int, user_id: int | None = None) -> list[TableRow]:
        """A server's open tables, oldest first; or only those at which a user sits."""
        rows = await self._database.quick.all(
            f"""SELECT {_COLUMNS} FROM tables WHERE guild_id = :guild_id AND is_open
                AND (:user_id IS NULL OR {_SEATED}) ORDER BY id""",
            {"guild_id": guild_id, "user_id": user_id},
        )
        return [TableRow(*row) for row in rows]

    async def count_open(self, guild_id: int, user_id: int) -> tuple[int, int]:
        """How many tables are open in a server, and at how many of them a user sits."""
        tables, seats = await self._database.quick.one(
            f"SELECT count(*), total({_SEATED}) FROM tables WHERE guild_id = :guild_id AND is_open",
            {"guild_id": guild_id, "user_id": user_id},
        )
        return tables, int(seats)

    async def rematch_of(self, guild_id: int, sitting: int) -> int | None:
        sql = "SELECT id FROM tables WHERE guild_id = ? AND sitting = ? AND is_open"
        row = await self._database.quick.one(sql, (guild_id, sitting))
        return int(row[0]) if row else None

    async def needing_attention(self, before: float) -> list[int]:
        """Tables with something due, or something left to deliver, the most urgent first."""
        rows = await self._database.reports.all(
            """SELECT id FROM tables WHERE NOT is_unreadable
               AND (wake_at < ? OR shown < version OR NOT is_open) ORDER BY wake_at""",
            (before,),
        )
        return [table_id for (table_id,) in rows]

    async def set_aside(self, table_id: int) -> None:
        """Free the players of a table that cannot be read. Its row stays for the host to see."""
        sql = "UPDATE tables SET is_open = 0, is_unreadable = 1 WHERE id = ?"
        await self._database.write(sql, (table_id,))

    async def delete(self, table_ids: Sequence[int]) -> None:
        sql = "DELETE FROM tables WHERE id IN (SELECT value FROM json_each(?))"
        await self._database.write(sql, (as_json(table_ids),))

    async def last_seen(self) -> float | None:
        """When the clocks were last known to be running."""
        note = await self._database.note(_LAST_SEEN)
        return float(note) if note else None

    async def set_last_seen(self, now: float) -> None:
        await self._database.set_note(_LAST_SEEN, repr(now))

    async def extend(self, downtime: float, now: float, soon: float) -> None:
        """Give every wait the downtime back. Countdowns that end `soon` are to be drawn again."""
        async with self._database.transaction() as connection:
            await connection.execute(
                """UPDATE tables SET version = version + (wake_at < :soon),
                   wake_at = wake_at + min(:downtime, :now - since),
                   since = min(since + :downtime, :now) WHERE is_open""",
                {"downtime": downtime, "now": now, "soon": soon},
            )
            await connection.execute(SET_NOTE, (_LAST_SEEN, repr(now)))
