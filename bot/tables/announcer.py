"""Tells the rest of the bot that a table has ended, after its commit."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable

from bot.tables.manager import TableListener
from bot.tables.table import Table
from data.db.connection import StoreError

log = logging.getLogger(__name__)

Follower = Callable[[Table], Awaitable[object]]
"""Catches up from its own stored cursor, since after a failure or a kill it is told again."""


class Announcer:
    """It wraps the listener, and keeps an ended table's row until all have followed."""

    def __init__(
        self, listener: TableListener, followers: Callable[[], Iterable[Follower]]
    ) -> None:
        self._listener, self._followers = listener, followers
        self._announced: dict[int, tuple[Table, asyncio.Task[bool]]] = {}

    async def follow(self, table: Table) -> None:
        self._announce(table)
        await self._listener.follow(table)

    def show(self, table: Table) -> None:
        self._announce(table)
        self._listener.show(table)

    def release(self, table_id: int) -> bool:
        if table_id in self._announced:
            table, task = self._announced[table_id]
            if not task.done():
                return False
            if not task.result():
                self._announce(table)
                return False
        if not self._listener.release(table_id):
            return False
        self._announced.pop(table_id, None)
        return True

    async def followed(self, table_id: int) -> None:
        """Wait until the followers have had their turn, so that a result is drawn once, whole."""
        if table_id in self._announced:
            await asyncio.wait([self._announced[table_id][1]])

    async def close(self) -> None:
        tasks = [task for _, task in self._announced.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._announced.clear()

    def _announce(self, table: Table) -> None:
        if not table.is_open:
            self._announced[table.id] = table, asyncio.create_task(self._tell(table))

    async def _tell(self, table: Table) -> bool:
        """False if it is worth trying again."""
        is_done = True
        for follower in self._followers():
            try:
                await follower(table)
            except StoreError as error:
                log.warning("Table %d is not counted yet, and will be: %s", table.id, error)
                is_done = False
            except Exception:
                log.exception("Table %d could not be counted", table.id)
        return is_done
