"""Results that a moderator has struck from the standings. They stay, so that it can be undone."""

from typing import NamedTuple

from sqlalchemy import select

from data.database import Database
from data.members import name_of
from data.schema import games, ledgers, results


class Placing(NamedTuple):
    place: int
    name: str | None
    """None for someone who has erased their data."""


class Case(NamedTuple):
    id: int
    game: str
    finished_at: float
    is_void: bool
    placings: list[Placing]


class VoidStore:
    def __init__(self, database: Database) -> None:
        self._database, self._reader = database, database.reports

    async def find(self, guild_id: int, game_id: int) -> Case | None:
        """With those who began the game. None if none of them has a result in it."""
        facts = select(*games.c["game", "finished_at", "is_void"])
        game = await self._reader.one(
            facts.where(games.c.id == game_id, games.c.guild_id == guild_id)
        )
        rows = await self._reader.all(
            select(results.c.place, name_of(guild_id, results.c.user_id))
            .where(results.c.game_id == game_id, ~results.c.is_substitute)
            .order_by(results.c.place, results.c.seat)
        )
        if game is None or not rows:
            return None
        return Case(game_id, game[0], game[1], bool(game[2]), [Placing(*row) for row in rows])

    async def void_games(self, guild_id: int, limit: int) -> list[tuple[int, str]]:
        """The number and game of the latest void tables."""
        rows = await self._reader.all(
            select(games.c.id, games.c.game)
            .where(games.c.guild_id == guild_id, games.c.is_void)
            .order_by(games.c.id.desc())
            .limit(limit)
        )
        return [(game_id, game) for game_id, game in rows]

    async def set_void(self, guild_id: int, game_id: int, is_void: bool) -> None:
        """The same transaction marks the ledgers for recomputing."""
        changing = (
            games.update()
            .where(games.c.id == game_id, games.c.guild_id == guild_id, games.c.is_void != is_void)
            .values(is_void=is_void)
        )
        async with self._database.transaction() as connection:
            for (game,) in await connection.all(changing.returning(games.c.game)):
                theirs = (ledgers.c.guild_id == guild_id) & (ledgers.c.game == game)
                await connection.run(ledgers.update().where(theirs).values(method=None))
