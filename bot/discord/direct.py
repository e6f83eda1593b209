"""Direct messages, for those who have asked. Whoever cannot be reached is left to the caller."""

import asyncio
import logging
from contextlib import suppress

import discord
from cachetools import LRUCache

from bot.discord.faults import FAILURES, Fault, describe, fault_of
from bot.discord.layout import Plain
from bot.discord.outbox import Outbox
from bot.discord.reply import REQUEST_TIMEOUT
from bot.runtime.clock import DAY, MINUTE, Clock
from bot.runtime.rate_limiter import RateLimiter
from bot.ui.screen import Screen

log = logging.getLogger(__name__)

REMEMBERED = 20_000
OPENING_TOO_FAST = 40003


class DirectMessages:
    def __init__(
        self, client: discord.Client, clock: Clock, outbox: Outbox, limiter: RateLimiter
    ) -> None:
        self._client, self._clock, self._outbox, self._limiter = client, clock, outbox, limiter
        self._channels = LRUCache[int, int](REMEMBERED)
        self._not_before = LRUCache[int, float](REMEMBERED)
        """By user. Each refusal counts towards a ban."""

    def try_again(self, user_id: int) -> None:
        self._not_before.pop(user_id, None)

    async def send(
        self, user_id: int, secret: str, occasion: str, screen: Screen
    ) -> tuple[int, int] | None:
        """The ids of its channel and of this occasion's one message; None if it did not go."""
        if self._clock.now() < self._not_before.get(user_id, 0):
            return None
        view = Plain(screen)
        try:
            channel_id = await self._open(user_id)
            await self._limiter.enter()
            message_id = await self._outbox.post(
                channel_id, secret, f"{occasion}/{user_id}", (), content=view.content, view=view
            )
        except FAILURES as error:
            log.info("A direct message did not go: %s", describe(error))
            is_hasty = getattr(error, "code", 0) == OPENING_TOO_FAST
            passes = is_hasty or fault_of(error) is Fault.PASSING
            self._not_before[user_id] = self._clock.now() + (MINUTE if passes else DAY)
            self._channels.pop(user_id, None)
            return None
        return channel_id, message_id or 0

    async def delete(self, channel_id: int, message_id: int) -> None:
        """It is tried once: one that stays does no harm."""
        message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        await self._limiter.enter()
        with suppress(*FAILURES):
            async with asyncio.timeout(REQUEST_TIMEOUT):
                await message.delete()

    async def _open(self, user_id: int) -> int:
        if user_id not in self._channels:
            await self._limiter.enter()
            async with asyncio.timeout(REQUEST_TIMEOUT):
                self._channels[user_id] = (await self._client.create_dm(discord.Object(user_id))).id
        return self._channels[user_id]
