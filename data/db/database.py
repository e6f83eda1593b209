"""The open database: one connection that writes, and others that read beside it."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from data.db import damage, notes, sqlite, sqlite_file
from data.db.address import Address
from data.db.connection import Connection, UnusableDatabase
from data.db.shards import EVERY_SERVER, Shards
from data.db.sql import Parameters, Statement

if TYPE_CHECKING:
    from data.db.shard_locks import ShardLocks

Location = Path | Address

QUICK_SECONDS, REPORT_SECONDS, LONG_SECONDS = 2.5, 10, 300


@dataclass
class Database:
    path: Location
    _writer: Connection
    quick: Connection
    """For look-ups that a press waits on."""
    reports: Connection
    """For standings and other pages, so that they never hold up a move."""
    shards: Shards
    """Whose servers this process may change."""
    locks: "ShardLocks | None" = None
    """Only on PostgreSQL."""

    def __post_init__(self) -> None:
        self._writing = self.locks.writing if self.locks else asyncio.Lock()

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Location, shards: Shards = EVERY_SERVER) -> AsyncIterator["Database"]:
        """Create or migrate it, and keep other bot processes off these shards until closed.

        If another has them, SQLite refuses and PostgreSQL waits.
        """
        if isinstance(path, Address):
            require_driver()
            from data.db.shard_locks import ShardLocks

            async with ShardLocks.take(path, shards) as locks, _readers(path) as readers:
                yield cls(path, locks.writer, *readers, shards, locks)
        else:
            path = await asyncio.to_thread(path.resolve)
            async with sqlite.open_writer(path) as writer, _readers(path) as readers:
                yield cls(path, writer, *readers, shards)

    @property
    def is_displaced(self) -> bool:
        """Whether another process has had our shards, so that all we remember is stale."""
        return self.locks is not None and self.locks.is_displaced

    @property
    def is_damaged(self) -> bool:
        """Whether SQLite has said so. Nothing more is written then."""
        return isinstance(self.path, Path) and damage.is_noted(self.path)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """Tasks that share a connection share its transaction, so they take turns.

        Every move queues behind whoever is in here: be brief.
        """
        async with self._writing, self._writer.transaction():
            yield self._writer

    async def write(self, sql: Statement, parameters: Parameters = ()) -> int:
        """Returns how many rows it changed."""
        async with self.transaction() as connection:
            return await connection.run(sql, parameters)

    async def flush_log(self) -> None:
        """For bulk work. Otherwise a commit copies the long log over, and moves wait behind it."""
        await self._checkpoint(truncate=False)

    async def empty_log(self) -> None:
        """Deleted rows linger in the write-ahead log. Empty it, unless that would mean waiting."""
        await self._checkpoint(truncate=True)

    async def _checkpoint(self, truncate: bool) -> None:
        # Before SQLite 3.51.3, one that runs beside a commit can corrupt the file.
        async with self._writing:
            await self._writer.checkpoint(truncate)

    async def note(self, key: str) -> str | None:
        return await notes.read(self.quick, key)

    async def set_note(self, key: str, value: str) -> None:
        async with self.transaction() as connection:
            await notes.write(connection, key, value)


class Store:
    """The reads and writes of one subject."""

    def __init__(self, database: Database) -> None:
        self._database, self._quick, self._reports = database, database.quick, database.reports


async def version_of(path: Location) -> int:
    """Of its schema, before it is opened. 0 if opening it would create it."""
    if isinstance(path, Address):
        require_driver()
        from data.db.shard_locks import survey

        return (await survey(path))[0]
    return sqlite_file.version_of(path)


def require_driver() -> None:
    if not find_spec("asyncpg"):
        raise UnusableDatabase(
            'PostgreSQL needs its extra. In a clone, run: pip install ".[postgres]"'
        )


def open_reader(
    path: Location, timeout: float = LONG_SECONDS
) -> AbstractAsyncContextManager[Connection]:
    """A further reader, for long work such as an erasure."""
    if isinstance(path, Address):
        from data.db import postgres

        return postgres.open_reader(path, timeout)
    return sqlite.open_reader(path)


@asynccontextmanager
async def _readers(path: Location) -> AsyncIterator[tuple[Connection, Connection]]:
    async with open_reader(path, QUICK_SECONDS) as quick, open_reader(path, REPORT_SECONDS) as slow:
        yield quick, slow


def stream(path: Location, sql: Statement) -> Iterator[Any]:
    """The rows of a long read. It blocks, so it belongs in a worker process."""
    if isinstance(path, Address):
        from data.db import postgres

        return postgres.stream(path, sql)
    return sqlite.stream(path, sql)
