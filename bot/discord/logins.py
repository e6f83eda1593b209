"""Discord allows a bot some 1,000 gateway logins a day, and resets the token at the next one."""

import asyncio
import logging
from contextlib import suppress
from datetime import timedelta

import discord

from bot.discord.faults import FAILURES
from bot.discord.internals import gateway_of
from bot.discord.probe import ANSWER_WITHIN

log = logging.getLogger(__name__)

RESERVE = 50
"""What a start leaves, so that a crash loop cannot spend what running shards need to reconnect."""
LAST = 10
"""What even they leave, since several processes may log in at once."""
LEAST_WAIT = 5


class OutOfLogins(Exception):
    """The bot must start again, and wait there: discord.py gives a reconnect only a minute."""


class Logins:
    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client = client
        self.is_waiting = False

    async def wait_for_enough(self) -> tuple[str, int]:
        """For all of our shards. Returns the gateway, and how many may log in at once."""
        while True:
            recommended, gateway, limits = await gateway_of(self._client)
            needed = len(self._client.shard_ids or ()) or recommended
            self.is_waiting = limits["remaining"] - needed < RESERVE
            if not self.is_waiting:
                return gateway, limits["max_concurrency"]
            seconds = limits["reset_after"] // 1000 + LEAST_WAIT
            log.warning(
                "Only %d of the day's %d logins are left, and Discord resets the token of a bot "
                "that runs out. Waiting %s (h:mm:ss) for more. Look for what keeps restarting it.",
                limits["remaining"],
                limits["total"],
                timedelta(seconds=seconds),
            )
            await asyncio.sleep(seconds)

    async def require_one(self) -> None:
        """For a shard that has lost its session."""
        with suppress(*FAILURES):
            async with asyncio.timeout(ANSWER_WITHIN):
                _, _, limits = await gateway_of(self._client)
            if limits["remaining"] <= LAST:
                raise OutOfLogins
