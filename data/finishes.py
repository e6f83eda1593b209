"""Past games in the order of their commits, for whatever follows them with a cursor."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import astuple
from sqlalchemy import ColumnElement, Select, bindparam, select

from data.counting import Entrant, Finish
from data.db.database import Database
from data.schema import finishes, games, results
from data.standings_cache import StandingsCache
from engine.options import Options


class _Setup(Struct):
    options: Options
    cpu_edition: int = 1


_GAME = (
    finishes.c.number,
    *games.c["id", "game", "finished_at"],
    ~games.c.is_void & games.c.day.is_(None),
    *games.c["is_hinted", "humans", "level", "setup", "places"],
)
_ENTRANT = results.c["user_id", "seat", "place", "score", "is_substitute", "is_forfeit", "figures"]


def _finishes(*conditions: ColumnElement[bool]) -> Select[Any]:
    joined = finishes.join(games).outerjoin(results)
    return (
        select(*_GAME, *_ENTRANT)
        .select_from(joined)
        .where(*conditions)
        .order_by(finishes.c.number, results.c.user_id)
    )


_later = finishes.alias("later")
_NEXT = (
    select(_later.c.number)
    .where(_later.c.scope_id == bindparam("scope_id"), _later.c.game == bindparam("game"))
    .where(_later.c.number > bindparam("cursor"))
    .order_by(_later.c.number)
    .limit(bindparam("limit"))
)
_AFTER = _finishes(finishes.c.number.in_(_NEXT))


def _gathered(rows: Iterable[Any]) -> list[Finish]:
    found: dict[int, Finish] = {}
    for row in rows:
        (*game, setup, places), (*entrant, figures) = row[: len(_GAME)], row[len(_GAME) :]
        if game[0] not in found:
            options, edition = astuple(msgspec.json.decode(setup, type=_Setup))
            facts: list[Any] = [*game, options, msgspec.json.decode(places), [], edition]
            found[game[0]] = Finish(*facts)
        if figures is not None:
            entrant.append(msgspec.json.decode(figures))
            found[game[0]].entrants.append(Entrant(*entrant))
    return list(found.values())


class FinishStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def after(self, scope_id: int, game: str, cursor: int, limit: int) -> list[Finish]:
        """A server's next games. The cursor is the `number` of the last one dealt with, or 0."""
        where = {"scope_id": scope_id, "game": game, "cursor": cursor, "limit": limit}
        return _gathered(await self._database.reports.all(_AFTER, where))

    async def uncounted(self, cache: StandingsCache, limit: int) -> list[Finish]:
        return await self.after(cache.scope_id, cache.game, cache.counted, limit)

    async def one(self, game_id: int) -> Finish:
        return _gathered(await self._database.reports.all(_finishes(games.c.id == game_id)))[0]

    async def series(self, series_id: int, last_game_id: int) -> list[Finish]:
        sql = _finishes(games.c.series == series_id, games.c.id <= last_game_id, ~games.c.is_void)
        return _gathered(await self._database.quick.all(sql))
