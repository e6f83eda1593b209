"""What the running bot says of its own health, for `yozure health` to read."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.app.client import Yozure
from data.db import heartbeat
from data.db.connection import StoreError
from data.db.database import Database

_POLL_SECONDS = 0.25


def is_connected(bot: Yozure) -> bool:
    """Whether every shard of this process is in touch with both Discord and the database."""
    uptime, shards = bot.services.uptime, bot.shard_ids or range(bot.shard_count or 1)
    return all(uptime.can_play(bot.shard(each)) for each in shards)


@asynccontextmanager
async def heartbeats(bot: Yozure) -> AsyncIterator[None]:
    # At once, since a process that was killed has left its last one behind.
    await _beat(bot.services.database)
    task = asyncio.create_task(_keep_beating(bot))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
        await _beat(bot.services.database)


async def _keep_beating(bot: Yozure) -> None:
    said, said_at = (False, False), time.monotonic()
    while True:
        await asyncio.sleep(_POLL_SECONDS)
        state, now = (is_connected(bot), bot.logins.is_waiting), time.monotonic()
        if state != said or now > said_at + heartbeat.EVERY:
            said, said_at = state, now
            await _beat(bot.services.database, *state)


async def _beat(database: Database, is_connected: bool = False, is_waiting: bool = False) -> None:
    # One that cannot be written goes stale, which is the right answer.
    with suppress(StoreError, OSError):
        await heartbeat.write(database, is_connected, is_waiting)
