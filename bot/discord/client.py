"""A sharded client that keeps within Discord's limits, and acts only while it owns its shards."""

import asyncio
from contextlib import suppress
from typing import Any

import aiohttp

from bot.discord.internals import ShardedBot, cancel_listeners
from bot.discord.limits import Cooldowns
from bot.discord.logins import Logins
from data.db.connection import StoreError
from data.db.database import Database


class Client(ShardedBot):
    def __init__(self, database: Database, gateway_url: str | None, **options: Any) -> None:
        self.trace: aiohttp.TraceConfig = options.setdefault("http_trace", aiohttp.TraceConfig())
        super().__init__(gateway_url, **options)
        self.logins = Logins(self)
        self._locks = database.locks
        self._identifies_at_once = 1
        self.trace.on_request_start.append(self._confirm_shards)

    async def _confirm_shards(self, *_: object) -> None:
        """A process that wakes from a freeze must not draw stale tables over its successor's."""
        try:
            if self._locks:
                await self._locks.confirm()
        except StoreError as error:
            raise ConnectionError(str(error)) from None

    async def login(self, token: str) -> None:
        # Only now, so that whoever else traces requests sees each 429 before it is raised.
        Cooldowns(self.trace)
        await super().login(token)

    async def find_gateway(self) -> str:
        gateway, self._identifies_at_once = await self.logins.wait_for_enough()
        return gateway

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if shard_id in self.shards:
            await self.logins.require_one()
        if self._locks:
            with suppress(StoreError):
                bucket = (shard_id or 0) % self._identifies_at_once
                await asyncio.sleep(await self._locks.identify_wait(bucket))
                return
        await super().before_identify_hook(shard_id, initial=initial)

    async def close(self) -> None:
        # A press that is still being answered would find the HTTP session closed.
        cancel_listeners()
        await super().close()
