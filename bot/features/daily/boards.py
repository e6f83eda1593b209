"""What a daily deal's board and the morning post hold, before it is put into words."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import NamedTuple

from bot.features.daily.deals import Daily
from bot.tables.views.board_names import board_names
from bot.ui.names import plain
from data import scopes
from data.daily import DailyEntry, DailyStore, Par
from data.members import MemberStore
from engine.registry import GAMES


class DayBoard(NamedTuple):
    game: str
    day: str
    closes_at: float | None
    """None once the day is over."""
    entries: list[DailyEntry]
    earlier: str | None
    later: str | None
    par: Par | None = None
    streak: int = 0
    """The viewer's, as of this day."""
    may_play: bool = False
    opens_at: float | None = None
    """For a deal that must wait for its date to come."""
    is_own: bool = False
    """Outside servers it has only the viewer's entry, which is set against par alone."""


class Summary(NamedTuple):
    """A day that is over."""

    day: str
    boards: list[DayBoard]
    """Of the games that someone finished."""
    streak: int
    """The server's."""


def day_before(day: str) -> str:
    return (date.fromisoformat(day) - timedelta(days=1)).isoformat()


def streak(played: Collection[str], day: str) -> int:
    """How many days in a row were played, ending with this one."""
    length = 0
    while day in played:
        length, day = length + 1, day_before(day)
    return length


class DailyBoards:
    def __init__(self, store: DailyStore, daily: Daily, members: MemberStore) -> None:
        self._store, self._daily, self._members = store, daily, members

    async def board(self, scope_id: int, game: str, day: str | None, viewer: int) -> DayBoard:
        """By default today's, even before anyone has begun it. Looking spends no attempt."""
        today = await self._daily.today(scope_id, game)
        day = day or today.day
        earlier, later = await self._store.neighbours(scope_id, game, day)
        played = await self._store.days_played(scope_id, viewer)
        board = (await self._results(scope_id, game, day))._replace(earlier=earlier)
        if day != today.day:
            return board._replace(later=later or today.day, streak=streak(played, day))
        return board._replace(
            closes_at=today.closes_at,
            opens_at=today.opens_at,
            streak=streak(played, day) or streak(played, day_before(day)),
            may_play=not today.opens_at and await self._daily.may_play(scope_id, game, viewer),
        )

    async def summary(self, scope_id: int, day: str) -> Summary:
        boards = [await self._results(scope_id, game, day) for game in GAMES]
        played = await self._store.days_played(scope_id)
        return Summary(day, [board for board in boards if board.entries], streak(played, day))

    async def _results(self, scope_id: int, game: str, day: str) -> DayBoard:
        entries = await self._store.board(scope_id, game, day, GAMES[game].daily_terms.fewest)
        names = await board_names(self._members, scope_id, [each.user_id for each in entries])
        entries = [
            each._replace(name=names.get(each.user_id) or plain(each.name)) for each in entries
        ]
        par = await self._store.par(scope_id, game, day)
        return DayBoard(
            game, day, None, entries, None, None, par, is_own=scopes.is_person(scope_id)
        )
