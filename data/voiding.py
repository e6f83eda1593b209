"""Results that a moderator has struck from the standings. They stay, so that it can be undone."""

from typing import NamedTuple

from data.database import Database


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


async def find(database: Database, guild_id: int, game_id: int) -> Case | None:
    game = await database.reports.one(
        "SELECT game, finished_at, is_void FROM games WHERE id = ? AND guild_id = ?",
        (game_id, guild_id),
    )
    if game is None:
        return None
    rows = await database.reports.all(
        """SELECT place, name FROM results
           LEFT JOIN members ON members.guild_id = ? AND members.user_id = results.user_id
           WHERE game_id = ? ORDER BY place, seat""",
        (guild_id, game_id),
    )
    return Case(game_id, game[0], game[1], bool(game[2]), [Placing(*row) for row in rows])


async def void_games(database: Database, guild_id: int, limit: int) -> list[tuple[int, str]]:
    """The number and game of the latest void tables."""
    rows = await database.reports.all(
        """SELECT id, game FROM games INDEXED BY void_games WHERE guild_id = ? AND is_void
           ORDER BY id DESC LIMIT ?""",
        (guild_id, limit),
    )
    return [(game_id, game) for game_id, game in rows]


async def set_void(database: Database, guild_id: int, game_id: int, is_void: bool) -> None:
    """A trigger marks the ledgers for recomputing in the same transaction."""
    sql = "UPDATE games SET is_void = ? WHERE id = ? AND guild_id = ?"
    await database.write(sql, (is_void, game_id, guild_id))
