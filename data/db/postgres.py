"""PostgreSQL, through asyncpg."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from typing import Any

import asyncpg

from data.db.address import Address
from data.db.connection import Connection, DatabaseUnreachable, StoreError, UnusableDatabase
from data.db.postgres_session import Misconfigured, is_shared, open_session
from data.db.sql import POSTGRESQL, Parameters, Statement, render

SERVER_TIMEOUT = 5.0
"""Seconds after which a server that has not answered counts as hung. A player is waiting."""
STREAMED_AT_ONCE = 5000

# Compiling a leaderboard's query takes longer than running it, and a kept plan that was made for
# an empty cache would be disastrous for a full one.
_SETTINGS = "SET jit = off; SET plan_cache_mode = force_custom_plan; SET application_name = yozure"
_POOLED = (
    "is a pooler in transaction or statement mode, which would lose the shards' locks. Give the "
    "direct address, or a pooler in session mode: on Supabase port 5432 in place of 6543, on Neon "
    "the host without -pooler, in PgBouncer pool_mode = session."
)
_FAILURES = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)
_MISCONFIGURED = (
    asyncpg.InvalidAuthorizationSpecificationError,
    asyncpg.InvalidCatalogNameError,
    asyncpg.InvalidParameterValueError,
    asyncpg.SyntaxOrAccessError,
    asyncpg.ClientConfigurationError,
)


def _cause(error: BaseException) -> str:
    """Not the whole error: its details can quote a row, and so a seed."""
    if isinstance(error, TimeoutError):
        return "no answer in time"
    if isinstance(error, asyncpg.DataError):
        return type(error).__name__
    return str(getattr(error, "message", None) or error or type(error).__name__)


@contextmanager
def explained(address: Address) -> Iterator[None]:
    """For the host, while nobody is playing yet."""
    try:
        yield
    except Misconfigured as error:
        raise UnusableDatabase(f"{address} cannot be used: {error}. {error.advice}") from None
    except StoreError as error:
        advice = "Check the URL, and that the server is running."
        raise DatabaseUnreachable(f"{address} cannot be reached: {error}. {advice}") from None


class PostgresConnection(Connection):
    """One session. After a failure of the connection itself, it stays closed."""

    _takes_locks = True

    def __init__(self, address: Address, timeout: float | None = SERVER_TIMEOUT) -> None:
        self.address, self.timeout = address, timeout
        self._session: asyncpg.Connection | None = None

    @property
    def is_open(self) -> bool:
        return self._session is not None and not self._session.is_closed()

    async def connect(self) -> None:
        self.close()
        with self._store_errors():
            async with asyncio.timeout(SERVER_TIMEOUT):
                self._session = await open_session(self.address)
        try:
            with self._store_errors():
                async with asyncio.timeout(SERVER_TIMEOUT):
                    # First, or our settings would be left on other people's sessions.
                    if self._takes_locks and await is_shared(self._session, self.address):
                        raise UnusableDatabase(f"{self.address} {_POOLED}")
                    await self._session.execute(_SETTINGS)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        """At once, since a hung server would never answer a farewell."""
        if self._session:
            self._session.terminate()
            self._session = None

    def take_over(self, other: "PostgresConnection") -> None:
        self.close()
        self._session, other._session = other._session, None

    @contextmanager
    def unhurried(self) -> Iterator[None]:
        timeout, self.timeout = self.timeout, None
        try:
            yield
        finally:
            self.timeout = timeout

    @contextmanager
    def _store_errors(self) -> Iterator[None]:
        try:
            yield
        except _FAILURES as error:
            if not isinstance(error, asyncpg.PostgresError):
                self.close()
            kind = Misconfigured if isinstance(error, _MISCONFIGURED) else StoreError
            raise kind(_cause(error)) from None

    @asynccontextmanager
    async def session(self) -> AsyncIterator[asyncpg.Connection]:
        if self._session is None:
            raise StoreError("the connection is lost")
        with self._store_errors():
            async with asyncio.timeout(self.timeout):
                yield self._session

    async def all(self, sql: Statement, parameters: Parameters = ()) -> list[Any]:
        text, values = render(sql, parameters, POSTGRESQL)
        async with self.session() as session:
            return list(await session.fetch(text, *values))

    async def run(self, sql: Statement, parameters: Parameters = ()) -> int:
        text, values = render(sql, parameters, POSTGRESQL)
        async with self.session() as session:
            rows = (await session.execute(text, *values)).rpartition(" ")[2]
        return int(rows) if rows.isdigit() else 0

    async def run_many(self, sql: Statement, parameters: Sequence[Parameters]) -> None:
        if rendered := [render(sql, each, POSTGRESQL) for each in parameters]:
            async with self.session() as session:
                await session.executemany(rendered[0][0], [row for _, row in rendered])

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[None]:
        try:
            await self.run("BEGIN")
            yield
            await self.run("COMMIT")
        except BaseException:
            await self._roll_back()
            raise

    async def _roll_back(self) -> None:
        try:
            with suppress(StoreError):
                await self.run("ROLLBACK")
        except BaseException:
            self.close()
            raise

    async def batches(self, sql: Statement) -> AsyncIterator[list[Any]]:
        """The rows of a long read, within a transaction."""
        text, values = render(sql, (), POSTGRESQL)
        async with self.session() as session:
            cursor = await session.cursor(text, *values)
        while True:
            async with self.session():
                rows = await cursor.fetch(STREAMED_AT_ONCE)
            if not rows:
                return
            yield rows


class PostgresReader(PostgresConnection):
    """Tasks take turns at it, and it connects again by itself."""

    _takes_locks = False

    def __init__(self, address: Address, timeout: float | None) -> None:
        super().__init__(address, timeout)
        self._turn = asyncio.Lock()

    async def all(self, sql: Statement, parameters: Parameters = ()) -> list[Any]:
        try:
            # The wait in the queue counts, or a hang would cost each task its own full timeout.
            async with asyncio.timeout(self.timeout and 2 * self.timeout), self._turn:
                if not self.is_open:
                    await self.connect()
                return await super().all(sql, parameters)
        except TimeoutError as error:
            raise StoreError(_cause(error)) from None


@asynccontextmanager
async def open_reader(address: Address, seconds: float) -> AsyncIterator[PostgresReader]:
    with closing(PostgresReader(address, seconds)) as reader:
        yield reader


def stream(address: Address, sql: Statement) -> Iterator[Any]:
    """The rows of a long read. It blocks."""

    async def next_of(batches: AsyncIterator[list[Any]]) -> list[Any]:
        return await anext(batches, [])

    with asyncio.Runner() as runner, closing(PostgresReader(address, timeout=None)) as connection:
        runner.run(connection.connect())
        runner.run(connection.run("BEGIN READ ONLY"))
        batches = connection.batches(sql)
        while rows := runner.run(next_of(batches)):
            yield from rows
