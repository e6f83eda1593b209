"""Daily deals, who has attempted them, and their boards."""

from bisect import bisect_left
from typing import NamedTuple

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement, Table, func, select, tuple_

from data import scopes
from data.archive import as_json
from data.db.connection import Connection
from data.db.database import Store
from data.db.sql import upsert
from data.members import name_of
from data.schema import daily_attempts as attempts
from data.schema import daily_deals as deals
from data.schema import games, results

GRACE = 30 * 60
"""Seconds after the end of its day in which an attempt that is under way may be finished."""


class DailyDeal(NamedTuple):
    scope_id: int
    game: str
    day: str
    closes_at: float
    seed: str

    def __repr__(self) -> str:
        return f"<the {self.game} deal of {self.day}>"


class DailyEntry(NamedTuple):
    rank: int
    game_id: int
    user_id: int
    name: str
    score: int
    place: int
    """At their own table."""
    faults: int = 0
    """Of equal scores, the one with fewer ranks higher."""


class Par(Struct, frozen=True):
    """What a CPU of this level made of a deal."""

    level: str
    score: int
    place: int
    faults: int


_ITS_DEAL = [
    scopes.dealer_in_sql(games.c.scope_id) == deals.c.scope_id,
    games.c.game == deals.c.game,
    games.c.day == deals.c.day,
]


def sealed_until(now: float) -> ColumnElement[float]:
    """When a row of `games` opens; NULL if it is open.

    Until then its record would give away a deal that others have yet to play, or to finish.
    """
    opens_at = deals.c.closes_at + GRACE
    return select(opens_at).where(*_ITS_DEAL, opens_at > now).scalar_subquery()


async def spend_attempt(connection: Connection, deal: DailyDeal, mark: str) -> None:
    """Part of the commit that opens a table, so that a failure never leaves only one of them."""
    which = {"scope_id": deal.scope_id, "game": deal.game, "day": deal.day, "mark": mark}
    await connection.run(upsert(attempts, **which, is_spent=True))


def _of(table: Table, scope_id: int, game: str) -> ColumnElement[bool]:
    """Outside servers, each person has their own games at the same deals."""
    whose = scope_id if table is games else scopes.dealer_of(scope_id)
    return (table.c.scope_id == whose) & (table.c.game == game)


def _on(table: Table, scope_id: int, game: str, day: str) -> ColumnElement[bool]:
    return _of(table, scope_id, game) & (table.c.day == day)


_COUNTS = games.c.is_complete & ~games.c.is_void
_UNDER_WAY = select(*deals.c[DailyDeal._fields]).where(deals.c.seed.is_not(None))


class DailyStore(Store):
    async def running(self, scope_id: int, game: str, now: float) -> DailyDeal | None:
        sql = _UNDER_WAY.where(_of(deals, scope_id, game), deals.c.closes_at > now)
        return await self._quick.one_as(DailyDeal, sql)

    async def last_day(self, scope_id: int, game: str) -> str | None:
        sql = select(func.max(deals.c.day)).where(_of(deals, scope_id, game))
        (day,) = await self._quick.one(sql)
        return str(day) if day else None

    async def neighbours(self, scope_id: int, game: str, day: str) -> tuple[str | None, str | None]:
        """The nearest earlier and later days that had a deal; of a person, that they played."""
        source = deals if scopes.server_of(scope_id) else games
        days = source.c.day
        nearest = select(func.max(days).filter(days < day), func.min(days).filter(days > day))
        earlier, later = await self._reports.one(nearest.where(_of(source, scope_id, game)))
        return earlier, later

    async def all_running(self, scope_id: int, now: float) -> list[DailyDeal]:
        sql = _UNDER_WAY.where(deals.c.scope_id == scope_id, deals.c.closes_at > now)
        return await self._quick.all_as(DailyDeal, sql)

    async def add(self, deal: DailyDeal) -> None:
        await self._database.write(deals.insert().values(deal._asdict()))

    async def without_par(self) -> list[DailyDeal]:
        """In this process's share, those that end soonest first."""
        ours = self._database.shards.having(deals.c.scope_id)
        sql = _UNDER_WAY.where(ours, deals.c.par.is_(None))
        return await self._reports.all_as(DailyDeal, sql.order_by(deals.c.closes_at))

    async def set_par(self, deal: DailyDeal, par: Par) -> None:
        which = _on(deals, deal.scope_id, deal.game, deal.day)
        await self._database.write(deals.update().where(which).values(par=as_json(par)))

    async def par(self, scope_id: int, game: str, day: str) -> Par | None:
        sql = select(deals.c.par).where(_on(deals, scope_id, game, day))
        row = await self._reports.one(sql)
        return msgspec.json.decode(row[0], type=Par) if row and row[0] else None

    async def is_spent(self, deal: DailyDeal, mark: str) -> bool:
        theirs = _on(attempts, deal.scope_id, deal.game, deal.day) & (attempts.c.mark == mark)
        return bool(await self._quick.one_as(bool, select(attempts.c.is_spent).where(theirs)))

    async def forget_ended(self, now: float) -> None:
        """Drop the attempts at deals that are over, and the seeds that keyed them."""
        ours = self._database.shards.having(deals.c.scope_id)
        is_over = ours & deals.c.seed.is_not(None) & (deals.c.closes_at <= now - GRACE)
        ended = select(*deals.primary_key).where(is_over)
        if not await self._reports.one(ended.limit(1)):
            return
        async with self._database.transaction() as connection:
            deal = tuple_(*attempts.c["scope_id", "game", "day"])
            await connection.run(attempts.delete().where(deal.in_(ended)))
            await connection.run(deals.update().where(is_over).values(seed=None))

    async def board(self, scope_id: int, game: str, day: str, fewest: str = "") -> list[DailyEntry]:
        """Those who finished, less any who have erased their data.

        They rank by score, and then by the fewest of one figure.
        """
        name = name_of(scope_id, results.c.user_id)
        rows = await self._reports.all(
            select(games.c.id, results.c.user_id, name)
            .add_columns(*results.c["score", "place", "figures"])
            .select_from(games.join(results))
            .where(_on(games, scope_id, game, day), _COUNTS, name.is_not(None))
            .order_by(games.c.finished_at, games.c.id)
        )
        entries = [
            DailyEntry(0, *row)._replace(faults=msgspec.json.decode(figures).get(fewest, 0))
            for *row, figures in rows
        ]
        entries.sort(key=_rank_key)
        order = list(map(_rank_key, entries))
        return [entry._replace(rank=bisect_left(order, _rank_key(entry)) + 1) for entry in entries]

    async def days_played(self, scope_id: int, user_id: int | None = None) -> set[str]:
        """Those on which this person, or else anyone, finished a deal of any game."""
        if user_id is None:
            its = (games.c[column.key] == column for column in deals.primary_key)
            finished = select(games.c.id).where(*its, _COUNTS).exists()
            sql = select(deals.c.day).where(deals.c.scope_id == scope_id, finished)
        else:
            theirs = select(results.c.game_id).where(results.c.user_id == user_id)
            sql = select(games.c.day).where(games.c.id.in_(theirs), games.c.day.is_not(None))
            sql = sql.where(games.c.scope_id == scope_id, _COUNTS)
        return {day for (day,) in await self._reports.all(sql)}


def _rank_key(entry: DailyEntry) -> tuple[int, int]:
    return -entry.score, entry.faults
