"""Erasing people and scopes, a little at a time so that no move waits for long."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ClauseElement, ColumnElement, Table, bindparam, select, union
from sqlalchemy.dialects.postgresql import insert

from data import scopes, standings_cache
from data.db.database import Store, open_reader
from data.db.sql import upsert
from data.erased import note_entry
from data.schema import (
    early_end_players,
    erasures,
    games,
    members,
    metadata,
    results,
    servers,
    table_users,
    tables,
)
from data.tables import TableRow

AT_ONCE = 25
"""Rows changed in one transaction. A game takes its results and its record with it."""


class Erasure(NamedTuple):
    """A person is to be erased from a scope."""

    scope_id: int
    user_id: int
    alias: int


def _by_scope() -> list[Table]:
    """Each before those that it refers to."""
    return [table for table in reversed(metadata.sorted_tables) if "scope_id" in table.c]


def _naming(user_id: int) -> ColumnElement[bool]:
    return tables.c.id.in_(select(table_users.c.table_id).where(table_users.c.user_id == user_id))


class ErasureStore(Store):
    async def _scan(self, sql: ClauseElement) -> list[Any]:
        async with open_reader(self._database.path) as reader:
            return await reader.all(sql)

    async def ids(self, column: str) -> set[int]:
        """Every `scope_id`, or every `user_id`."""
        each = [select(table.c[column]) for table in metadata.sorted_tables if column in table.c]
        return {found for (found,) in await self._scan(union(*each))}

    async def scopes_knowing(self, user_id: int) -> set[int]:
        """In any process's share."""
        each = [
            select(tables.c.scope_id).where(_naming(user_id)),
            select(games.c.scope_id).join(results).where(results.c.user_id == user_id),
            *(
                select(table.c.scope_id).where(table.c.user_id == user_id)
                for table in _by_scope()
                if "user_id" in table.c
            ),
        ]
        return {scope_id for (scope_id,) in await self._scan(union(*each))}

    async def request(self, user_id: int, aliases: Mapping[int, int], entry: str) -> None:
        """`aliases` is by scope. An erasure that is under way keeps the one that it has."""
        rows = [Erasure(scope_id, user_id, alias)._asdict() for scope_id, alias in aliases.items()]
        async with self._database.transaction() as connection:
            await connection.run_many(insert(erasures).on_conflict_do_nothing(), rows)
            await note_entry(connection, entry)

    async def pending(self) -> list[Erasure]:
        """Those of every process."""
        return await self._reports.all_as(Erasure, select(erasures))

    async def complete(self, erasure: Erasure) -> None:
        await self._database.write(
            erasures.delete().where(
                erasures.c.scope_id == erasure.scope_id, erasures.c.user_id == erasure.user_id
            )
        )

    async def tables_naming(self, user_id: int) -> list[TableRow]:
        """Open or ended, in any scope."""
        rows = await self._scan(select(*tables.c[TableRow._fields]).where(_naming(user_id)))
        return [TableRow(*row) for row in rows]

    async def games_of(self, user_id: int) -> dict[int, list[int]]:
        """By scope."""
        sql = select(games.c.scope_id, games.c.id).join(results).where(results.c.user_id == user_id)
        theirs = defaultdict(list)
        for scope_id, game_id in await self._scan(sql):
            theirs[scope_id].append(game_id)
        return theirs

    async def disown(self, user_id: int, game_ids: Sequence[int], alias: int) -> None:
        """Put a person's results under another id."""
        for some in _batches(game_ids):
            theirs = (results.c.user_id == user_id) & results.c.game_id.in_(some)
            affected = select(games.c.scope_id).where(games.c.id.in_(some)).distinct()
            async with self._database.transaction() as connection:
                await connection.run(results.update().where(theirs).values(user_id=alias))
                for (scope_id,) in await connection.all(affected):
                    await connection.run(standings_cache.dropping(scope_id))

    async def forget_names(self, user_id: int, scope_id: int) -> None:
        """And whom a rematch would call."""
        for table in (members, early_end_players):
            await self._delete(table, table.c.user_id == user_id, table.c.scope_id == scope_id)

    async def _scopes_with_data(self) -> set[int]:
        return set(filter(self._database.shards.has, await self.ids("scope_id")))

    async def servers_with_data(self) -> set[int]:
        """In this process's share."""
        return set(filter(scopes.server_of, await self._scopes_with_data()))

    async def silent_outside(self, since: float) -> set[int]:
        """The people's and chats' scopes, in this process's share, where nobody has played."""
        known = {each for each in await self._scopes_with_data() if each < scopes.OUTSIDE}
        moments = ((tables, tables.c.since), (games, games.c.finished_at))
        played = [select(t.c.scope_id).where(t.c.scope_id < 0, at > since) for t, at in moments]
        return known - {found for (found,) in await self._scan(union(*played))}

    async def removals(self) -> dict[int, float]:
        """The servers in this process's share that have removed the bot, and when."""
        rows = await self._reports.all(
            select(servers.c.scope_id, servers.c.removed_at).where(
                servers.c.removed_at.is_not(None), self._database.shards.having(servers.c.scope_id)
            )
        )
        return dict(map(tuple, rows))

    async def mark_removed(self, server_id: int, now: float) -> None:
        await self._database.write(upsert(servers, scope_id=server_id, removed_at=now))

    async def mark_present(self, server_ids: Collection[int]) -> None:
        back = servers.c.scope_id.in_(list(server_ids))
        await self._database.write(servers.update().where(back).values(removed_at=None))

    async def erase_server(self, scope_id: int, open_tables_too: bool = False) -> None:
        """Once tables may be loaded, close the open ones first: they are left.

        Its row in `servers` goes last, so that an erasure that is cut short is taken up again.
        """
        if open_tables_too:
            await self._database.write(tables.delete().where(tables.c.scope_id == scope_id))
        store = standings_cache.StandingsCacheStore(self._database)
        await store.discard(scope_id)
        await self._delete(games, games.c.scope_id == scope_id)
        await store.discard(scope_id)
        for table in _by_scope():
            if table not in (games, tables, servers):
                await self._delete(table, table.c.scope_id == scope_id)
        is_over = tables.c.is_unreadable | ~tables.c.is_open
        await self._delete(tables, tables.c.scope_id == scope_id, is_over)
        await self._delete(servers, servers.c.scope_id == scope_id)

    async def _delete(self, table: Table, *conditions: ColumnElement[bool]) -> None:
        """The rows are found by a reader and deleted by key, so the writer never scans."""
        key = table.primary_key.columns
        deleting = table.delete().where(*(column == bindparam(column.key) for column in key))
        for some in _batches(await self._scan(select(*key).where(*conditions))):
            async with self._database.transaction() as connection:
                await connection.run_many(
                    deleting, [dict(zip(key.keys(), row, strict=True)) for row in some]
                )
            await self._database.flush_log()


def _batches(items: Sequence[Any]) -> Iterator[Sequence[Any]]:
    return (items[start : start + AT_ONCE] for start in range(0, len(items), AT_ONCE))
