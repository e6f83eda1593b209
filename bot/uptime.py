"""A clock runs only while its players can play.

A shard's time counts only between two checks, close together, at which Discord and the database
both answered. Whatever else passes is given back, whether the network, a rate limit or a sleeping
machine took it. Being told of a loss only stops the clocks sooner.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from bot.clock import Clock
from bot.contact import ANSWER_WITHIN
from bot.tables.manager import Manager
from data.database import StoreError
from data.shards import Shards

log = logging.getLogger(__name__)

CHECK_EVERY = 5
LEAST_REST = 1
"""Between two checks. A gateway takes 120 frames a minute."""
LONGEST_GAP = CHECK_EVERY + ANSWER_WITHIN + 1

Ask = Callable[[int], Awaitable[bool]]
"""As `Contact.answers`."""


class _Watch:
    """The checks of one shard."""

    def __init__(self, now: float) -> None:
        self.heard_at = now
        self.is_wanted = asyncio.Event()
        self.next_is_over = asyncio.Event()
        self.task: asyncio.Task[None]


class Uptime:
    def __init__(
        self,
        manager: Manager,
        clock: Clock,
        sweep: Callable[[], Coroutine[Any, Any, None]],
        unavailable: Callable[[], set[int]],
    ) -> None:
        """`unavailable` gives the servers that Discord says are in an outage."""
        self._manager, self._clock = manager, clock
        self._sweep, self._unavailable = sweep, unavailable
        self.connected: set[Shards] = set()
        self.silent: set[Shards] = set()
        """Those that failed their last check."""
        self.has_database = True
        self._watches: dict[Shards, _Watch] = {}
        self._turn = asyncio.Lock()
        self._resuming: set[asyncio.Task[None]] = set()
        manager.check_clocks = self._check_now

    def can_play(self, shard: Shards) -> bool:
        return shard in self.connected and shard not in self.silent and self.has_database

    def watch(self, shard: Shards, ask: Ask) -> None:
        """Check this shard from now on."""
        if shard not in self._watches:
            watch = self._watches[shard] = _Watch(self._clock.now())
            watch.task = asyncio.create_task(self._keep_checking(shard, watch, ask))

    async def shard_connected(self, shard: Shards) -> None:
        self.connected.add(shard)
        if watch := self._watches.get(shard):
            watch.heard_at = self._clock.now()
            watch.is_wanted.set()
        await self._resume()

    def shard_lost(self, shard: Shards) -> None:
        self.connected.discard(shard)
        self._stop(shard)

    def database_changed(self, lost_for: float | None) -> None:
        """`lost_for` is the seconds since it last answered, or None once it is back."""
        self.has_database = lost_for is None
        if lost_for is None:
            self._resume_soon()
        else:
            self._manager.stop_clocks(ago=lost_for)

    def server_changed(self, guild_id: int, is_available: bool) -> None:
        if not is_available:
            self._manager.stop_server(guild_id)
        elif guild_id in self._manager.stopped_servers:
            self._resume_soon()

    async def _keep_checking(self, shard: Shards, watch: _Watch, ask: Ask) -> None:
        while True:
            await asyncio.sleep(LEAST_REST)
            with suppress(TimeoutError):
                async with asyncio.timeout(CHECK_EVERY - LEAST_REST):
                    await watch.is_wanted.wait()
            watch.is_wanted.clear()
            is_over, watch.next_is_over = watch.next_is_over, asyncio.Event()
            try:
                if shard in self.connected:
                    await self._check(shard, watch, ask)
            except Exception:
                log.exception("Shard %s could not be checked", shard)
            is_over.set()

    async def _check(self, shard: Shards, watch: _Watch, ask: Ask) -> None:
        was_silent = shard in self.silent
        is_idle = not (was_silent or self._manager.live_tables)
        answered = is_idle or await ask(shard.ids[0])
        gap = self._clock.now() - watch.heard_at
        if not answered:
            if not was_silent and shard in self.connected:
                log.warning("Shard %s gets no answer from Discord, so its clocks stop", shard)
            self.silent.add(shard)
            self._stop(shard)
            return
        if was_silent or gap > LONGEST_GAP:
            log.info("Shard %s is in touch again, and its clocks get the time back", shard)
            self.silent.discard(shard)
            self._stop(shard)
            self._resume_soon()
        watch.heard_at = self._clock.now()

    async def _check_now(self, guild_id: int) -> None:
        for shard, watch in list(self._watches.items()):
            if shard.has(guild_id):
                watch.is_wanted.set()
                await watch.next_is_over.wait()

    def _stop(self, shard: Shards) -> None:
        watch = self._watches.get(shard)
        self._manager.stop_clocks(shard, self._clock.now() - watch.heard_at if watch else 0)

    async def sweep(self) -> None:
        """Start the clocks that may run, and then see to the tables."""
        async with self._turn:
            for guild_id in self._unavailable():
                self._manager.stop_server(guild_id)
            for shard in sorted(filter(self.can_play, self.connected)):
                await self._manager.start_clocks(shard)
                if not self.can_play(shard):
                    self._manager.stop_clocks(shard)
            for guild_id in self._manager.stopped_servers:
                await self._manager.repay_server(guild_id, guild_id not in self._unavailable())
            if self.connected:
                await self._sweep()

    def _resume_soon(self) -> None:
        self._resuming.add(task := asyncio.create_task(self._resume()))
        task.add_done_callback(self._resuming.discard)

    async def _resume(self) -> None:
        try:
            await self.sweep()
        except StoreError as error:
            log.warning("The clocks could not start yet, and will at the next sweep: %s", error)

    def close(self) -> None:
        self.connected.clear()
        for task in (*self._resuming, *(watch.task for watch in self._watches.values())):
            task.cancel()
