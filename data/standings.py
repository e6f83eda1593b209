"""What the leaderboards, a player's statistics and a table's result read from a cache."""

from enum import Enum, auto
from functools import cache
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import (
    ClauseElement,
    ColumnElement,
    Double,
    ScalarSelect,
    bindparam,
    case,
    cast,
    func,
    literal,
    null,
    select,
    true,
)

from data.counting import Career, Opponents, RatingChange
from data.db.database import Store
from data.members import name_of
from data.schema import Whole, cached_careers, cached_changes, cached_rivals, caches, members
from data.schema import cached_ratings as ratings
from data.schema import cached_totals as totals


class Order(Enum):
    RATING = auto()
    WINS = auto()
    SAFETY = auto()
    """For a game without a winner: who loses most seldom."""
    GAIN = auto()
    """For a period that is over, which today's ratings say nothing of."""


class Selection(NamedTuple):
    cache_id: int
    period: str
    opponents: Opponents
    order: Order
    few: int
    """With fewer games than this, a rating or a share of losses is listed after the others."""


class Standing(NamedTuple):
    rank: int
    user_id: int
    name: str
    rating: int | None
    rated: int
    games: int
    wins: int
    places: int
    best: int | None
    gain: int


class Rival(NamedTuple):
    name: str | None
    """None for someone who has erased their data."""
    ahead: int
    behind: int
    games: int
    user_id: int


_CACHE = bindparam("cache_id", type_=Whole)
_SERVER = select(caches.c.scope_id).where(caches.c.id == _CACHE).scalar_subquery()
_MEMBERS = select(members.c.user_id).where(members.c.scope_id == _SERVER)
_SELECTED = (
    totals.c.cache_id == _CACHE,
    totals.c.period == bindparam("period"),
    totals.c.company == bindparam("opponents"),
    # IS TRUE has PostgreSQL hash them, where it would otherwise plan a join.
    totals.c.user_id.in_(_MEMBERS).is_(true()),
)
_PLAYERS = select(func.count()).where(*_SELECTED)
_CHANGES = select(*cached_changes.c["user_id", *RatingChange._fields]).where(
    cached_changes.c.cache_id == _CACHE, cached_changes.c.game_id == bindparam("game_id")
)


_FEW = bindparam("few", type_=Whole)
# PostgreSQL would round a half to even, and Python's side rounds it up.
_POINTS = cast(func.round(ratings.c.mu + 1e-9), Whole)
_RATING_ORDER = case((ratings.c.games < _FEW, _POINTS - 10**6), else_=_POINTS)
"""Provisional ratings come last. As one number, it takes one look-up for each player."""


def _of_rating(value: ColumnElement[Any], user_id: ColumnElement[int]) -> ScalarSelect[Any]:
    """Not a join: for a cache newer than its statistics, PostgreSQL would plan a quadratic one."""
    ours = ratings.c.cache_id == _CACHE, ratings.c.company == bindparam("opponents")
    return select(value).where(*ours, ratings.c.user_id == user_id).scalar_subquery()


@cache
def _page(order: Order) -> ClauseElement:
    is_by_rating = order in (Order.RATING, Order.GAIN)
    rating_order = _of_rating(_RATING_ORDER, totals.c.user_id) if is_by_rating else null()
    players = (
        select(totals.c.user_id, rating_order.label("rating_order"))
        .add_columns(*totals.c["games", "wins", "places", "best", "gain"])
        .where(*_SELECTED)
        .cte("players")
        .prefix_with("MATERIALIZED")
    )
    rating, games, wins, places = players.c["rating_order", "games", "wins", "places"]
    mean_place = cast(places, Double).op("/")(games)
    keys: dict[Order, list[Any]] = {
        Order.RATING: [rating.is_(None), rating.desc(), wins.desc(), mean_place],
        Order.GAIN: [rating.is_(None), players.c.gain.desc(), wins.desc(), mean_place],
        Order.WINS: [wins.desc(), mean_place, games],
        Order.SAFETY: [games < _FEW, cast(wins, Double).op("/")(games).desc(), games.desc()],
    }
    board = select(func.rank().over(order_by=keys[order]).label("rank"), players).cte("board")
    some = select(board).order_by(board.c.rank, board.c.user_id)
    shown = some.limit(bindparam("size")).offset(bindparam("start")).subquery()
    own = select(board).where(board.c.user_id == bindparam("user_id")).subquery()
    listed, theirs_alone = (
        select(literal(is_own), *lines.c[:2], name_of(_SERVER, lines.c.user_id))
        .add_columns(_of_rating(_POINTS, lines.c.user_id))
        .add_columns(func.coalesce(_of_rating(ratings.c.games, lines.c.user_id), 0), *lines.c[3:])
        for is_own, lines in ((False, shown), (True, own))
    )
    return listed.union_all(theirs_alone)


class StandingStore(Store):
    async def players(self, selection: Selection) -> int:
        return int((await self._reports.one(_PLAYERS, selection._asdict()))[0])

    async def page(
        self, selection: Selection, start: int, size: int, user_id: int
    ) -> tuple[list[Standing], Standing | None]:
        """Some lines, and this player's wherever it is. Equals share a rank, as in 1, 1, 3."""
        where = {**selection._asdict(), "start": start, "size": size, "user_id": user_id}
        rows = await self._reports.all(_page(selection.order), where)
        own = next((Standing(*row) for is_own, *row in rows if is_own), None)
        return sorted(Standing(*row) for is_own, *row in rows if not is_own), own

    async def career(self, cache_id: int, user_id: int) -> Career:
        careers = cached_careers.c
        row = await self._reports.one(
            select(careers.career).where(careers.cache_id == cache_id, careers.user_id == user_id)
        )
        return msgspec.json.decode(row[0], type=Career) if row else Career()

    async def rivals(self, cache_id: int, user_id: int, limit: int) -> list[Rival]:
        """Those whom a player has met most often."""
        met = cached_rivals.c
        most = (
            select(cached_rivals)
            .where(met.cache_id == _CACHE, met.user_id == user_id)
            .order_by(met.games.desc(), met.rival_id)
            .limit(limit)
            .subquery()
        )
        lines = select(
            name_of(_SERVER, most.c.rival_id), *most.c["ahead", "behind", "games", "rival_id"]
        )
        sql = lines.order_by(most.c.games.desc(), most.c.rival_id)
        return await self._reports.all_as(Rival, sql, {"cache_id": cache_id})

    async def changes(self, cache_id: int, game_id: int) -> dict[int, RatingChange]:
        """By player, what one game did to their rating."""
        where = {"cache_id": cache_id, "game_id": game_id}
        rows = await self._quick.all(_CHANGES, where)
        return {user_id: RatingChange(*change) for user_id, *change in rows}
