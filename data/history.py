"""Past games one by one, for histories, replays and reviews."""

import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Select, func, select

from data.daily import sealed_until
from data.db.database import Database
from data.members import name_of
from data.schema import early_end_players, games, records, results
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
    is_substitute: bool = False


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
    places: Sequence[int] = ()
    """By seat, with forfeits last."""

    def participant(self, user_id: int) -> Participant | None:
        return next((person for person in self.people if person.user_id == user_id), None)


class Sealed(Exception):
    """The game is a daily deal whose day is not over."""

    def __init__(self, until: float) -> None:
        self.until = until


def _theirs(column: Any, scope_id: int, game: str, user_id: int) -> Select[Any]:
    whose = (results.c.user_id == user_id, games.c.scope_id == scope_id, games.c.game == game)
    return select(column).select_from(results.join(games)).where(*whose)


class HistoryStore:
    def __init__(self, database: Database) -> None:
        self._database, self._reader = database, database.reports

    async def count(self, scope_id: int, game: str, user_id: int) -> int:
        return int((await self._reader.one(_theirs(func.count(), scope_id, game, user_id)))[0])

    async def recent(
        self, scope_id: int, game: str, user_id: int, skip: int, limit: int
    ) -> list[Bygone]:
        """A player's games, newest first."""
        rows = await self._reader.all(
            _theirs(games.c.id, scope_id, game, user_id)
            .order_by(games.c.finished_at.desc(), games.c.id.desc())
            .limit(limit)
            .offset(skip)
        )
        return await self._load(scope_id, [game_id for (game_id,) in rows])

    async def game(self, scope_id: int, game_id: int) -> Bygone | None:
        return next(iter(await self._load(scope_id, [game_id])), None)

    async def record(self, game: Bygone, now: float) -> Record | None:
        """None for a game that was abandoned. Raises `Sealed` while it must stay secret."""
        if until := sealed_until(game.setup, now):
            raise Sealed(until)
        row = await self._reader.one(select(records.c.record).where(records.c.game_id == game.id))
        return msgspec.json.decode(zlib.decompress(row[0]), type=Record) if row else None

    async def rematch_terms(self, scope_id: int, game_id: int) -> tuple[str, int] | None:
        """A past game's setup and sitting."""
        row = await self._database.quick.one(
            select(games.c.setup, games.c.series).where(
                games.c.id == game_id, games.c.scope_id == scope_id
            )
        )
        return (row[0], row[1]) if row else None

    async def players_at_early_end(self, game_id: int) -> dict[int, bool]:
        """By user: whether they were still there. Empty for a game that was played out."""
        c = early_end_players.c
        sql = select(c.user_id, c.stayed).where(c.game_id == game_id)
        return {user_id: bool(stayed) for user_id, stayed in await self._database.quick.all(sql)}

    async def _load(self, scope_id: int, game_ids: Sequence[int]) -> list[Bygone]:
        facts = games.c["id", "game", "finished_at", "is_complete", "is_void", "day", "setup"]
        theirs = results.c["seat", "place", "score", "is_forfeit", "own_moves", "is_substitute"]
        rows = await self._reader.all(
            select(*facts, games.c.places, results.c.user_id)
            .add_columns(name_of(scope_id, results.c.user_id), *theirs)
            .select_from(games.join(results))
            .where(games.c.scope_id == scope_id, games.c.id.in_(game_ids))
            .order_by(results.c.seat, results.c.is_substitute)
        )
        found: dict[int, Bygone] = {}
        for row in rows:
            if row[0] not in found:
                found[row[0]] = Bygone._make((*row[:7], [], msgspec.json.decode(row[7])))
            own_moves = msgspec.json.decode(row[-2], type=tuple[int, ...])
            found[row[0]].people.append(Participant._make((*row[8:-2], own_moves, row[-1])))
        return [found[game_id] for game_id in game_ids if game_id in found]
