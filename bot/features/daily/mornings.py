"""The morning post: a server's results of yesterday, sent once whatever becomes of the process."""

import asyncio
import logging
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import discord

from bot.discord.delivery import DeliveryContext
from bot.discord.faults import FAILURES, Fault, describe, fault_of
from bot.discord.layout import Layout, first_custom_id
from bot.discord.outbox import Denial
from bot.discord.reply import REQUEST_TIMEOUT
from bot.features.daily.boards import DailyBoards, Summary, day_before
from bot.features.daily.post_screens import morning_custom_ids, morning_screen
from bot.i18n import translator
from bot.runtime.clock import MINUTE
from data.daily import GRACE, DailyStore
from data.mornings import Morning, MorningStore

log = logging.getLogger(__name__)

HOUR_OF_POST = 8
NONCE_LASTS = 2 * MINUTE
"""For so long, Discord turns a second try at a message into the first."""
LOOKED_AT = 300
"""The most messages, from a minute before the first try, that are searched for it."""


def last_due(now: float, time_zone: str) -> tuple[str, bool]:
    """The latest day whose post has come due, and whether that was today."""
    local = datetime.fromtimestamp(now, ZoneInfo(time_zone))
    yesterday = day_before(local.date().isoformat())
    return (yesterday, True) if local.hour >= HOUR_OF_POST else (day_before(yesterday), False)


class Mornings:
    def __init__(
        self, store: MorningStore, deals: DailyStore, boards: DailyBoards, delivery: DeliveryContext
    ) -> None:
        self.store, self._deals, self._boards = store, deals, boards
        self._client, self._now = delivery.client, delivery.clock.now
        self._outbox, self._limiter = delivery.outbox, delivery.channel_limiter

    async def start(self, scope_id: int, channel_id: int, language: str, time_zone: str) -> None:
        """From the next morning on."""
        day, _ = last_due(self._now(), time_zone)
        await self.store.start(scope_id, channel_id, language, day)

    async def post_due(self) -> None:
        for morning in await self.store.all():
            day, is_today = last_due(self._now(), morning.time_zone)
            is_owed = morning.day < day or (morning.day == day and morning.tried_at is not None)
            if is_owed and is_today and self._reaches(morning):
                await self._post(morning, day)

    def _reaches(self, morning: Morning) -> bool:
        guild = self._client.get_guild(morning.scope_id)
        denial = self._outbox.denials.get(morning.channel_id, Denial())
        return guild is not None and not guild.unavailable and self._now() >= denial.until

    async def _post(self, morning: Morning, day: str) -> None:
        scope_id, now = morning.scope_id, self._now()
        # After a change of time zone, yesterday's deal can outlast yesterday.
        if any(each.day <= day for each in await self._deals.all_running(scope_id, now - GRACE)):
            return
        summary = await self._boards.summary(scope_id, day)
        if summary.boards:
            tried_at = morning.tried_at if morning.day == day and morning.tried_at else now
            await self.store.note(scope_id, day, tried_at)
            trying = morning._replace(day=day, tried_at=tried_at)
            try:
                if now - tried_at <= NONCE_LASTS or await self._is_missing(trying):
                    await self._send(trying, summary)
            except FAILURES as error:
                await self._failed(morning, day, error)
                return
            self._outbox.denials.pop(morning.channel_id, None)
        await self.store.note(scope_id, day, tried_at=None)

    async def _failed(self, morning: Morning, day: str, error: Exception) -> None:
        """After a passing fault it may have arrived, so it stays noted as tried."""
        scope_id, channel_id, fault = morning.scope_id, morning.channel_id, fault_of(error)
        level = logging.ERROR if fault is Fault.REJECTED else logging.INFO
        log.log(level, "Server %d's morning post failed: %s", scope_id, describe(error))
        if fault is Fault.FORBIDDEN:
            # This try did not arrive, and a later one may.
            denials = self._outbox.denials
            denials[channel_id] = denials.get(channel_id, Denial()).again(self._now())
            await self.store.note(scope_id, morning.day, morning.tried_at)
        elif fault is Fault.CHANNEL_GONE:
            log.info("Server %d has lost the channel of its morning post", scope_id)
            await self.store.stop(scope_id, channel_id)
        elif fault is not Fault.PASSING:
            await self.store.note(scope_id, day, tried_at=None)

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
