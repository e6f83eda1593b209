"""Games that are over. These are the facts from which all standings are derived."""

import zlib
from collections.abc import Mapping

import aiosqlite
import msgspec
from msgspec import Struct

from data.database import Database
from engine.record import Record


class Result(Struct, frozen=True):
    user_id: int
    name: str
    seat: int
    place: int
    score: int | None
    is_substitute: bool
    is_forfeit: bool
    figures: Mapping[str, int]
    own_moves: list[int]


class PastGame(Struct, frozen=True):
    id: int
    guild_id: int
    game: str
    finished_at: float
    is_complete: bool
    is_hinted: bool
    day: str | None
    sitting: int
    seats: int
    humans: int
    level: str
    places: list[int]
    setup: str
    results: list[Result]


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


async def insert(connection: aiosqlite.Connection, game: PastGame, record: Record | None) -> None:
    """Part of the transaction that saves a table's last change."""
    await connection.execute(
        """INSERT INTO games (id, guild_id, game, finished_at, is_complete, is_hinted, day,
                              sitting, seats, humans, level, places, setup)
           VALUES (:id, :guild_id, :game, :finished_at, :is_complete, :is_hinted, :day,
                   :sitting, :seats, :humans, :level, :places, :setup)""",
        {**msgspec.structs.asdict(game), "places": as_json(game.places)},
    )
    rows = [
        {
            **msgspec.structs.asdict(result),
            "game_id": game.id,
            "guild_id": game.guild_id,
            "figures": as_json(result.figures),
            "own_moves": as_json(result.own_moves),
        }
        for result in game.results
    ]
    await connection.executemany(
        """INSERT INTO results (game_id, user_id, seat, place, score, is_substitute, is_forfeit,
                                figures, own_moves)
           VALUES (:game_id, :user_id, :seat, :place, :score, :is_substitute, :is_forfeit,
                   :figures, :own_moves)""",
        rows,
    )
    await connection.executemany(
        """INSERT INTO members SELECT :guild_id, :user_id, :name WHERE :user_id > 0
           ON CONFLICT (guild_id, user_id) DO UPDATE SET name = excluded.name""",
        rows,
    )
    if record:
        packed = zlib.compress(msgspec.json.encode(record))
        await connection.execute("INSERT INTO records VALUES (?, ?)", (game.id, packed))


async def rematch_terms(database: Database, guild_id: int, game_id: int) -> tuple[str, int] | None:
    """A past game's setup and sitting."""
    row = await database.quick.one(
        "SELECT setup, sitting FROM games WHERE id = ? AND guild_id = ?", (game_id, guild_id)
    )
    return (row[0], row[1]) if row else None
