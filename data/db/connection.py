"""What the stores ask of a connection, whichever database is behind it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, TypeVar

from data.db.sql import Parameters, Statement

T = TypeVar("T")


class StoreError(Exception):
    """A read or write failed. Only a commit whose answer was lost may have changed anything."""


class UnusableDatabase(Exception):
    """The message names the database, the cause and what to do."""


class DatabaseInUse(UnusableDatabase):
    """Another process has it, for now."""


class DatabaseUnreachable(UnusableDatabase):
    """Its server does not answer, for now."""


class Connection(ABC):
    @abstractmethod
    async def all(self, sql: Statement, parameters: Parameters = ()) -> list[Any]:
        """Rows that unpack like tuples. SQLite gives booleans as 0 and 1."""

    async def one(self, sql: Statement, parameters: Parameters = ()) -> Any:
        """The first row, or None."""
        return next(iter(await self.all(sql, parameters)), None)

    async def all_as(
        self, kind: Callable[..., T], sql: Statement, parameters: Parameters = ()
    ) -> list[T]:
        """Each row as `kind(*row)`."""
        return [kind(*row) for row in await self.all(sql, parameters)]

    async def one_as(
        self, kind: Callable[..., T], sql: Statement, parameters: Parameters = ()
    ) -> T | None:
        return next(iter(await self.all_as(kind, sql, parameters)), None)

    @abstractmethod
    async def run(self, sql: Statement, parameters: Parameters = ()) -> int:
        """Returns how many rows it changed."""

    @abstractmethod
    async def run_many(self, sql: Statement, parameters: Sequence[Parameters]) -> None:
        """Only in a transaction. It may run, and fail, with the next statement or the commit."""

    @abstractmethod
    def transaction(self) -> AbstractAsyncContextManager[None]:
        """For one task at a time."""

    async def checkpoint(self, truncate: bool) -> None:  # noqa: B027
        """Only SQLite leaves its log to us."""
