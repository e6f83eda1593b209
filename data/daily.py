"""Daily deals, who has attempted them, and their boards."""

from typing import NamedTuple

import msgspec
from msgspec import Struct

from data.database import Database

_DEAL = "guild_id = :guild_id AND game = :game"
_RUNNING = "seed IS NOT NULL AND closes_at"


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
    closes_at: float | None = None


def sealed_until(setup: str, now: float) -> float | None:
    """When a past game opens, given its `games.setup`; None if it is open.

    Until then its record would give away a deal that others have yet to play.
    """
    closes_at = msgspec.json.decode(setup, type=_Setup).closes_at
    return closes_at if closes_at and now < closes_at else None


class DailyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def running(self, guild_id: int, game: str, now: float) -> DailyDeal | None:
        row = await self._database.quick.one(
            f"SELECT day, closes_at, seed FROM daily_deals WHERE {_DEAL} AND {_RUNNING} > :now",
            {"guild_id": guild_id, "game": game, "now": now},
        )
        return DailyDeal(guild_id, game, *row) if row else None

    async def last_day(self, guild_id: int, game: str) -> str | None:
        (day,) = await self._database.quick.one(
            f"SELECT max(day) FROM daily_deals WHERE {_DEAL}", {"guild_id": guild_id, "game": game}
        )
        return str(day) if day else None

    async def neighbours(self, guild_id: int, game: str, day: str) -> tuple[str | None, str | None]:
        """The nearest earlier and later days that had a deal."""
        earlier, later = await self._database.reports.one(
            f"""SELECT (SELECT max(day) FROM daily_deals WHERE {_DEAL} AND day < :day),
                       (SELECT min(day) FROM daily_deals WHERE {_DEAL} AND day > :day)""",
            {"guild_id": guild_id, "game": game, "day": day},
        )
        return earlier, later

    async def add(self, deal: DailyDeal) -> None:
        await self._database.write("INSERT INTO daily_deals VALUES (?, ?, ?, ?, ?)", deal)

    async def is_spent(self, deal: DailyDeal, mark: str) -> bool:
        row = await self._database.quick.one(
            f"SELECT is_spent FROM daily_attempts WHERE {_DEAL} AND day = :day AND mark = :mark",
            {**deal._asdict(), "mark": mark},
        )
        return bool(row and row[0])

    async def reserve(self, deal: DailyDeal, mark: str) -> None:
        """Name the attempt that the server's next daily table will spend as it is saved."""
        async with self._database.transaction() as connection:
            await connection.execute(
                "DELETE FROM daily_attempts WHERE guild_id = ? AND NOT is_spent", (deal.guild_id,)
            )
            await connection.execute(
                "INSERT INTO daily_attempts VALUES (:guild_id, :game, :day, :mark, 0)",
                {**deal._asdict(), "mark": mark},
            )

    async def forget_ended(self, now: float) -> None:
        """Drop the attempts at deals that are over, and the seeds that keyed them."""
        ended = f"{_RUNNING} <= ?"
        if not await self._database.reports.one(f"SELECT 1 FROM daily_deals WHERE {ended}", (now,)):
            return
        async with self._database.transaction() as connection:
            await connection.execute(
                f"""DELETE FROM daily_attempts WHERE (guild_id, game, day) IN
                    (SELECT guild_id, game, day FROM daily_deals WHERE {ended})""",
                (now,),
            )
            await connection.execute(f"UPDATE daily_deals SET seed = NULL WHERE {ended}", (now,))

    async def board(self, guild_id: int, game: str, day: str) -> list[Entry]:
        """Those who finished, by score. Erased players have no name, so the join drops them."""
        rows = await self._database.reports.all(
            f"""SELECT rank() OVER (ORDER BY score DESC), id, user_id, name, score, place
                FROM games CROSS JOIN results ON game_id = id JOIN members USING (guild_id, user_id)
                WHERE {_DEAL} AND day = :day AND is_complete AND NOT is_void
                ORDER BY score DESC, finished_at, id""",
            {"guild_id": guild_id, "game": game, "day": day},
        )
        return [Entry(*row) for row in rows]
