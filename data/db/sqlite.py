"""SQLite, through aiosqlite. Each connection has a thread of its own."""

import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import aiosqlite

from data.db import damage, sqlite_file
from data.db.connection import Connection, StoreError, UnusableDatabase
from data.db.sql import SQLITE, Parameters, Statement, render

BUSY_SECONDS = 1.0
"""How long to wait for a file that someone else has locked. A player is waiting too."""

# On macOS only `fullfsync` gets a commit past the drive's own cache.
_WRITER = """PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
             PRAGMA secure_delete = ON;"""


@contextmanager
def _store_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if damage.is_reported_by(error):
            damage.note(path.resolve())
        raise StoreError(str(error)) from error


class _Driver(sqlite3.Connection):
    def executemany(self, sql: str, parameters: Iterable[Any], /) -> sqlite3.Cursor:
        """Closes the cursor here, on the connection's thread.

        Left open, it keeps the cached statement and resets it when freed, on whichever thread.
        If the statement is running again by then, that run fails with "API misuse".
        """
        with closing(super().executemany(sql, parameters)) as cursor:
            return cursor


class SqliteConnection(Connection):
    def __init__(self, connection: aiosqlite.Connection, path: Path) -> None:
        self._connection, self._path = connection, path

    async def all(self, sql: Statement, parameters: Parameters = ()) -> list[Any]:
        with _store_errors(self._path):
            return list(await self._connection.execute_fetchall(*render(sql, parameters, SQLITE)))

    async def run(self, sql: Statement, parameters: Parameters = ()) -> int:
        with _store_errors(self._path):
            return (await self._connection.execute(*render(sql, parameters, SQLITE))).rowcount

    async def run_many(self, sql: Statement, parameters: Sequence[Parameters]) -> None:
        if rendered := [render(sql, each, SQLITE) for each in parameters]:
            with _store_errors(self._path):
                await self._connection.executemany(rendered[0][0], [row for _, row in rendered])

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[None]:
        with _store_errors(self._path):
            try:
                self._refuse_if_damaged()
                yield
                self._refuse_if_damaged()
                await self._connection.commit()
            except BaseException:
                await self._connection.rollback()
                raise

    def _refuse_if_damaged(self) -> None:
        if damage.is_noted(self._path):
            raise StoreError("the database is damaged")

    async def checkpoint(self, truncate: bool) -> None:
        """It does what it can without waiting for readers."""
        self._refuse_if_damaged()
        timeout = f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}"
        mode = "TRUNCATE" if truncate else "PASSIVE"
        try:
            with _store_errors(self._path), suppress(sqlite3.OperationalError):
                await self._connection.executescript(
                    f"PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint({mode})"
                )
        finally:
            await self.all(timeout)


@asynccontextmanager
async def open_writer(path: Path) -> AsyncIterator[SqliteConnection]:
    """Create or migrate the file, and keep other bot processes off it until closed."""
    with _explained(path):
        sqlite_file.version_of(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = sqlite_file.lock(path)
    with lock:
        with _explained(path):
            sqlite_file.check_at_start(path)
            sqlite_file.migrate(path)
        try:
            async with _open(path, _WRITER) as connection:
                yield connection
        finally:
            # Whatever else failed on the way down, this is the cause.
            if damage.is_noted(path):
                raise damage.DamagedDatabase(path)


@asynccontextmanager
async def open_reader(path: Path) -> AsyncIterator[SqliteConnection]:
    async with _open(path, "PRAGMA query_only = ON") as connection:
        yield connection


@asynccontextmanager
async def _open(path: Path, pragmas: str) -> AsyncIterator[SqliteConnection]:
    with _store_errors(path):
        connection = await aiosqlite.connect(
            path, timeout=BUSY_SECONDS, isolation_level="IMMEDIATE", factory=_Driver
        )
    try:
        with _store_errors(path):
            await connection.executescript(pragmas)
        yield SqliteConnection(connection, path)
    finally:
        await connection.close()


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        message = f"{path} cannot be opened: {error}. Check permissions and free space."
        raise UnusableDatabase(message) from None


def stream(path: Path, sql: Statement) -> Iterator[Any]:
    """The rows of a long read. It blocks."""
    with _store_errors(path), closing(sqlite_file.read_only(path)) as connection:
        yield from connection.execute(*render(sql, (), SQLITE))
