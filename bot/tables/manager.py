"""Holds the live tables. Every change goes one way: lock, draft, commit, swap in, tell.

Only drafts have the seed. What it returns or tells of has none, so that no screen can show one.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from bot.i18n.refusal import Refusal
from bot.runtime.clock import HOUR, MINUTE, Clock
from bot.tables import saving, schedule, seating
from bot.tables.actions import Change, ScheduledActions
from bot.tables.clocks import Clocks
from bot.tables.schedule import Task
from bot.tables.table import Closure, Table
from data import scopes
from data.db.connection import StoreError
from data.db.shards import Shards
from data.tables import OnInsert, TableStore
from engine.record import Step

log = logging.getLogger(__name__)

SWEEP = MINUTE
"""How often `sweep` is to be called."""
KEPT_IN_MEMORY = 15 * MINUTE
NEGLIGIBLE_DOWNTIME = 2.0
RETRY = 5.0
ATTEMPTS = 3


class TableListener(Protocol):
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
    is_in_doubt: bool = False
    """Its last commit failed, perhaps only in that the answer was lost."""


@dataclass
class Manager:
    _store: TableStore
    _clock: Clock
    _actions: ScheduledActions
    _listener: TableListener
    _check_clocks: Callable[[int], Awaitable[None]]
    """Asked before a scope's table runs out of time. It may stop the clocks."""
    _live: dict[int, _Live] = field(default_factory=dict, repr=False)
    _loading: asyncio.Lock = field(default_factory=asyncio.Lock)
    _clocks: Clocks = field(default_factory=Clocks)
    _has_swept = False

    @property
    def live_tables(self) -> int:
        return sum(live.table.is_open for live in self._live.values())

    def times_out_by(self, moment: float, shards: Shards) -> bool:
        """Whether someone there will have lost their turn by then, unless they move."""
        tables = (live.table for live in self._live_in(shards))
        actions = (
            self._actions.next(each) for each in tables if self._clocks.run_in(each.scope_id)
        )
        return any(
            action and action.task is Task.TIME_OUT and action.at <= moment for action in actions
        )

    async def add(self, table: Table, steps: list[Step], on_insert: OnInsert | None) -> Table:
        table.id = await self._store.insert(
            saving.to_row(table), steps, saving.users(table), on_insert
        )
        # A person's scope would give their id away.
        where = f"server {table.scope_id}" if scopes.server_of(table.scope_id) else "a DM or chat"
        log.info("Table %d opened: %s in %s", table.id, table.setup.game, where)
        return await self.get(table.id)

    async def get(self, table_id: int) -> Table:
        return (await self._wake(table_id)).table.without_seed()

    async def change(self, table_id: int, change: Change) -> Table:
        live = await self._wake(table_id)
        async with live.lock:
            if live.is_in_doubt:
                await self._settle(live)
            draft = live.table.draft()
            steps = change(draft) or []
            if not steps and _same(draft, live.table):
                return live.table.without_seed()
            if not live.table.is_open:
                raise Refusal("refused-table-over")
            live.is_in_doubt = True
            await saving.commit(self._store, live.table, draft, steps, self._clock.now())
            live.is_in_doubt = False
            self._swap_in(live, draft)
            return draft.without_seed()

    def _swap_in(self, live: _Live, table: Table) -> None:
        live.table = table
        if not table.is_open:
            log.info("Table %d ended: %s", table.id, table.closure or table.phase)
        self._listener.show(table.without_seed())
        self._drive(live)

    async def _settle(self, live: _Live) -> None:
        row = await self._store.load_settled(live.table.id)
        live.is_in_doubt = False
        if row and row.version > live.table.version:
            self._swap_in(live, saving.from_row(row))

    async def close(self, table_id: int, closure: Closure) -> Table:
        return await self.change(table_id, lambda table: table.close(closure))

    async def _wake(self, table_id: int) -> _Live:
        if table_id not in self._live:
            async with self._loading:
                if table_id not in self._live:
                    table = await self._load(table_id)
                    await self._listener.follow(table.without_seed())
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
            table = saving.from_row(row)
        except saving.GameGone as game:
            if row.is_open:
                log.warning("Table %d is set aside until %s is installed again", table_id, game)
            await self._store.set_aside(table_id)
            raise Refusal("refused-not-installed") from None
        except saving.DamagedTable as error:
            if row.is_open:
                log.error("Table %d cannot be read (%s), and is set aside", table_id, error)
            await self._store.set_aside(table_id)
            raise Refusal("refused-unreadable") from None
        return await self._reopen(table) if table.is_open and not row.is_open else table

    async def _reopen(self, table: Table) -> Table:
        """It was set aside by a fault that has been mended. Nobody could play meanwhile."""
        table = table.draft()
        seating.restart_wait(table, self._clock.now())
        await self._store.take_back(table.id)
        await self._store.save(saving.to_row(table), [], saving.users(table))
        log.info("Table %d can be read again, and goes on", table.id)
        return table

    def _may_do(self, table: Table, action: schedule.ScheduledAction) -> bool:
        return action.task is Task.PLAY or self._clocks.run_in(table.scope_id)

    def _drive(self, live: _Live) -> None:
        """Replace the task that waits for the table's next action. Never call it in mid-commit."""
        if live.driver and live.driver is not asyncio.current_task():
            live.driver.cancel()
        live.driver = None
        action = self._actions.next(live.table)
        if action and self._may_do(live.table, action):
            live.driver = asyncio.create_task(self._serve(live.table, action))

    async def _serve(self, table: Table, action: schedule.ScheduledAction) -> None:
        failures = 0
        while True:
            try:
                if failures >= ATTEMPTS:
                    await self.close(table.id, Closure.BROKEN)
                    return
                change = await self._actions.prepare(table, action)
                await self._clock.sleep_until(action.at)
                if action.task not in (Task.PLAY, Task.REST):
                    await self._check_clocks(table.scope_id)
                if self._may_do(table, action):
                    await self.change(table.id, partial(self._unless_changed, table, change))
                return
            except StoreError as error:
                log.warning("Table %d could not be saved, and will try again: %s", table.id, error)
                if action.task is Task.TIME_OUT:
                    # Their own move may have been refused for the same cause.
                    action = action._replace(task=Task.WAIT_AGAIN)
            except Exception:
                log.exception("Table %d could not go on", table.id)
                failures += 1
            await self._clock.sleep(RETRY)

    def _unless_changed(self, table: Table, change: Change, draft: Table) -> list[Step] | None:
        """A try that seemed to fail may have been committed after all."""
        return change(draft) if self._live[table.id].table is table else None

    def stop_clocks(self, shards: Shards | None = None, ago: float = 0) -> None:
        """Nobody's time runs while they cannot play. By default in all of our shards."""
        self._clocks.stop(shards, self._clock.now() - ago)

    async def start_clocks(self, shard: Shards) -> None:
        """Give back the time since a shard's clocks stopped, in this process or in the last one."""
        if shard in self._clocks.running:
            return
        now, stopped_at = self._clock.now(), self._clocks.stopped_at
        downtime = now - (stopped_at.get(shard) or await self._store.last_seen(shard) or now)
        await self._give_back(downtime, now, shard)
        self._clocks.start(shard, downtime, now)
        await self._drive_all(shard)

    @property
    def stopped_servers(self) -> list[int]:
        return list(self._clocks.servers_stopped_at)

    def stop_server(self, server_id: int) -> None:
        self._clocks.servers_stopped_at.setdefault(server_id, self._clock.now())

    async def repay_server(self, server_id: int, start: bool) -> None:
        """Give a stopped server its time so far, which a later process would not know of."""
        now, stopped_at = self._clock.now(), self._clocks.servers_stopped_at
        if self._clocks.shard_runs(server_id):
            await self._give_back(now - stopped_at[server_id], now, server_id)
            stopped_at[server_id] = now
            if start:
                del stopped_at[server_id]
                await self._drive_all(server_id)

    async def _give_back(self, downtime: float, now: float, where: Shards | int) -> None:
        def extend(table: Table) -> None:
            if table.is_open:
                table.since = max(table.since, min(table.since + downtime, now))

        if downtime > NEGLIGIBLE_DOWNTIME:
            async with self._loading:
                awake = self._live_in(where)
                await self._store.extend(downtime, now, now + HOUR, where)
            await asyncio.gather(*(self.change(live.table.id, extend) for live in awake))

    async def _drive_all(self, where: Shards | int) -> None:
        for live in self._live_in(where):
            async with live.lock:
                self._drive(live)

    def _live_in(self, where: Shards | int) -> list[_Live]:
        """In some shards, or in one server."""
        has = where.has if isinstance(where, Shards) else where.__eq__
        return [live for live in self._live.values() if has(live.table.scope_id)]

    async def sweep(self) -> None:
        """Let idle and ended tables leave memory, and wake those that will soon be due."""
        now = self._clock.now()
        horizon, ended = now + 2 * SWEEP, []
        for table_id, live in list(self._live.items()):
            action = self._actions.next(live.table)
            is_cold = live.touched < now - KEPT_IN_MEMORY
            idle = action is None or (action.at > horizon and is_cold)
            if idle and not live.lock.locked() and self._listener.release(table_id):
                del self._live[table_id]
                if live.driver:
                    live.driver.cancel()
                if action is None:
                    ended.append(table_id)
        if ended:
            async with self._loading:
                await self._store.delete(ended)
        await self._note_clocks()
        if not self._has_swept:
            # This version may be able to read what an earlier one could not.
            await self._store.take_back()
            self._has_swept = True
        for table_id in await self._store.needing_attention(horizon, now - KEPT_IN_MEMORY):
            if table_id not in self._live:
                with suppress(Refusal):
                    await self._wake(table_id)

    async def shut_down(self) -> None:
        """Wait for commits under way, and make no more moves."""
        with suppress(StoreError):
            for server_id in self.stopped_servers:
                await self.repay_server(server_id, start=False)
        for live in list(self._live.values()):
            # The locks are kept, so that a late press changes nothing.
            await live.lock.acquire()
            if live.driver:
                live.driver.cancel()
        with suppress(StoreError):
            await self._note_clocks()

    async def _note_clocks(self) -> None:
        if running := list(self._clocks.running):
            await self._store.set_last_seen(self._clock.now(), running)


def _same(draft: Table, table: Table) -> bool:
    return replace(draft, version=table.version) == table
