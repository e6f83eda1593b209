"""Past games one by one, for histories, replays and reviews."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from data.archive import as_json
from data.daily import sealed_until
from data.database import Database
from engine.record import Record


class Participant(NamedTuple):
    user_id: int
    name: str | None
    """None for someone who has erased their data."""
    seat: int
    place: int
    score: int | None
    is_forfeit: bool
    own_moves: tuple[int, ...]


class Bygone(NamedTuple):
    """A game that is over."""

    id: int
    game: str
    finished_at: float
    is_complete: bool
    is_void: bool
    day: str | None
    setup: str
    people: list[Participant]

    def participant(self, user_id: int) -> Participant | None:
        return next((person for person in self.people if person.user_id == user_id), None)


class Sealed(Exception):
    """The game is a daily deal whose day is not over."""

    def __init__(self, until: float) -> None:
        self.until = until


_THEIRS = """FROM results CROSS JOIN games ON id = game_id
             WHERE user_id = :user_id AND guild_id = :guild_id AND game = :game"""


class HistoryStore:
    def __init__(self, database: Database) -> None:
        self._reader = database.reports

    async def count(self, guild_id: int, game: str, user_id: int) -> int:
        whose = {"guild_id": guild_id, "game": game, "user_id": user_id}
        return int((await self._reader.one(f"SELECT count(*) {_THEIRS}", whose))[0])

    async def recent(
        self, guild_id: int, game: str, user_id: int, skip: int, limit: int
    ) -> list[Bygone]:
        """A player's games, newest first."""
        rows = await self._reader.all(
            f"SELECT id {_THEIRS} ORDER BY finished_at DESC, id DESC LIMIT :limit OFFSET :skip",
            {"guild_id": guild_id, "game": game, "user_id": user_id, "skip": skip, "limit": limit},
        )
        return await self._load(guild_id, [game_id for (game_id,) in rows])

    async def game(self, guild_id: int, game_id: int) -> Bygone | None:
        return next(iter(await self._load(guild_id, [game_id])), None)

    async def record(self, game: Bygone, now: float) -> Record | None:
        """None for a game that was abandoned. Raises `Sealed` while it must stay secret."""
        if until := sealed_until(game.setup, now):
            raise Sealed(until)
        row = await self._reader.one("SELECT record FROM records WHERE game_id = ?", (game.id,))
        return msgspec.json.decode(zlib.decompress(row[0]), type=Record) if row else None

    async def _load(self, guild_id: int, game_ids: Sequence[int]) -> list[Bygone]:
        rows = await self._reader.all(
            """SELECT games.id, game, finished_at, is_complete, is_void, day, setup,
                      user_id, name, seat, place, score, is_forfeit, own_moves
               FROM json_each(?) AS wanted CROSS JOIN games ON games.id = wanted.value
               CROSS JOIN results ON game_id = games.id LEFT JOIN members USING (guild_id, user_id)
               WHERE guild_id = ? ORDER BY wanted.key, seat, is_substitute""",
            (as_json(game_ids), guild_id),
        )
        games: dict[int, Bygone] = {}
        for row in rows:
            game = games.setdefault(row[0], Bygone._make((*row[:7], [])))
            own_moves = msgspec.json.decode(row[-1], type=tuple[int, ...])
            game.people.append(Participant._make((*row[7:-1], own_moves)))
        return list(games.values())
