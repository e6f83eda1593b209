"""Whether someone is in a server, and what they may do. Without an intent, only asking tells."""

import asyncio
from contextlib import suppress

import discord
from cachetools import TTLCache

from bot.discord.faults import FAILURES
from bot.discord.internals import look_up_member
from bot.discord.reply import REQUEST_TIMEOUT
from bot.runtime.clock import MINUTE, Clock
from bot.runtime.rate_limiter import RateLimiter
from data import scopes

KEPT_FOR = 5 * MINUTE
LONGEST_WAIT = 3
"""Seconds. A press waits for the answer."""
_UNKNOWN_MEMBER = 10007


class Membership:
    def __init__(self, client: discord.Client, clock: Clock, limiter: RateLimiter) -> None:
        self._client, self._limiter = client, limiter
        self._answers = TTLCache[tuple[int, int], bool](10_000, KEPT_FOR, clock.now)

    async def has_left(self, scope_id: int, user_id: int) -> bool:
        """Only if Discord says so: a fault locks nobody out. Of a chat it cannot be asked."""
        if (guild_id := scopes.server_of(scope_id)) is None:
            return False
        if (known := self._answers.get((guild_id, user_id))) is not None:
            return known
        await self._limiter.enter()
        has_left = False
        try:
            async with asyncio.timeout(LONGEST_WAIT):
                await look_up_member(self._client, guild_id, user_id)
        except FAILURES as error:
            if not (isinstance(error, discord.NotFound) and error.code == _UNKNOWN_MEMBER):
                return False
            has_left = True
        self._answers[guild_id, user_id] = has_left
        return has_left

    async def permissions(
        self, channel: discord.abc.GuildChannel | discord.Thread, user_id: int
    ) -> discord.Permissions | None:
        """None for someone who has left. It is asked afresh, and a fault is raised."""
        await self._limiter.enter()
        with suppress(discord.NotFound):
            async with asyncio.timeout(REQUEST_TIMEOUT):
                return channel.permissions_for(await channel.guild.fetch_member(user_id))
        return None
