"""Daily deals, who has attempted them, and their boards."""

from typing import NamedTuple

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement, Table, func, select, tuple_

from data.connection import Connection
from data.database import Database
from data.members import name_of
from data.schema import daily_attempts as attempts
from data.schema import daily_deals as deals
from data.schema import games, results


class DailyDeal(NamedTuple):
    guild_id: int
    game: str
    day: str
    closes_at: float
    seed: str

    def __repr__(self) -> str:
        return f"<the {self.game} deal of {self.day}>"


class Entry(NamedTuple):
    rank: int
    game_id: int
    user_id: int
    name: str
    score: int
    place: int
    """At their own table."""


class _Setup(Struct):
    day: str | None = None
    closes_at: float | None = None


class _Body(Struct):
    setup: _Setup


def sealed_until(setup: str, now: float) -> float | None:
    """When a past game opens, given its `games.setup`; None if it is open.

    Until then its record would give away a deal that others have yet to play.
    """
    closes_at = msgspec.json.decode(setup, type=_Setup).closes_at
    return closes_at if closes_at and now < closes_at else None


async def spend_reserved(connection: Connection, guild_id: int, body: str) -> None:
    """Part of the commit that opens a table, so that a failure never leaves only one of them."""
    try:
        day = msgspec.json.decode(body, type=_Body).setup.day
    except msgspec.MsgspecError:
        return
    if day:
        reserved = (attempts.c.guild_id == guild_id) & (attempts.c.day == day)
        await connection.run(
            attempts.update().where(reserved, ~attempts.c.is_spent).values(is_spent=True)
        )


def _of(table: Table, guild_id: int, game: str) -> ColumnElement[bool]:
    return (table.c.guild_id == guild_id) & (table.c.game == game)


class DailyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def running(self, guild_id: int, game: str, now: float) -> DailyDeal | None:
        is_running = deals.c.seed.is_not(None) & (deals.c.closes_at > now)
        sql = select(*deals.c[DailyDeal._fields]).where(_of(deals, guild_id, game), is_running)
        row = await self._database.quick.one(sql)
        return DailyDeal(*row) if row else None

    async def last_day(self, guild_id: int, game: str) -> str | None:
        sql = select(func.max(deals.c.day)).where(_of(deals, guild_id, game))
        (day,) = await self._database.quick.one(sql)
        return str(day) if day else None

    async def neighbours(self, guild_id: int, game: str, day: str) -> tuple[str | None, str | None]:
        """The nearest earlier and later days that had a deal."""
        days = deals.c.day
        nearest = select(func.max(days).filter(days < day), func.min(days).filter(days > day))
        earlier, later = await self._database.reports.one(nearest.where(_of(deals, guild_id, game)))
        return earlier, later

    async def add(self, deal: DailyDeal) -> None:
        await self._database.write(deals.insert().values(deal._asdict()))

    async def is_spent(self, deal: DailyDeal, mark: str) -> bool:
        row = await self._database.quick.one(
            select(attempts.c.is_spent)
            .where(_of(attempts, deal.guild_id, deal.game))
            .where(attempts.c.day == deal.day, attempts.c.mark == mark)
        )
        return bool(row and row[0])

    async def reserve(self, deal: DailyDeal, mark: str) -> None:
        """Name the attempt that the server's next daily table will spend as it is saved."""
        attempt = {"guild_id": deal.guild_id, "game": deal.game, "day": deal.day, "mark": mark}
        async with self._database.transaction() as connection:
            await connection.run(
                attempts.delete().where(attempts.c.guild_id == deal.guild_id, ~attempts.c.is_spent)
            )
            await connection.run(attempts.insert().values(attempt))

    async def forget_ended(self, now: float) -> None:
        """Drop the attempts at deals that are over, and the seeds that keyed them."""
        ours = self._database.shards.having(deals.c.guild_id)
        is_over = ours & deals.c.seed.is_not(None) & (deals.c.closes_at <= now)
        ended = select(*deals.primary_key).where(is_over)
        if not await self._database.reports.one(ended.limit(1)):
            return
        async with self._database.transaction() as connection:
            deal = tuple_(*attempts.c["guild_id", "game", "day"])
            await connection.run(attempts.delete().where(deal.in_(ended)))
            await connection.run(deals.update().where(is_over).values(seed=None))

    async def board(self, guild_id: int, game: str, day: str) -> list[Entry]:
        """Those who finished, by score, less any who have erased their data."""
        best, user_id = results.c.score.desc(), results.c.user_id
        name = name_of(guild_id, user_id)
        rows = await self._database.reports.all(
            select(func.rank().over(order_by=best), games.c.id, user_id, name)
            .add_columns(results.c.score, results.c.place)
            .select_from(games.join(results))
            .where(_of(games, guild_id, game), games.c.day == day, name.is_not(None))
            .where(games.c.is_complete, ~games.c.is_void)
            .order_by(best, games.c.finished_at, games.c.id)
        )
        return [Entry(*row) for row in rows]
