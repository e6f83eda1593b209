"""SQLite. Each connection has a thread of its own, which no cursor leaves."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from data.db import damage, sqlite_file
from data.db.connection import Connection, StoreError, UnusableDatabase
from data.db.sql import SQLITE, Parameters, Statement, render

T = TypeVar("T")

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


class SqliteConnection(Connection):
    """A trip to the thread costs more than most statements, so a move's commit takes only one."""

    def __init__(self, path: Path) -> None:
        self._path, self._thread = path, ThreadPoolExecutor(1, "sqlite")
        self._driver: sqlite3.Connection
        self._is_writing = False
        self._queued: list[tuple[str, list[Any]]] = []

    async def _on_thread(self, work: Callable[[], T]) -> T:
        queued, is_writing, self._queued = self._queued, self._is_writing, []

        def trip() -> T:
            with _store_errors(self._path):
                if is_writing:
                    self._refuse_if_damaged()
                for sql, rows in queued:
                    self._driver.executemany(sql, rows)
                return work()

        return await asyncio.get_running_loop().run_in_executor(self._thread, trip)

    async def open(self, pragmas: str) -> None:
        def connect() -> None:
            self._driver = sqlite3.connect(self._path, BUSY_SECONDS)
            self._driver.isolation_level = "IMMEDIATE"
            self._driver.executescript(pragmas)

        await self._on_thread(connect)

    async def close(self) -> None:
        def disconnect() -> None:
            if hasattr(self, "_driver"):
                self._driver.close()

        await self._despite_cancelling(disconnect)
        self._thread.shutdown(wait=False)

    async def _despite_cancelling(self, work: Callable[[], None]) -> None:
        with _store_errors(self._path):
            await asyncio.shield(asyncio.get_running_loop().run_in_executor(self._thread, work))

    async def all(self, sql: Statement, parameters: Parameters = ()) -> list[Any]:
        text, values = render(sql, parameters, SQLITE)
        return await self._on_thread(lambda: self._driver.execute(text, values).fetchall())

    async def run(self, sql: Statement, parameters: Parameters = ()) -> int:
        text, values = render(sql, parameters, SQLITE)
        return await self._on_thread(lambda: self._driver.execute(text, values).rowcount)

    async def run_many(self, sql: Statement, parameters: Sequence[Parameters]) -> None:
        if rendered := [render(sql, each, SQLITE) for each in parameters]:
            self._queued.append((rendered[0][0], [row for _, row in rendered]))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[None]:
        self._is_writing = True
        try:
            yield
            await self._on_thread(self._driver.commit)
        except BaseException:
            self._queued = []
            await self._despite_cancelling(self._driver.rollback)
            raise
        finally:
            self._is_writing = False

    def _refuse_if_damaged(self) -> None:
        if damage.is_noted(self._path):
            raise StoreError("the database is damaged")

    async def checkpoint(self, truncate: bool) -> None:
        """It does what it can without waiting for readers."""
        mode = "TRUNCATE" if truncate else "PASSIVE"

        def copy_log() -> None:
            self._refuse_if_damaged()
            try:
                with suppress(sqlite3.OperationalError):
                    self._driver.executescript(
                        f"PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint({mode})"
                    )
            finally:
                self._driver.executescript(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}")

        await self._on_thread(copy_log)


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
    connection = SqliteConnection(path)
    try:
        await connection.open(pragmas)
        yield connection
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
