"""Games that are over. These are the facts from which all standings are derived."""

import zlib
from collections.abc import Mapping, Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from data import schema
from data.db.connection import Connection
from data.db.sql import named, upsert
from engine.options import Options
from engine.record import Record


class Result(Struct, frozen=True):
    user_id: int
    name: str | None
    """None for someone who has erased their data."""
    seat: int
    place: int
    score: int | None = None
    is_substitute: bool = False
    is_forfeit: bool = False
    figures: Mapping[str, int] = {}
    own_moves: Sequence[int] = ()
    comings: Sequence[tuple[int, str]] = ()
    """Their comings and goings, each with the number of the next move. Older games lack them."""

    @property
    def has_won(self) -> bool:
        """In a game without a winner: is not the loser."""
        return self.place == 1 and not self.is_forfeit


class RatingTerms(Struct):
    """What a game's rating depends on in its setup."""

    options: Options
    cpu_edition: int = 1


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
    setup: str
    places: list[int]
    """By seat, with forfeits last."""
    people: list[Result]
    is_void: bool = False
    number: int = 0
    """Once it is stored: its place in the order of commits."""
    early_end: dict[int, bool] = {}
    """Only for storing: who played a game that was ended early, and whether each had stayed."""

    @property
    def terms(self) -> RatingTerms:
        return msgspec.json.decode(self.setup, type=RatingTerms)

    @property
    def starters(self) -> list[Result]:
        return [person for person in self.people if not person.is_substitute]

    def participant(self, user_id: int) -> Result | None:
        return next((person for person in self.people if person.user_id == user_id), None)


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


_FACTS = set(PastGame.__struct_fields__) - {"people", "number", "early_end"}
_GAME = schema.games.insert().values(named(_FACTS))
_FINISH = schema.finishes.insert().values(named(("game_id", "scope_id", "game"))).inline()
_RESULT = schema.results.insert()
_MEMBER = upsert(schema.members, **named(("scope_id", "user_id", "name")))


async def insert(connection: Connection, game: PastGame, record: Record | None) -> None:
    """Part of the transaction that saves a table's last change."""
    facts = {**asdict(game), "game_id": game.id, "places": as_json(game.places)}
    await connection.run(_GAME, facts)
    await connection.run(_FINISH, facts)
    rows = [
        {
            **facts,
            **asdict(result),
            "figures": as_json(result.figures),
            "own_moves": as_json(result.own_moves),
            "comings": as_json(result.comings),
        }
        for result in game.people
    ]
    await connection.run_many(_RESULT, rows)
    await connection.run_many(_MEMBER, [row for row in rows if row["user_id"] > 0])
    players = [{**facts, "user_id": each, "stayed": on} for each, on in game.early_end.items()]
    await connection.run_many(schema.early_end_players.insert(), players)
    if record:
        packed = zlib.compress(msgspec.json.encode(record))
        await connection.run(schema.records.insert().values(game_id=game.id, record=packed))
