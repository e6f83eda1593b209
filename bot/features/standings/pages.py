"""What a leaderboard or a player's statistics hold, before it is put into words."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.features.standings.entries import Span, period
from bot.features.standings.ratings import PROVISIONAL_GAMES
from bot.features.standings.updater import StandingsUpdater
from bot.runtime.clock import Clock
from bot.tables.views.board_names import board_names
from bot.ui import paging
from bot.ui.names import plain
from data.counting import Career, Opponents
from data.db.database import Database
from data.members import MemberStore
from data.standings import Order, Rival, Selection, Standing, StandingStore
from data.standings_cache import StandingsCache
from engine.registry import GAMES

PAGE = 8
RIVALS = 5
FEW_GAMES = 5
"""With fewer, never having lost says little."""


class Sort(StrEnum):
    RATING = "rating"
    WINS = "wins"


class Filters(NamedTuple):
    by: Sort = Sort.RATING
    span: Span | str = Span.ALL
    """Or a date, for the way back to a month or day that was posted."""
    opponents: Opponents = Opponents.ALL

    @property
    def is_by_gain(self) -> bool:
        """A period that is over is ranked by what it did to the ratings, which stays as it is."""
        return self.by is Sort.RATING and self.span not in (Span.ALL, Span.MONTH, Span.TODAY)


@dataclass(frozen=True)
class Leaderboard:
    game: str
    filters: Filters
    lines: list[Standing] = field(default_factory=list)
    own: Standing | None = None
    page: int = 0
    pages: int = 1
    is_recomputing: bool = False
    period: str = ""
    """The month or day that the span stands for."""


@dataclass(frozen=True)
class Stats:
    game: str
    standing: Standing
    career: Career
    rivals: list[Rival]
    is_recomputing: bool


class Pages:
    def __init__(self, database: Database, updater: StandingsUpdater, clock: Clock) -> None:
        self._store, self._updater, self._clock = StandingStore(database), updater, clock
        self._members = MemberStore(database)

    async def leaderboard(
        self,
        scope_id: int,
        game: str,
        filters: Filters,
        user_id: int,
        page: int,
        size: int = PAGE,
        as_of: float | None = None,
    ) -> Leaderboard:
        """With `as_of`, a span such as "today" means what it did then."""
        cache_status = await self._updater.cache_status(scope_id, game)
        if cache_status is None:
            return Leaderboard(game, filters)
        now, zone = self._clock.now(), cache_status.cache.time_zone
        spans = {period(span, now, zone): span for span in Span}
        meant = period(filters.span, as_of or now, zone)
        filters = filters._replace(span=spans.get(meant, meant))
        selection = self._selection(cache_status.cache, filters)
        page, pages = paging.clamp(page, await self._store.players(selection), size)
        lines, own = await self._store.page(selection, page * size, size, user_id)
        names = await board_names(self._members, scope_id, [user_id, *(x.user_id for x in lines)])
        lines, own = [_named(line, names) for line in lines], own and _named(own, names)
        return Leaderboard(
            game, filters, lines, own, page, pages, cache_status.is_recomputing, selection.period
        )

    async def stats(self, scope_id: int, game: str, user_id: int) -> Stats | None:
        """None for someone without a game that counts."""
        cache_status = await self._updater.cache_status(scope_id, game)
        if cache_status is None:
            return None
        selection = self._selection(cache_status.cache, Filters())
        _, standing = await self._store.page(selection, 0, 0, user_id)
        if standing is None:
            return None
        career = await self._store.career(cache_status.cache.id, user_id)
        rivals = await self._store.rivals(cache_status.cache.id, user_id, RIVALS)
        names = await board_names(self._members, scope_id, [user_id, *(x.user_id for x in rivals)])
        rivals = [rival._replace(name=names.get(rival.user_id)) for rival in rivals]
        return Stats(game, _named(standing, names), career, rivals, cache_status.is_recomputing)

    def _selection(self, cache: StandingsCache, filters: Filters) -> Selection:
        during = period(filters.span, self._clock.now(), cache.time_zone)
        if filters.by is Sort.RATING:
            order = Order.GAIN if filters.is_by_gain else Order.RATING
            return Selection(cache.id, during, filters.opponents, order, PROVISIONAL_GAMES)
        order = Order.WINS if GAMES[cache.game].has_winner else Order.SAFETY
        return Selection(cache.id, during, filters.opponents, order, FEW_GAMES)


def _named(line: Standing, names: dict[int, str]) -> Standing:
    return line._replace(name=names.get(line.user_id) or plain(line.name))
