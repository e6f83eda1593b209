"""Holds the live tables. Every change goes one way: lock, draft, commit, swap in, tell."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Protocol

from msgspec.structs import replace

from bot.clock import HOUR, MINUTE, Clock
from bot.refusal import Refusal
from bot.tables import saving, schedule
from bot.tables.duties import Change, Duties
from bot.tables.schedule import Task
from bot.tables.table import Closure, Table
from data.database import StoreError
from data.tables import TableStore
from engine.record import Step

log = logging.getLogger(__name__)

SWEEP = MINUTE
"""How often `sweep` is to be called."""
KEEP_WARM = 15 * MINUTE
NEGLIGIBLE_DOWNTIME = 2.0
RETRY = 5.0
ATTEMPTS = 3


class Audience(Protocol):
    """Whoever shows tables to people."""

    async def follow(self, table: Table) -> None:
        """A table has come into memory."""

    def show(self, table: Table) -> None:
        """A change has been committed."""

    def release(self, table_id: int) -> bool:
        """Forget a table, unless something of it is still to be delivered."""


@dataclass
class _Live:
    table: Table
    touched: float
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    driver: asyncio.Task[None] | None = None


class Manager:
    def __init__(self, store: TableStore, clock: Clock, duties: Duties, audience: Audience) -> None:
        self._store, self._clock, self._duties, self._audience = store, clock, duties, audience
        self._live: dict[int, _Live] = {}
        self._loading = asyncio.Lock()
        self._clocks_run = False
        self._stopped_at: float | None = None

    @property
    def live_tables(self) -> int:
        return sum(live.table.is_open for live in self._live.values())

    async def add(self, table: Table, steps: list[Step]) -> Table:
        table.id = await self._store.insert(saving.to_row(table), steps)
        log.info("Table %d opened: %s in server %d", table.id, table.setup.game, table.guild_id)
        return await self.get(table.id)

    async def get(self, table_id: int) -> Table:
        return (await self._wake(table_id)).table

    async def change(self, table_id: int, change: Change) -> Table:
        live = await self._wake(table_id)
        async with live.lock:
            draft = live.table.draft()
            steps = change(draft) or []
            if not steps and _same(draft, live.table):
                return live.table
            if not live.table.is_open:
                raise Refusal("refused-table-over")
            await saving.commit(self._store, draft, steps, self._clock.now())
            live.table = draft
            if not draft.is_open:
                log.info("Table %d ended: %s", table_id, draft.closure or draft.phase)
            self._audience.show(draft)
            self._drive(live)
            return draft

    async def close(self, table_id: int, closure: Closure) -> Table:
        return await self.change(table_id, lambda table: table.close(closure))

    async def _wake(self, table_id: int) -> _Live:
        if table_id not in self._live:
            async with self._loading:
                if table_id not in self._live:
                    table = await self._load(table_id)
                    await self._audience.follow(table)
                    self._live[table_id] = _Live(table, self._clock.now())
                    self._drive(self._live[table_id])
        live = self._live[table_id]
        live.touched = self._clock.now()
        return live

    async def _load(self, table_id: int) -> Table:
        row = await self._store.load(table_id)
        if row is None:
            raise Refusal("refused-table-over")
        try:
            return saving.from_row(row)
        except saving.Unreadable as error:
            if row.is_open:
                log.error("Table %d cannot be read (%s), and is set aside", table_id, error)
            await self._store.set_aside(table_id)
            raise Refusal("refused-unreadable") from None

    def _drive(self, live: _Live) -> None:
        """Replace the task that waits for the table's next duty. Never call it in mid-commit."""
        if live.driver and live.driver is not asyncio.current_task():
            live.driver.cancel()
        duty = self._duties.next(live.table)
        due = duty and (self._clocks_run or duty.task is Task.PLAY)
        live.driver = asyncio.create_task(self._serve(live.table, duty)) if duty and due else None

    async def _serve(self, table: Table, duty: schedule.Duty) -> None:
        failures = 0
        while True:
            try:
                if failures >= ATTEMPTS:
                    await self.close(table.id, Closure.BROKEN)
                    return
                change = await self._duties.prepare(table, duty)
                await self._clock.sleep_until(duty.at)
                if self._clocks_run or duty.task is Task.PLAY:
                    await self.change(table.id, change)
                return
            except StoreError as error:
                log.warning("Table %d could not be saved, and will try again: %s", table.id, error)
                if duty.task is Task.TIME_OUT:
                    # Their own move may have been refused for the same cause.
                    duty = duty._replace(task=Task.WAIT_AGAIN)
            except Exception:
                log.exception("Table %d could not go on", table.id)
                failures += 1
            await self._clock.sleep(RETRY)

    def stop_clocks(self) -> None:
        """Nobody can press while we are cut off from Discord, so nobody's time runs."""
        if self._clocks_run:
            self._clocks_run, self._stopped_at = False, self._clock.now()

    async def start_clocks(self) -> None:
        """Give back the time since the clocks stopped, in this process or in the last one."""
        if self._clocks_run:
            return
        now = self._clock.now()
        downtime = now - (self._stopped_at or await self._store.last_seen() or now)

        def extend(table: Table) -> None:
            if table.is_open and downtime > NEGLIGIBLE_DOWNTIME:
                table.since = max(table.since, min(table.since + downtime, now))

        async with self._loading:
            awake = list(self._live)
            if downtime > NEGLIGIBLE_DOWNTIME:
                await self._store.extend(downtime, now, soon=now + HOUR)
            self._stopped_at = now
        await asyncio.gather(*(self.change(table_id, extend) for table_id in awake))
        self._clocks_run = True
        for live in list(self._live.values()):
            async with live.lock:
                self._drive(live)

    async def sweep(self) -> None:
        """Let idle and ended tables leave memory, and wake those that will soon be due."""
        now = self._clock.now()
        horizon, ended = now + 2 * SWEEP, []
        for table_id, live in list(self._live.items()):
            duty = self._duties.next(live.table)
            idle = duty is None or (duty.at > horizon and live.touched < now - KEEP_WARM)
            if idle and not live.lock.locked() and self._audience.release(table_id):
                del self._live[table_id]
                if live.driver:
                    live.driver.cancel()
                if duty is None:
                    ended.append(table_id)
        if ended:
            async with self._loading:
                await self._store.delete(ended)
        if self._clocks_run:
            await self._store.set_last_seen(now)
        for table_id in await self._store.needing_attention(horizon):
            if table_id not in self._live:
                with suppress(Refusal):
                    await self._wake(table_id)

    async def shut_down(self) -> None:
        """Wait for commits under way, and make no more moves."""
        for live in list(self._live.values()):
            # The locks are kept, so that a late press changes nothing.
            await live.lock.acquire()
            if live.driver:
                live.driver.cancel()
        if self._clocks_run:
            with suppress(StoreError):
                await self._store.set_last_seen(self._clock.now())


def _same(draft: Table, table: Table) -> bool:
    return replace(draft, version=table.version) == table
