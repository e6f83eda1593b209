"""Servers that remove the bot: their tables close, and after a grace period their data goes."""

import asyncio
import logging
from collections.abc import Callable

from bot.clock import DAY
from bot.services import Services
from data import erasure

log = logging.getLogger(__name__)

GRACE_DAYS = 30


class Departures:
    def __init__(self, services: Services, has_us: Callable[[int], bool]) -> None:
        """`has_us` says whether the bot is in a server now, reachable or not."""
        self._services, self._database, self._has_us = services, services.database, has_us
        self._turn = asyncio.Lock()

    async def note(self, guild_id: int) -> None:
        """Start or call off the grace period of a server that has just gone or come."""
        async with self._turn:
            await self._compare({guild_id})

    async def review(self) -> None:
        """Catch up with what happened unseen, and then erase the servers whose time is up."""
        async with self._turn:
            await self._compare(await erasure.servers_with_data(self._database))
        for guild_id, since in (await erasure.removals(self._database)).items():
            is_due = self._services.clock.now() >= since + GRACE_DAYS * DAY
            if is_due and not self._has_us(guild_id):
                await self._services.desk.close_unreachable(guild_id)
                await erasure.erase_server(self._database, guild_id)
                await self._database.empty_log()
                log.info("Server %d is erased", guild_id)

    async def _compare(self, guild_ids: set[int]) -> None:
        marked = await erasure.removals(self._database)
        if back := [each for each in guild_ids & marked.keys() if self._has_us(each)]:
            await erasure.mark_present(self._database, back)
        for guild_id in guild_ids - marked.keys():
            if not self._has_us(guild_id):
                await self._services.desk.close_unreachable(guild_id)
                await erasure.mark_removed(self._database, guild_id, self._services.clock.now())
                log.info("Server %d has removed us, and is erased in %d days", guild_id, GRACE_DAYS)
