"""The open database: one connection that writes, and others that read beside it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import aiosqlite
import filelock

from data import schema
from data.schema import DatabaseInUse, UnusableDatabase

BUSY_SECONDS = 1.0
"""How long to wait for a file that someone else has locked. A player is waiting too."""

Parameters = Sequence[object] | Mapping[str, object]


class StoreError(Exception):
    """A read or write failed, and nothing was changed."""


@contextmanager
def _store_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        raise StoreError(str(error)) from error


class Reader:
    """A read-only connection with a thread of its own."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def all(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        with _store_errors():
            return list(await self._connection.execute_fetchall(sql, parameters))

    async def one(self, sql: str, parameters: Parameters = ()) -> Any:
        """The first row, or None."""
        return next(iter(await self.all(sql, parameters)), None)


class Database:
    def __init__(
        self, path: Path, writer: aiosqlite.Connection, quick: Reader, reports: Reader
    ) -> None:
        self.path = path
        self.quick = quick
        """For look-ups that a press waits on."""
        self.reports = reports
        """For standings and other pages, so that they never hold up a move."""
        self._writer = writer
        self._writing = asyncio.Lock()
        self._checkpointing = asyncio.Lock()

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator["Database"]:
        """Create or migrate the file, and keep other bot processes off it until closed."""
        async with AsyncExitStack() as stack:
            try:
                path = _prepare(path, stack)
                writer = await stack.enter_async_context(
                    aiosqlite.connect(path, timeout=BUSY_SECONDS, isolation_level="IMMEDIATE")
                )
                await writer.executescript(
                    "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;PRAGMA secure_delete = ON;"
                )
                quick = await stack.enter_async_context(open_reader(path))
                reports = await stack.enter_async_context(open_reader(path))
            except filelock.Timeout:
                message = f"Another Yozure process is using {path}. Stop it first."
                raise DatabaseInUse(message) from None
            except (OSError, sqlite3.Error) as error:
                message = f"{path} cannot be opened: {error}. Check permissions and free space."
                raise UnusableDatabase(message) from None
            yield cls(path, writer, quick, reports)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        """Tasks that share a connection share its transaction, so they take turns.

        Every move queues behind whoever is in here: be brief.
        """
        async with self._writing:
            with _store_errors():
                try:
                    yield self._writer
                    await self._writer.commit()
                except BaseException:
                    await self._writer.rollback()
                    raise

    async def write(self, sql: str, parameters: Parameters = ()) -> None:
        async with self.transaction() as connection:
            await connection.execute(sql, parameters)

    async def flush_log(self) -> None:
        """For bulk work. Otherwise a commit copies the long log over, and moves wait behind it."""
        async with self._checkpointing:
            await self.reports.one("PRAGMA wal_checkpoint(PASSIVE)")

    async def empty_log(self) -> None:
        """Deleted rows linger in the write-ahead log. Empty it, unless that would mean waiting."""
        async with self._checkpointing:
            await asyncio.to_thread(_empty_log, self.path)

    async def note(self, key: str) -> str | None:
        row = await self.quick.one("SELECT value FROM notes WHERE key = ?", (key,))
        return row and str(row[0])

    async def set_note(self, key: str, value: str) -> None:
        await self.write(SET_NOTE, (key, value))


SET_NOTE = "INSERT INTO notes VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET value = excluded.value"


@asynccontextmanager
async def open_reader(path: Path) -> AsyncIterator[Reader]:
    """A further reader, for long work such as an export."""
    async with aiosqlite.connect(path, timeout=BUSY_SECONDS) as connection:
        await connection.executescript("PRAGMA query_only = ON")
        yield Reader(connection)


def _empty_log(path: Path) -> None:
    with suppress(sqlite3.OperationalError), closing(sqlite3.connect(path, timeout=0)) as own:
        # The first does the copying without keeping writers out.
        own.executescript("PRAGMA wal_checkpoint(PASSIVE); PRAGMA wal_checkpoint(TRUNCATE);")


def _prepare(path: Path, stack: AsyncExitStack) -> Path:
    path = path.resolve()
    schema.version_of(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = filelock.FileLock(path.with_name(path.name + ".lock"), blocking=False)
    lock.acquire()
    stack.callback(lock.release)
    schema.migrate(path)
    return path
