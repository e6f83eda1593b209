"""Scopes that have given the bot up: their tables close, and in time their data goes."""

import asyncio
import logging
from collections.abc import Callable

from bot.runtime.clock import DAY, Clock
from bot.tables.service import TableService
from data.db import rewriting
from data.db.database import Database
from data.erased import ErasedList
from data.erasure import ErasureStore

log = logging.getLogger(__name__)

GRACE_DAYS = 30
SILENT_DAYS = 365


class RemovedServers:
    """It knows only those of this process's shards."""

    def __init__(
        self,
        database: Database,
        table_service: TableService,
        clock: Clock,
        has_us: Callable[[int], bool],
        erased: ErasedList,
    ) -> None:
        """`has_us` says whether the bot is in a server now, reachable or not."""
        self._database, self._store = database, ErasureStore(database)
        self._table_service, self._now, self._has_us = table_service, clock.now, has_us
        self._erased = erased
        self._turn = asyncio.Lock()

    async def note(self, server_id: int) -> None:
        """Start or call off the grace period of a server that has just gone or come."""
        async with self._turn:
            await self._compare({server_id})

    async def review(self) -> None:
        """Catch up with what happened unseen, and then erase the servers whose time is up."""
        async with self._turn:
            await self._compare(await self._store.servers_with_data())
        for server_id, since in (await self._store.removals()).items():
            is_due = self._now() >= since + GRACE_DAYS * DAY
            if is_due and not self._has_us(server_id):
                await self._table_service.close_unreachable(server_id)
                await self._erased.add("server", server_id)
                await self._store.erase_server(server_id)
                await rewriting.ask(self._database)
                log.info("Server %d is erased", server_id)

    async def erase_silent(self) -> None:
        """Nothing tells the bot that a DM or a chat has given it up, but for its silence.

        A restored backup needs no list of them: they are just as silent there.
        """
        silent = await self._store.silent_outside(since=self._now() - SILENT_DAYS * DAY)
        for scope_id in silent:
            await self._table_service.close_unreachable(scope_id)
            await self._store.erase_server(scope_id)
        if silent:
            await rewriting.ask(self._database)
            log.info("%d DMs or chats have fallen silent, and are erased", len(silent))

    async def _compare(self, server_ids: set[int]) -> None:
        marked = await self._store.removals()
        if back := [each for each in server_ids & marked.keys() if self._has_us(each)]:
            await self._store.mark_present(back)
        for server_id in server_ids - marked.keys():
            if not self._has_us(server_id):
                await self._table_service.close_unreachable(server_id)
                await self._store.mark_removed(server_id, self._now())
                log.info(
                    "Server %d has removed us, and is erased in %d days", server_id, GRACE_DAYS
                )
