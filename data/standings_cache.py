"""The cache of one server's standings in one game.

A recompute fills a draft beside the cache that is shown, and then takes its place.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import astuple
from sqlalchemy import ClauseElement, Table, Update, bindparam, case, exists, func, select, tuple_

from data import schema
from data.archive import as_json
from data.counting import Career, Entries, Opponents, Rating
from data.db.database import Store
from data.db.sql import insert_from_json
from data.schema import cached_careers, cached_ratings, caches, finishes

CLEARED_AT_ONCE = 1000
"""Rows deleted in one transaction, behind which a move may have to wait."""

SHOWN, DRAFT, DROPPED = "shown", "draft", "dropped"


class StandingsCache(NamedTuple):
    id: int
    scope_id: int
    game: str
    method: str | None
    time_zone: str
    counted: int


def dropping(scope_id: int) -> Update:
    """For the transaction that erases any of a server's results."""
    return caches.update().where(caches.c.scope_id == scope_id).values(state=DROPPED)


def _merging(table: Table, is_added: bool) -> ClauseElement:
    adding = insert_from_json(table)
    changes: dict[str, Any] = {}
    for old in table.columns:
        new = adding.excluded[old.key]
        if old.key == "best":
            changes[old.key] = case((new > old, new), else_=func.coalesce(old, new))
        elif not old.primary_key:
            changes[old.key] = old + new if is_added else new
    return adding.on_conflict_do_update(index_elements=table.primary_key, set_=changes)


_MERGE = {
    schema.cached_totals: _merging(schema.cached_totals, is_added=True),
    schema.cached_rivals: _merging(schema.cached_rivals, is_added=True),
    cached_ratings: _merging(cached_ratings, is_added=False),
    cached_careers: _merging(cached_careers, is_added=False),
    schema.cached_changes: insert_from_json(schema.cached_changes),
}
_OURS = (caches.c.scope_id == bindparam("scope_id")) & (caches.c.game == bindparam("game"))
_IN_USE = (
    select(*caches.c[StandingsCache._fields])
    .where(_OURS, caches.c.state != DROPPED)
    .order_by(caches.c.id)
)
_HAS_RESULTS = (
    select(finishes.c.number)
    .where(finishes.c.scope_id == bindparam("scope_id"), finishes.c.game == bindparam("game"))
    .limit(1)
    .offset(bindparam("more_than"))
)
_MOVE_MARK = (
    caches.update()
    .where(caches.c.id == bindparam("cache_id"), caches.c.counted == bindparam("before"))
    .where(caches.c.state != DROPPED)
    .values(counted=bindparam("after"))
)
_RATINGS, _CAREERS = (
    select(*table.c[1:]).where(
        table.c.cache_id == bindparam("cache_id"),
        table.c.user_id.in_(bindparam("user_ids")),
        *further,
    )
    for table, further in (
        (cached_ratings, [cached_ratings.c.company.in_(list(Opponents))]),
        (cached_careers, []),
    )
)


class StandingsCacheStore(Store):
    async def in_use(self, scope_id: int, game: str) -> list[StandingsCache]:
        """The cache that is shown and then any draft; none before the first result."""
        ours = {"scope_id": scope_id, "game": game}
        return await self._reports.all_as(StandingsCache, _IN_USE, ours)

    async def has_results(self, scope_id: int, game: str, more_than: int = 0) -> bool:
        where = {"scope_id": scope_id, "game": game, "more_than": more_than}
        return await self._reports.one(_HAS_RESULTS, where) is not None

    async def begin(self, scope_id: int, game: str, method: str, time_zone: str) -> None:
        """Open an empty cache on these terms, unless there is one. The first is shown at once."""
        ours = {"scope_id": scope_id, "game": game}
        async with self._database.transaction() as connection:
            in_use = await connection.all_as(StandingsCache, _IN_USE, ours)
            same = [each for each in in_use if (each.method, each.time_zone) == (method, time_zone)]
            others = [each.id for each in in_use if each not in same]
            outdated = caches.c.id.in_(others) & (caches.c.state == DRAFT)
            await connection.run(caches.update().where(outdated).values(state=DROPPED))
            if not same and await connection.one(_HAS_RESULTS, {**ours, "more_than": 0}):
                terms = {"method": method, "time_zone": time_zone, **ours}
                state = DRAFT if in_use else SHOWN
                await connection.run(caches.insert().values(state=state, **terms).inline())

    async def keep_only(self, cache: StandingsCache) -> None:
        """Show this cache and drop the other, unless its results have changed meanwhile."""
        kept = caches.alias("kept")
        is_sound = exists().where(
            kept.c.id == cache.id, kept.c.state != DROPPED, kept.c.method == cache.method
        )
        await self._database.write(
            caches.update()
            .where(caches.c.scope_id == cache.scope_id, caches.c.game == cache.game, is_sound)
            .values(state=case((caches.c.id == cache.id, SHOWN), else_=DROPPED))
        )

    async def unfinished(self, method: str) -> list[tuple[int, str]]:
        """The servers and games whose cache is behind, or due for a recompute."""
        is_behind = exists().where(
            finishes.c.scope_id == caches.c.scope_id,
            finishes.c.game == caches.c.game,
            finishes.c.number > caches.c.counted,
        )
        is_due = caches.c.method.is_(None) | (caches.c.method != method)
        rows = await self._reports.all(
            select(caches.c.scope_id, caches.c.game)
            .distinct()
            .where(self._database.shards.having(caches.c.scope_id))
            .where((caches.c.state == DRAFT) | (caches.c.state == SHOWN) & (is_due | is_behind))
        )
        return [(scope_id, game) for scope_id, game in rows]

    async def played_by(self, user_id: int) -> list[tuple[int, str]]:
        """The servers and games, in this process's share, in which someone has a result."""
        games, results = schema.games, schema.results
        sql = select(games.c.scope_id, games.c.game).distinct().join(results)
        ours = self._database.shards.having(games.c.scope_id)
        rows = await self._reports.all(sql.where(results.c.user_id == user_id, ours))
        return [(scope_id, game) for scope_id, game in rows]

    async def entries_for(self, cache: StandingsCache, user_ids: Collection[int]) -> Entries:
        """These players' ratings and careers so far."""
        theirs = {"cache_id": cache.id, "user_ids": list(user_ids)}
        ratings = await self._reports.all(_RATINGS, theirs)
        careers = await self._reports.all(_CAREERS, theirs)
        return Entries(
            {
                (Opponents(opponents), user_id): Rating(*rest)
                for opponents, user_id, *rest in ratings
            },
            {user_id: msgspec.json.decode(text, type=Career) for user_id, text in careers},
        )

    async def enter(self, cache: StandingsCache, entries: Entries, counted: int) -> bool:
        """Add entries and move the mark, together. False if someone else moved it first."""
        rows: dict[Table, Iterable[Sequence[object]]] = {
            schema.cached_totals: (key + astuple(each) for key, each in entries.totals.items()),
            schema.cached_rivals: (key + astuple(each) for key, each in entries.rivals.items()),
            cached_ratings: (key + each for key, each in entries.ratings.items()),
            cached_careers: ((key, as_json(each)) for key, each in entries.careers.items()),
            schema.cached_changes: (key + each for key, each in entries.changes.items()),
        }
        merges = [
            (_MERGE[table], {"rows": as_json(listed)})
            for table, each in rows.items()
            if (listed := [(cache.id, *row) for row in each])
        ]
        mark = {"cache_id": cache.id, "before": cache.counted, "after": counted}
        async with self._database.transaction() as connection:
            if not await connection.run(_MOVE_MARK, mark):
                return False
            for merge in merges:
                await connection.run(*merge)
        return True

    async def clear_some(self, scope_id: int | None = None) -> bool:
        """Delete a little of a dropped cache. False if there is none."""
        ours = self._database.shards.having(caches.c.scope_id)
        whose = ours if scope_id is None else caches.c.scope_id == scope_id
        row = await self._reports.one(
            select(caches.c.id).where(caches.c.state == DROPPED, whose).limit(1)
        )
        if row is None:
            return False
        async with self._database.transaction() as connection:
            room = CLEARED_AT_ONCE
            for table in _MERGE:
                some = select(*table.primary_key).where(table.c.cache_id == row[0]).limit(room)
                among_them = tuple_(*table.primary_key).in_(some.correlate(None))
                room -= await connection.run(table.delete().where(among_them))
                if not room:
                    return True
            await connection.run(caches.delete().where(caches.c.id == row[0]))
        return True

    async def discard(self, scope_id: int) -> None:
        """Delete all that is derived from a server's results, without holding up a move.

        It is rebuilt from `games` and `results` when next needed.
        """
        await self._database.write(dropping(scope_id))
        await self.clear(scope_id)

    async def clear(self, scope_id: int) -> None:
        """Delete a server's dropped caches."""
        while await self.clear_some(scope_id):
            await self._database.flush_log()
