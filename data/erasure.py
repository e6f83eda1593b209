"""Erasing people and servers, a little at a time so that no move waits for long."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from data import ledgers
from data.archive import as_json
from data.database import Database, Reader, open_reader
from data.tables import TableRow

AT_ONCE = 25
"""Rows changed in one transaction. A game takes its results and its record with it."""


async def tables_naming(database: Database, user_id: int) -> list[TableRow]:
    """Open or ended. It may find a few more, whose text holds the same digits by chance."""
    rows = await database.reports.all(
        f"""SELECT {", ".join(TableRow._fields)} FROM tables
            WHERE instr(body, :id) OR instr(members, :id)""",
        {"id": str(user_id)},
    )
    return [TableRow(*row) for row in rows]


async def games_of(database: Database, user_id: int) -> dict[int, list[int]]:
    """By server."""
    sql = "SELECT guild_id, id FROM results JOIN games ON id = game_id WHERE user_id = ?"
    games = defaultdict(list)
    async with open_reader(database.path) as reader:
        for guild_id, game_id in await reader.all(sql, (user_id,)):
            games[guild_id].append(game_id)
    return games


async def disown(database: Database, user_id: int, game_ids: Sequence[int], alias: int) -> None:
    """Put a person's results under another id."""
    for some in _batches(game_ids):
        await database.write(
            """UPDATE results SET user_id = ?
               WHERE user_id = ? AND game_id IN (SELECT value FROM json_each(?))""",
            (alias, user_id, as_json(some)),
        )


async def forget_names(database: Database, user_id: int) -> None:
    async with open_reader(database.path) as reader:
        await _delete(database, reader, "members", "user_id", user_id)


async def servers_with_data(database: Database) -> set[int]:
    async with open_reader(database.path) as reader:
        each = [f"SELECT guild_id FROM {table}" for table in await _by_server(reader)]
        return {guild_id for (guild_id,) in await reader.all(" UNION ".join(each))}


async def removals(database: Database) -> dict[int, float]:
    """The servers that have removed the bot, and when."""
    sql = "SELECT guild_id, removed_at FROM servers WHERE removed_at IS NOT NULL"
    return dict(await database.reports.all(sql))


async def mark_removed(database: Database, guild_id: int, now: float) -> None:
    await database.write(
        """INSERT INTO servers (guild_id, removed_at) VALUES (?, ?)
           ON CONFLICT (guild_id) DO UPDATE SET removed_at = excluded.removed_at""",
        (guild_id, now),
    )


async def mark_present(database: Database, guild_ids: Collection[int]) -> None:
    await database.write(
        "UPDATE servers SET removed_at = NULL WHERE guild_id IN (SELECT value FROM json_each(?))",
        (as_json(list(guild_ids)),),
    )


async def erase_server(database: Database, guild_id: int) -> None:
    """All but its readable tables, which the manager deletes once they are closed.

    Its row in `servers` goes last, so that an erasure that is cut short is taken up again.
    """
    async with open_reader(database.path) as reader:
        await _delete(database, reader, "games", "guild_id", guild_id)
        await ledgers.discard(database, guild_id)
        for table in await _by_server(reader):
            if table not in ("games", "tables", "servers"):
                await _delete(database, reader, table, "guild_id", guild_id)
    await database.write("DELETE FROM tables WHERE guild_id = ? AND is_unreadable", (guild_id,))
    await database.write("DELETE FROM servers WHERE guild_id = ?", (guild_id,))


async def _by_server(reader: Reader) -> list[str]:
    rows = await reader.all(
        """SELECT t.name FROM sqlite_master t JOIN pragma_table_info(t.name) c
           WHERE t.type = 'table' AND c.name = 'guild_id'"""
    )
    return [name for (name,) in rows]


async def _delete(database: Database, reader: Reader, table: str, column: str, value: int) -> None:
    """The rows are found by the reader and deleted by key, so the writer never scans."""
    keys = await reader.all("SELECT name FROM pragma_table_info(?) WHERE pk", (table,))
    names = [name for (name,) in keys] or ["rowid"]
    key, marks = ", ".join(names), f"({', '.join('?' * len(names))})"
    rows = await reader.all(f"SELECT {key} FROM {table} WHERE {column} = ?", (value,))
    for some in _batches(rows):
        matches = " OR ".join([f"({key}) = {marks}"] * len(some))
        await database.write(
            f"DELETE FROM {table} WHERE {matches}", [part for row in some for part in row]
        )


def _batches(items: Sequence[Any]) -> Iterator[Sequence[Any]]:
    return (items[start : start + AT_ONCE] for start in range(0, len(items), AT_ONCE))
