"""Games that are over. These are the facts from which all standings are derived."""

import zlib
from collections.abc import Mapping

import aiosqlite
import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from data import schema
from data.db.connection import Connection
from data.db.sql import named, upsert
from data.db.sqlite import adopt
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
    scope_id: int
    game: str
    finished_at: float
    is_complete: bool
    is_hinted: bool
    day: str | None
    series: int
    seats: int
    humans: int
    level: str
    places: list[int]
    setup: str
    results: list[Result]
    early_end: dict[int, bool] = {}
    """If it was ended early: its players, for a rematch, and whether each was still there."""


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


_FACTS = set(PastGame.__struct_fields__) - {"results", "early_end"}
_GAME = schema.games.insert().values(named(_FACTS))
_FINISH = schema.finishes.insert().values(named(("game_id", "scope_id", "game"))).inline()
_RESULT = schema.results.insert()
_MEMBER = upsert(schema.members, **named(("scope_id", "user_id", "name")))


async def insert(
    connection: Connection | aiosqlite.Connection, game: PastGame, record: Record | None
) -> None:
    """Part of the transaction that saves a table's last change."""
    connection = adopt(connection)
    facts = {**asdict(game), "game_id": game.id, "places": as_json(game.places)}
    await connection.run(_GAME, facts)
    await connection.run(_FINISH, facts)
    rows = [
        {
            **facts,
            **asdict(result),
            "figures": as_json(result.figures),
            "own_moves": as_json(result.own_moves),
        }
        for result in game.results
    ]
    await connection.run_many(_RESULT, rows)
    await connection.run_many(_MEMBER, [row for row in rows if row["user_id"] > 0])
    players = [{**facts, "user_id": each, "stayed": on} for each, on in game.early_end.items()]
    await connection.run_many(schema.early_end_players.insert(), players)
    if record:
        packed = zlib.compress(msgspec.json.encode(record))
        await connection.run(schema.records.insert().values(game_id=game.id, record=packed))
