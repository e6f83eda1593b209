"""A ledger: the cache of one server's standings in one game.

A recompute fills a draft beside the ledger that is shown, and then takes its place.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import astuple
from sqlalchemy import ClauseElement, Table, Update, bindparam, case, exists, func, select, tuple_

from data import schema
from data.archive import as_json
from data.counting import Career, Company, Entries, Rating
from data.db.database import Database
from data.db.sql import insert_from_json
from data.schema import finishes, ledger_careers, ledger_ratings, ledgers

CLEARED_AT_ONCE = 1000
"""Rows deleted in one transaction, behind which a move may have to wait."""

SHOWN, DRAFT, DROPPED = "shown", "draft", "dropped"


class Ledger(NamedTuple):
    id: int
    guild_id: int
    game: str
    method: str | None
    time_zone: str
    counted: int


def dropping(guild_id: int) -> Update:
    """For the transaction that erases any of a server's results."""
    return ledgers.update().where(ledgers.c.guild_id == guild_id).values(state=DROPPED)


def _merging(table: Table, is_added: bool) -> ClauseElement:
    adding = insert_from_json(table)
    changes: dict[str, Any] = {}
    for old in table.columns:
        new = adding.excluded[old.name]
        if old.name == "best":
            changes[old.name] = case((new > old, new), else_=func.coalesce(old, new))
        elif not old.primary_key:
            changes[old.name] = old + new if is_added else new
    return adding.on_conflict_do_update(index_elements=table.primary_key, set_=changes)


_MERGE = {
    schema.ledger_totals: _merging(schema.ledger_totals, is_added=True),
    schema.ledger_rivals: _merging(schema.ledger_rivals, is_added=True),
    ledger_ratings: _merging(ledger_ratings, is_added=False),
    ledger_careers: _merging(ledger_careers, is_added=False),
    schema.ledger_changes: insert_from_json(schema.ledger_changes),
}
_OURS = (ledgers.c.guild_id == bindparam("guild_id")) & (ledgers.c.game == bindparam("game"))
_IN_USE = (
    select(*ledgers.c[Ledger._fields])
    .where(_OURS, ledgers.c.state != DROPPED)
    .order_by(ledgers.c.id)
)
_HAS_RESULTS = (
    select(finishes.c.number)
    .where(finishes.c.guild_id == bindparam("guild_id"), finishes.c.game == bindparam("game"))
    .limit(1)
    .offset(bindparam("more_than"))
)
_MOVE_MARK = (
    ledgers.update()
    .where(ledgers.c.id == bindparam("ledger_id"), ledgers.c.counted == bindparam("before"))
    .where(ledgers.c.state != DROPPED)
    .values(counted=bindparam("after"))
)
_RATINGS, _CAREERS = (
    select(*table.c[1:]).where(
        table.c.ledger_id == bindparam("ledger_id"),
        table.c.user_id.in_(bindparam("user_ids")),
        *further,
    )
    for table, further in (
        (ledger_ratings, [ledger_ratings.c.company.in_(list(Company))]),
        (ledger_careers, []),
    )
)


class LedgerStore:
    def __init__(self, database: Database) -> None:
        self._database, self._reader = database, database.reports

    async def in_use(self, guild_id: int, game: str) -> list[Ledger]:
        """The ledger that is shown and then any draft; none before the first result."""
        rows = await self._reader.all(_IN_USE, {"guild_id": guild_id, "game": game})
        return [Ledger(*row) for row in rows]

    async def has_results(self, guild_id: int, game: str, more_than: int = 0) -> bool:
        where = {"guild_id": guild_id, "game": game, "more_than": more_than}
        return await self._reader.one(_HAS_RESULTS, where) is not None

    async def begin(self, guild_id: int, game: str, method: str, time_zone: str) -> None:
        """Open an empty ledger on these terms, unless there is one. The first is shown at once."""
        ours = {"guild_id": guild_id, "game": game}
        async with self._database.transaction() as connection:
            in_use = [Ledger(*row) for row in await connection.all(_IN_USE, ours)]
            same = [each for each in in_use if (each.method, each.time_zone) == (method, time_zone)]
            others = [each.id for each in in_use if each not in same]
            outdated = ledgers.c.id.in_(others) & (ledgers.c.state == DRAFT)
            await connection.run(ledgers.update().where(outdated).values(state=DROPPED))
            if not same and await connection.one(_HAS_RESULTS, {**ours, "more_than": 0}):
                terms = {"method": method, "time_zone": time_zone, **ours}
                state = DRAFT if in_use else SHOWN
                await connection.run(ledgers.insert().values(state=state, **terms).inline())

    async def keep_only(self, ledger: Ledger) -> None:
        """Show this ledger and drop its fellow, unless its results have changed meanwhile."""
        kept = ledgers.alias("kept")
        is_sound = exists().where(
            kept.c.id == ledger.id, kept.c.state != DROPPED, kept.c.method == ledger.method
        )
        await self._database.write(
            ledgers.update()
            .where(ledgers.c.guild_id == ledger.guild_id, ledgers.c.game == ledger.game, is_sound)
            .values(state=case((ledgers.c.id == ledger.id, SHOWN), else_=DROPPED))
        )

    async def unfinished(self, method: str | None = None) -> list[tuple[int, str]]:
        """The servers and games whose ledger is behind, or due for a recompute."""
        is_behind = exists().where(
            finishes.c.guild_id == ledgers.c.guild_id,
            finishes.c.game == ledgers.c.game,
            finishes.c.number > ledgers.c.counted,
        )
        is_outdated = ledgers.c.method.is_(None)
        is_due = is_outdated | (ledgers.c.method != method) if method else is_outdated
        rows = await self._reader.all(
            select(ledgers.c.guild_id, ledgers.c.game)
            .distinct()
            .where(self._database.shards.having(ledgers.c.guild_id))
            .where((ledgers.c.state == DRAFT) | (ledgers.c.state == SHOWN) & (is_due | is_behind))
        )
        return [(guild_id, game) for guild_id, game in rows]

    async def played_by(self, user_id: int) -> list[tuple[int, str]]:
        """The servers and games, in this process's share, in which someone has a result."""
        games, results = schema.games, schema.results
        sql = select(games.c.guild_id, games.c.game).distinct().join(results)
        ours = self._database.shards.having(games.c.guild_id)
        rows = await self._reader.all(sql.where(results.c.user_id == user_id, ours))
        return [(guild_id, game) for guild_id, game in rows]

    async def entries_for(self, ledger: Ledger, user_ids: Collection[int]) -> Entries:
        """These players' ratings and careers so far."""
        theirs = {"ledger_id": ledger.id, "user_ids": list(user_ids)}
        ratings = await self._reader.all(_RATINGS, theirs)
        careers = await self._reader.all(_CAREERS, theirs)
        return Entries(
            {(Company(company), user_id): Rating(*rest) for company, user_id, *rest in ratings},
            {user_id: msgspec.json.decode(text, type=Career) for user_id, text in careers},
        )

    async def enter(self, ledger: Ledger, entries: Entries, counted: int) -> bool:
        """Add entries and move the mark, together. False if someone else moved it first."""
        rows: dict[Table, Iterable[Sequence[object]]] = {
            schema.ledger_totals: (key + astuple(each) for key, each in entries.totals.items()),
            schema.ledger_rivals: (key + astuple(each) for key, each in entries.rivals.items()),
            ledger_ratings: (key + each for key, each in entries.ratings.items()),
            ledger_careers: ((key, as_json(each)) for key, each in entries.careers.items()),
            schema.ledger_changes: (key + each for key, each in entries.changes.items()),
        }
        merges = [
            (_MERGE[table], {"rows": as_json(listed)})
            for table, each in rows.items()
            if (listed := [(ledger.id, *row) for row in each])
        ]
        mark = {"ledger_id": ledger.id, "before": ledger.counted, "after": counted}
        async with self._database.transaction() as connection:
            if not await connection.run(_MOVE_MARK, mark):
                return False
            for merge in merges:
                await connection.run(*merge)
        return True

    async def clear_some(self, guild_id: int | None = None) -> bool:
        """Delete a little of a dropped ledger. False if there is none."""
        ours = self._database.shards.having(ledgers.c.guild_id)
        whose = ours if guild_id is None else ledgers.c.guild_id == guild_id
        row = await self._reader.one(
            select(ledgers.c.id).where(ledgers.c.state == DROPPED, whose).limit(1)
        )
        if row is None:
            return False
        async with self._database.transaction() as connection:
            room = CLEARED_AT_ONCE
            for table in _MERGE:
                some = select(*table.primary_key).where(table.c.ledger_id == row[0]).limit(room)
                doomed = tuple_(*table.primary_key).in_(some.correlate(None))
                room -= await connection.run(table.delete().where(doomed))
                if not room:
                    return True
            await connection.run(ledgers.delete().where(ledgers.c.id == row[0]))
        return True

    async def discard(self, guild_id: int) -> None:
        """Delete all that is derived from a server's results, without holding up a move.

        It is rebuilt from `games` and `results` when next needed.
        """
        await self._database.write(dropping(guild_id))
        while await self.clear_some(guild_id):
            pass
