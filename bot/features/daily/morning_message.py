"""Sending a morning post, and finding out whether an earlier try arrived."""

import asyncio
import logging
import time
from datetime import UTC, datetime

import discord

from bot.discord.denial import Denial
from bot.discord.faults import FAILURES, Fault, describe, fault_of
from bot.discord.layout import Layout, first_custom_id
from bot.discord.reply import PATIENCE
from bot.discord.sending import send_once
from bot.features.daily.boards import Summary
from bot.features.daily.mornings import Sent
from bot.features.daily.post_screens import morning_custom_ids, morning_screen
from bot.i18n import translator
from bot.runtime.clock import MINUTE
from bot.runtime.rate_limiter import RateLimiter
from data.mornings import Morning

log = logging.getLogger(__name__)

LOOKED_AT = 300
"""The most messages, from a minute before the first try, that are searched for it."""


class MorningPoster:
    def __init__(self, client: discord.Client, limiter: RateLimiter) -> None:
        self._client, self._limiter = client, limiter
        self._denials: dict[int, Denial] = {}

    def reaches(self, morning: Morning) -> bool:
        guild, denial = (
            self._client.get_guild(morning.scope_id),
            self._denials.get(morning.channel_id),
        )
        return (
            guild is not None
            and not guild.unavailable
            and not (denial and time.monotonic() < denial.until)
        )

    def admitted(self, channel_id: int) -> None:
        """There is reason to try a channel that was denied us."""
        self._denials.pop(channel_id, None)

    async def send(self, morning: Morning, summary: Summary, look_first: bool) -> Sent:
        try:
            if not look_first or await self._is_missing(morning):
                await self._send(morning, summary)
        except FAILURES as error:
            fault = fault_of(error)
            level = logging.ERROR if fault is Fault.REJECTED else logging.INFO
            log.log(level, "Server %d's morning post failed: %s", morning.scope_id, describe(error))
            if fault is Fault.FORBIDDEN:
                self._denials.setdefault(morning.channel_id, Denial()).note(time.monotonic())
                return Sent.DENIED
            outcomes = {Fault.PASSING: Sent.PERHAPS, Fault.CHANNEL_GONE: Sent.CHANNEL_GONE}
            return outcomes.get(fault, Sent.DONE)
        self.admitted(morning.channel_id)
        return Sent.DONE

    async def _send(self, morning: Morning, summary: Summary, with_names: bool = True) -> None:
        channel = self._client.get_partial_messageable(morning.channel_id)
        view = Layout(morning_screen(summary, translator(morning.language), with_names))
        secret, occasion = str(morning.scope_id), f"morning/{morning.day}/{with_names}"
        nobody = discord.AllowedMentions.none()
        await self._limiter.enter()
        try:
            await send_once(channel, secret, occasion, view=view, allowed_mentions=nobody)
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
        async with asyncio.timeout(PATIENCE):
            async for message in channel.history(after=since, limit=LOOKED_AT):
                is_ours = message.author == self._client.user
                if is_ours and first_custom_id(message) in morning_custom_ids(morning.day).values():
                    return False
                seen += 1
        return seen < LOOKED_AT
