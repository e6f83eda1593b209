"""A shard's clocks run while both its gateway and the database are there."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

from bot.tables.manager import Manager
from data.database import StoreError
from data.shards import Shards

log = logging.getLogger(__name__)


class Uptime:
    def __init__(self, manager: Manager, sweep: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self._manager, self._sweep = manager, sweep
        self.connected: set[Shards] = set()
        self.has_database = True
        self._turn = asyncio.Lock()
        self._resuming: asyncio.Task[None] | None = None

    async def shard_connected(self, shard: Shards) -> None:
        self.connected.add(shard)
        await self._resume()

    def shard_lost(self, shard: Shards) -> None:
        self.connected.discard(shard)
        self._manager.stop_clocks(shard)

    def database_changed(self, lost_for: float | None) -> None:
        """`lost_for` is the seconds since it last answered, or None once it is back."""
        self.has_database = lost_for is None
        if lost_for is None:
            self._resuming = asyncio.create_task(self._resume())
        else:
            self._manager.stop_clocks(ago=lost_for)

    async def sweep(self) -> None:
        """Start the clocks that may run, and then see to the tables."""
        async with self._turn:
            for shard in sorted(self.connected):
                await self._manager.start_clocks(shard)
                if shard not in self.connected or not self.has_database:
                    self._manager.stop_clocks(shard)
            if self.connected:
                await self._sweep()

    async def _resume(self) -> None:
        try:
            await self.sweep()
        except StoreError as error:
            log.warning("The clocks could not start yet, and will at the next sweep: %s", error)

    def close(self) -> None:
        self.connected.clear()
        if self._resuming:
            self._resuming.cancel()
