"""Sending a morning post, and finding out whether an earlier try arrived."""

import asyncio
import logging
from datetime import UTC, datetime
from enum import Enum, auto

import discord

from bot.discord.delivery import DeliveryContext
from bot.discord.faults import FAILURES, Fault, describe, fault_of
from bot.discord.layout import Layout, first_custom_id
from bot.discord.outbox import Denial
from bot.discord.reply import REQUEST_TIMEOUT
from bot.features.daily.boards import Summary
from bot.features.daily.post_screens import morning_custom_ids, morning_screen
from bot.i18n import translator
from bot.runtime.clock import MINUTE
from data.mornings import Morning

log = logging.getLogger(__name__)

LOOKED_AT = 300
"""The most messages, from a minute before the first try, that are searched for it."""


class Sent(Enum):
    DONE = auto()
    """It is there, it was until someone deleted it, or it never can be."""
    PERHAPS = auto()
    DENIED = auto()
    """This try did not arrive, and a later one may."""
    CHANNEL_GONE = auto()


class MorningPoster:
    def __init__(self, delivery: DeliveryContext) -> None:
        self._client, self._now = delivery.client, delivery.clock.now
        self._outbox, self._limiter = delivery.outbox, delivery.channel_limiter

    def reaches(self, morning: Morning) -> bool:
        guild = self._client.get_guild(morning.scope_id)
        denial = self._outbox.denials.get(morning.channel_id, Denial())
        return guild is not None and not guild.unavailable and self._now() >= denial.until

    async def send(self, morning: Morning, summary: Summary, look_first: bool) -> Sent:
        """With `look_first`, only if the channel shows that an earlier try did not arrive."""
        denials, channel_id = self._outbox.denials, morning.channel_id
        try:
            if not look_first or await self._is_missing(morning):
                await self._send(morning, summary)
        except FAILURES as error:
            fault = fault_of(error)
            level = logging.ERROR if fault is Fault.REJECTED else logging.INFO
            log.log(level, "Server %d's morning post failed: %s", morning.scope_id, describe(error))
            if fault is Fault.FORBIDDEN:
                denials[channel_id] = denials.get(channel_id, Denial()).again(self._now())
                return Sent.DENIED
            outcomes = {Fault.PASSING: Sent.PERHAPS, Fault.CHANNEL_GONE: Sent.CHANNEL_GONE}
            return outcomes.get(fault, Sent.DONE)
        denials.pop(channel_id, None)
        return Sent.DONE

    async def _send(self, morning: Morning, summary: Summary, with_names: bool = True) -> None:
        view = Layout(morning_screen(summary, translator(morning.language), with_names))
        secret, occasion = str(morning.scope_id), f"morning/{morning.day}/{with_names}"
        try:
            async with self._outbox.turn(morning.channel_id):
                await self._limiter.enter()
                await self._outbox.post(morning.channel_id, secret, occasion, (), view=view)
        except discord.HTTPException as error:
            if fault_of(error) is not Fault.AUTOMOD or not with_names:
                raise
            await self._send(morning, summary, with_names=False)

    async def _is_missing(self, morning: Morning) -> bool:
        """False if we cannot tell: a post that is lost does less harm than one made twice."""
        channel = self._client.get_channel(morning.channel_id)
        if not isinstance(channel, discord.TextChannel) or morning.tried_at is None:
            return False
        # Without this permission Discord answers as if the channel were empty.
        if not channel.permissions_for(channel.guild.me).read_message_history:
            log.info("Server %d's morning post may not have arrived", morning.scope_id)
            return False
        since, seen = datetime.fromtimestamp(morning.tried_at - MINUTE, UTC), 0
        await self._limiter.enter()
        async with asyncio.timeout(REQUEST_TIMEOUT):
            async for message in channel.history(after=since, limit=LOOKED_AT):
                is_ours = message.author == self._client.user
                if is_ours and first_custom_id(message) in morning_custom_ids(morning.day).values():
                    return False
                seen += 1
        return seen < LOOKED_AT
