"""A clock runs only while its players can play.

A shard's time counts only between two checks, close together, that it passed. Whatever else passes
is given back, whether the network, a rate limit or a sleeping machine took it. A check asks Discord
only if a turn is running out or contact is in doubt, so a loss is dated from the last sign of life.
"""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from bot.discord.probe import ANSWER_WITHIN, ConnectionProbe
from bot.runtime.clock import Clock
from bot.tables.manager import Manager
from data.db.connection import StoreError
from data.db.shards import Shards

log = logging.getLogger(__name__)

CHECK_EVERY = 5
LEAST_CHECK_GAP = 1
"""Between two checks. A gateway takes 120 frames a minute."""
LONGEST_GAP = CHECK_EVERY + ANSWER_WITHIN + 1
LAST_SECONDS = 20
"""The seconds of a turn in which Discord is asked."""
LONGEST_SILENCE = 65
"""By then discord.py has given up on a gateway that sends nothing."""


class _ShardChecks:
    """The checks of one shard."""

    def __init__(self, now: float) -> None:
        self.checked_at = self.heard_at = now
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
        self._watches: dict[Shards, _ShardChecks] = {}
        self._turn = asyncio.Lock()
        self._resuming: set[asyncio.Task[None]] = set()

    def can_play(self, shard: Shards) -> bool:
        return shard in self.connected and shard not in self.silent and self.has_database

    def watch(self, shard: Shards, contact: ConnectionProbe) -> None:
        """Check this shard from now on."""
        if shard not in self._watches:
            watch = self._watches[shard] = _ShardChecks(self._clock.now())
            watch.task = asyncio.create_task(self._keep_checking(shard, watch, contact))

    def heard_from(self, scope_id: int, at: float) -> None:
        """A command or press that was made then has reached us."""
        for shard, watch in self._watches.items():
            if shard.has(scope_id):
                watch.heard_at = max(watch.heard_at, at)

    async def shard_connected(self, shard: Shards) -> None:
        self.connected.add(shard)
        if watch := self._watches.get(shard):
            watch.checked_at = watch.heard_at = self._clock.now()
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

    def server_changed(self, server_id: int, is_available: bool) -> None:
        if not is_available:
            self._manager.stop_server(server_id)
        elif server_id in self._manager.stopped_servers:
            self._resume_soon()

    async def _keep_checking(
        self, shard: Shards, watch: _ShardChecks, contact: ConnectionProbe
    ) -> None:
        while True:
            await asyncio.sleep(LEAST_CHECK_GAP)
            with suppress(TimeoutError):
                async with asyncio.timeout(CHECK_EVERY - LEAST_CHECK_GAP):
                    await watch.is_wanted.wait()
            is_wanted = watch.is_wanted.is_set()
            watch.is_wanted.clear()
            is_over, watch.next_is_over = watch.next_is_over, asyncio.Event()
            try:
                if shard in self.connected:
                    await self._check(shard, watch, contact, is_wanted)
            except Exception:
                log.exception("Shard %s could not be checked", shard)
            is_over.set()

    async def _check(
        self, shard: Shards, watch: _ShardChecks, contact: ConnectionProbe, is_wanted: bool
    ) -> None:
        was_silent = shard in self.silent
        asks = (
            was_silent
            or ((is_wanted or contact.is_in_doubt) and self._manager.live_tables > 0)
            or self._manager.times_out_by(self._clock.now() + LAST_SECONDS, shard)
        )
        if asks and not await contact.answers(shard.ids[0]):
            if not was_silent and shard in self.connected:
                log.warning("Shard %s gets no answer from Discord, so its clocks stop", shard)
            self.silent.add(shard)
            self._stop(shard)
            return
        now = self._clock.now()
        if was_silent or now - watch.checked_at > LONGEST_GAP:
            log.info("Shard %s is in touch again, and its clocks get the time back", shard)
            self.silent.discard(shard)
            self._manager.stop_clocks(shard, now - watch.checked_at)
            self._resume_soon()
        watch.checked_at = now
        if asks:
            watch.heard_at = now

    async def check_now(self, scope_id: int) -> None:
        for shard, watch in list(self._watches.items()):
            if shard.has(scope_id):
                watch.is_wanted.set()
                await watch.next_is_over.wait()

    def _stop(self, shard: Shards) -> None:
        since = now = self._clock.now()
        if watch := self._watches.get(shard):
            since = min(watch.checked_at, max(watch.heard_at, now - LONGEST_SILENCE))
        self._manager.stop_clocks(shard, now - since)

    async def sweep(self) -> None:
        """Start the clocks that may run, and then see to the tables."""
        async with self._turn:
            for server_id in self._unavailable():
                self._manager.stop_server(server_id)
            for shard in sorted(filter(self.can_play, self.connected)):
                await self._manager.start_clocks(shard)
                if not self.can_play(shard):
                    self._manager.stop_clocks(shard)
            for server_id in self._manager.stopped_servers:
                await self._manager.repay_server(server_id, server_id not in self._unavailable())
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
