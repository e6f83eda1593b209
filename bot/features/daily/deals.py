"""The daily deal: one seed for a server's day, and one attempt at it for each person.

Everyone outside servers shares one more, by UTC, and plays it in their own scope.
"""

import secrets
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.features.daily.mode import MODE
from bot.i18n.refusal import Refusal
from bot.runtime.clock import Clock
from bot.runtime.locks import Locks
from bot.tables import schedule
from bot.tables.service import TableService
from bot.tables.table import Setup, Table
from bot.ui.names import Person
from data import scopes
from data.daily import DailyDeal, DailyStore, spend_attempt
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


def _start_of(day: str, zone: ZoneInfo) -> float:
    return datetime.combine(date.fromisoformat(day), time(), zone).timestamp()


class Today(NamedTuple):
    """The deal that is running, or else the one that the next player will begin."""

    day: str
    closes_at: float
    opens_at: float | None = None
    """After a move to a zone further west, when its date comes. None if it has."""


@dataclass
class Daily:
    _store: DailyStore
    _table_service: TableService
    _preferences: PreferenceStore
    _clock: Clock
    _locks: Locks = field(default_factory=Locks)

    async def enter(
        self, scope_id: int, channel_id: int, person: Person, game: str, language: str
    ) -> Table | None:
        """Their table at today's deal, new or resumed; None if their attempt is over.

        Yesterday's comes first, for as long as they may still finish it.
        """
        async with self._locks.of(scopes.dealer_of(scope_id)):
            if table := await self._resume(scope_id, game, person.id):
                return table
            deal = await self._todays_deal(scope_id, game)
            mark = _mark(deal, person.id)
            if await self._store.is_spent(deal, mark):
                return None
            return await self._table_service.open(
                scope_id,
                channel_id,
                person,
                setup_of(deal, language),
                deal.seed,
                on_insert=lambda connection, _: spend_attempt(connection, deal, mark),
            )

    async def forget_ended(self) -> None:
        await self._store.forget_ended(self._clock.now())

    async def may_play(self, scope_id: int, game: str, user_id: int) -> bool:
        """Whether their attempt at today's deal is still to be begun, or to be finished."""
        deal = await self._store.running(scope_id, game, self._clock.now())
        if deal is None or not await self._store.is_spent(deal, _mark(deal, user_id)):
            return True
        return await self._resume(scope_id, game, user_id) is not None

    async def today(self, scope_id: int, game: str) -> Today:
        now = self._clock.now()
        if deal := await self._store.running(scope_id, game, now):
            return Today(deal.day, deal.closes_at)
        zone = await self._zone(scope_id)
        day, closes_at = next_day(now, zone, await self._store.last_day(scope_id, game))
        opens_at = _start_of(day, zone)
        return Today(day, closes_at, opens_at if opens_at > now else None)

    async def follows_zone_from(self, scope_id: int) -> float | None:
        """When every game's deals will go by the server's present time zone. None if they do."""
        now, zone = self._clock.now(), await self._zone(scope_id)
        moments = [deal.closes_at for deal in await self._store.all_running(scope_id, now)]
        for game in GAMES:
            day, _ = next_day(now, zone, await self._store.last_day(scope_id, game))
            moments.append(_start_of(day, zone))
        return latest if (latest := max(moments)) > now else None

    async def _zone(self, scope_id: int) -> ZoneInfo:
        return ZoneInfo((await self._preferences.of_server(scope_id)).time_zone)

    async def _todays_deal(self, scope_id: int, game: str) -> DailyDeal:
        if deal := await self._store.running(scope_id, game, self._clock.now()):
            return deal
        day, closes_at, opens_at = await self.today(scope_id, game)
        if opens_at:
            raise Refusal("daily-not-yet", when=f"<t:{int(opens_at)}:R>")
        deal = DailyDeal(scopes.dealer_of(scope_id), game, day, closes_at, secrets.token_hex(32))
        await self._store.add(deal)
        return deal

    async def _resume(self, scope_id: int, game: str, user_id: int) -> Table | None:
        for table in await self._table_service.open_tables(scope_id, user_id):
            end = schedule.ends_at(table)
            if table.setup.game == game and end and self._clock.now() < end:
                return await self._table_service.table(scope_id, table.id)
        return None


def _mark(deal: DailyDeal, user_id: int) -> str:
    return derive(deal.seed, f"attempt/{user_id}")


def setup_of(deal: DailyDeal, language: str) -> Setup:
    game = GAMES[deal.game]
    return Setup(
        game.name,
        game.default_seats,
        game.check(game.default_seats, game.daily_terms.options),
        language,
        Level(game.daily_terms.opponents),
        kind=MODE.kind,
        day=deal.day,
        closes_at=deal.closes_at,
    )
