"""The daily deal: one seed for a server's day, and one attempt at it for each person."""

import asyncio
import secrets
from datetime import date, datetime, time, timedelta
from weakref import WeakValueDictionary
from zoneinfo import ZoneInfo

from bot.clock import Clock
from bot.tables.desk import Desk
from bot.tables.table import Kind, Person, Setup, Table
from data.daily import DailyDeal, DailyStore
from data.preferences import PreferenceStore
from engine.cpu.levels import Level
from engine.dealer import derive
from engine.registry import GAMES

_A_DAY = timedelta(days=1)


def next_day(now: float, zone: ZoneInfo, last_day: str | None) -> tuple[str, float]:
    """The date of a new deal, and when it ends. No date comes twice, however the zone moves."""
    day = datetime.fromtimestamp(now, zone).date()
    if last_day:
        day = max(day, date.fromisoformat(last_day) + _A_DAY)
    # Where the clocks change at midnight it has two readings. The day is over at the later one.
    midnights = (datetime.combine(day + _A_DAY, time(fold=fold), zone) for fold in (0, 1))
    return day.isoformat(), max(midnight.timestamp() for midnight in midnights)


class Daily:
    def __init__(
        self, store: DailyStore, desk: Desk, preferences: PreferenceStore, clock: Clock
    ) -> None:
        self._store, self._desk, self._preferences = store, desk, preferences
        self._now = clock.now
        self._doors: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def enter(
        self, guild_id: int, channel_id: int, person: Person, game: str, language: str
    ) -> Table | None:
        """Their table at today's deal, new or resumed; None if their attempt is over."""
        async with self._doors.setdefault(guild_id, asyncio.Lock()):
            deal = await self._todays_deal(guild_id, game)
            mark = derive(deal.seed, f"attempt/{person.id}")
            if await self._store.is_spent(deal, mark):
                return await self._resume(deal, person)
            await self._store.reserve(deal, mark)
            setup = _setup(deal, language)
            return await self._desk.open(guild_id, channel_id, person, setup, seed=deal.seed)

    async def forget_ended(self) -> None:
        await self._store.forget_ended(self._now())

    async def _todays_deal(self, guild_id: int, game: str) -> DailyDeal:
        now = self._now()
        if deal := await self._store.running(guild_id, game, now):
            return deal
        zone = ZoneInfo((await self._preferences.of_server(guild_id)).time_zone)
        day, closes_at = next_day(now, zone, await self._store.last_day(guild_id, game))
        deal = DailyDeal(guild_id, game, day, closes_at, secrets.token_hex(32))
        await self._store.add(deal)
        return deal

    async def _resume(self, deal: DailyDeal, person: Person) -> Table | None:
        for table in await self._desk.open_tables(deal.guild_id, person.id):
            if (table.setup.game, table.setup.day) == (deal.game, deal.day):
                return await self._desk.table(deal.guild_id, table.id)
        return None


def _setup(deal: DailyDeal, language: str) -> Setup:
    game = GAMES[deal.game]
    return Setup(
        game.name,
        game.default_seats,
        game.check(game.default_seats, {}),
        language,
        Level.HARD,
        kind=Kind.DAILY,
        day=deal.day,
        closes_at=deal.closes_at,
    )
