"""The morning post: a server's results of yesterday, sent once whatever becomes of the process."""

import logging
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.features.daily.boards import DailyBoards, day_before
from bot.features.daily.morning_message import MorningPoster, Sent
from bot.runtime.clock import MINUTE, Clock
from data.daily import GRACE, DailyStore
from data.mornings import Morning, MorningStore

log = logging.getLogger(__name__)

HOUR_OF_POST = 8
NONCE_LASTS = 2 * MINUTE
"""For so long, Discord turns a second try at a message into the first."""


def last_due(now: float, time_zone: str) -> tuple[str, bool]:
    """The latest day whose post has come due, and whether that was today."""
    local = datetime.fromtimestamp(now, ZoneInfo(time_zone))
    yesterday = day_before(local.date().isoformat())
    return (yesterday, True) if local.hour >= HOUR_OF_POST else (day_before(yesterday), False)


class Mornings:
    def __init__(
        self,
        store: MorningStore,
        deals: DailyStore,
        boards: DailyBoards,
        poster: MorningPoster,
        clock: Clock,
    ) -> None:
        self.store, self._deals, self._boards = store, deals, boards
        self._poster, self._now = poster, clock.now

    async def start(self, scope_id: int, channel_id: int, language: str, time_zone: str) -> None:
        """From the next morning on."""
        day, _ = last_due(self._now(), time_zone)
        await self.store.start(scope_id, channel_id, language, day)

    async def post_due(self) -> None:
        for morning in await self.store.all():
            day, is_today = last_due(self._now(), morning.time_zone)
            is_owed = morning.day < day or (morning.day == day and morning.tried_at is not None)
            if is_owed and is_today and self._poster.reaches(morning):
                await self._post(morning, day)

    async def _post(self, morning: Morning, day: str) -> None:
        scope_id, now = morning.scope_id, self._now()
        # After a change of time zone, yesterday's deal can outlast yesterday.
        if any(each.day <= day for each in await self._deals.all_running(scope_id, now - GRACE)):
            return
        summary = await self._boards.summary(scope_id, day)
        sent = Sent.DONE
        if summary.boards:
            tried_at = morning.tried_at if morning.day == day and morning.tried_at else now
            await self.store.note(scope_id, day, tried_at)
            trying = morning._replace(day=day, tried_at=tried_at)
            sent = await self._poster.send(trying, summary, now - tried_at > NONCE_LASTS)
        if sent is Sent.DONE:
            await self.store.note(scope_id, day, tried_at=None)
        elif sent is Sent.DENIED:
            await self.store.note(scope_id, morning.day, morning.tried_at)
        elif sent is Sent.CHANNEL_GONE:
            log.info("Server %d has lost the channel of its morning post", scope_id)
            await self.store.stop(scope_id, morning.channel_id)
