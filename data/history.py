"""Reading past games: for histories, replays and reviews, and for the standings."""

import zlib
from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
from sqlalchemy import Select, bindparam, func, select

from data.archive import PastGame, Result
from data.daily import sealed_until
from data.db.database import Store
from data.members import name_of
from data.schema import early_end_players, finishes, games, records, results
from engine.record import Record

_FACTS = PastGame.__struct_fields__[: PastGame.__struct_fields__.index("places")]
_GAME = (*games.c[_FACTS], games.c.places, games.c.is_void, finishes.c.number)
_RESULT = (
    results.c.user_id,
    name_of(games.c.scope_id, results.c.user_id),
    *results.c[Result.__struct_fields__[2:]],
)
_GAMES = (
    select(*_GAME, *_RESULT)
    .select_from(finishes.join(games).outerjoin(results))
    .order_by(finishes.c.number, results.c.seat, results.c.is_substitute, results.c.user_id)
)
_later = finishes.alias("later")
_NEXT = (
    select(_later.c.number)
    .where(_later.c.scope_id == bindparam("scope_id"), _later.c.game == bindparam("game"))
    .where(_later.c.number > bindparam("cursor"))
    .order_by(_later.c.number)
    .limit(bindparam("limit"))
)
_AFTER = _GAMES.where(finishes.c.number.in_(_NEXT))


def _gathered(rows: Iterable[Any]) -> list[PastGame]:
    decode = msgspec.json.decode
    found: dict[int, PastGame] = {}
    for row in rows:
        *facts, places, is_void, number = row[: len(_GAME)]
        *result, figures, own_moves, comings = row[len(_GAME) :]
        if number not in found:
            facts += decode(places), [], is_void, number
            found[number] = PastGame(*facts)
        if figures is not None:
            result += decode(figures), decode(own_moves), decode(comings or "[]")
            found[number].people.append(Result(*result))
    return list(found.values())


class Sealed(Exception):
    """The game is a daily deal whose day is not over."""

    def __init__(self, until: float) -> None:
        self.until = until


def _theirs(column: Any, scope_id: int, game: str, user_id: int) -> Select[Any]:
    whose = (results.c.user_id == user_id, games.c.scope_id == scope_id, games.c.game == game)
    return select(column).select_from(results.join(games)).where(*whose)


class HistoryStore(Store):
    async def count(self, scope_id: int, game: str, user_id: int) -> int:
        return int((await self._reports.one(_theirs(func.count(), scope_id, game, user_id)))[0])

    async def recent(
        self, scope_id: int, game: str, user_id: int, skip: int, limit: int
    ) -> list[PastGame]:
        """A player's games, newest first."""
        rows = await self._reports.all(
            _theirs(games.c.id, scope_id, game, user_id)
            .order_by(games.c.finished_at.desc(), games.c.id.desc())
            .limit(limit)
            .offset(skip)
        )
        return await self._load(scope_id, [game_id for (game_id,) in rows])

    async def game(self, scope_id: int, game_id: int) -> PastGame | None:
        return next(iter(await self._load(scope_id, [game_id])), None)

    async def record(self, game: PastGame, now: float) -> Record | None:
        """None for a game that was abandoned. Raises `Sealed` while it must stay secret."""
        sql = select(sealed_until(now), records.c.record).select_from(games.outerjoin(records))
        until, packed = await self._reports.one(sql.where(games.c.id == game.id)) or (None, None)
        if until:
            raise Sealed(until)
        return msgspec.json.decode(zlib.decompress(packed), type=Record) if packed else None

    async def rematch_terms(self, scope_id: int, game_id: int) -> tuple[str, int] | None:
        """A past game's setup and series."""
        this = (games.c.id == game_id, games.c.scope_id == scope_id)
        row = await self._quick.one(select(games.c.setup, games.c.series).where(*this))
        return (row[0], row[1]) if row else None

    async def players_at_early_end(self, game_id: int) -> dict[int, bool]:
        """By user: whether they were still there. Empty for a game that was played out."""
        c = early_end_players.c
        sql = select(c.user_id, c.stayed).where(c.game_id == game_id)
        return {user_id: bool(stayed) for user_id, stayed in await self._quick.all(sql)}

    async def after(self, scope_id: int, game: str, cursor: int, limit: int) -> list[PastGame]:
        """A scope's next games. The cursor is the `number` of the last one dealt with, or 0."""
        where = {"scope_id": scope_id, "game": game, "cursor": cursor, "limit": limit}
        return _gathered(await self._reports.all(_AFTER, where))

    async def series(self, series_id: int, last_game_id: int) -> list[PastGame]:
        where = (games.c.series == series_id, games.c.id <= last_game_id, ~games.c.is_void)
        return _gathered(await self._quick.all(_GAMES.where(*where)))

    async def _load(self, scope_id: int, game_ids: Sequence[int]) -> list[PastGame]:
        sql = _GAMES.where(games.c.scope_id == scope_id, games.c.id.in_(game_ids))
        found = {game.id: game for game in _gathered(await self._reports.all(sql)) if game.people}
        return [found[game_id] for game_id in game_ids if game_id in found]
