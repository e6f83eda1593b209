"""The life of a ledger: the cache of one server's standings in one game.

A recompute fills a draft beside the ledger that is shown, and then takes its place.
"""

from typing import NamedTuple

from data.database import Database

CLEARED_AT_ONCE = 1000
"""Rows deleted in one transaction, behind which a move may have to wait."""

_KEYS = {
    "ledger_totals": "period, company, user_id",
    "ledger_ratings": "company, user_id",
    "ledger_changes": "game_id, user_id",
    "ledger_careers": "user_id",
    "ledger_rivals": "user_id, rival_id",
}


class Ledger(NamedTuple):
    id: int
    guild_id: int
    game: str
    method: str | None
    time_zone: str
    counted: int


async def in_use(database: Database, guild_id: int, game: str) -> list[Ledger]:
    """The ledger that is shown and then any draft; none before the first result."""
    rows = await database.reports.all(
        """SELECT id, guild_id, game, method, time_zone, counted FROM ledgers
           WHERE guild_id = ? AND game = ? AND state != 'dropped' ORDER BY id""",
        (guild_id, game),
    )
    return [Ledger(*row) for row in rows]


async def has_results(database: Database, guild_id: int, game: str, more_than: int = 0) -> bool:
    sql = "SELECT 1 FROM finishes WHERE guild_id = ? AND game = ? LIMIT 1 OFFSET ?"
    return await database.reports.one(sql, (guild_id, game, more_than)) is not None


async def begin(database: Database, guild_id: int, game: str, method: str, time_zone: str) -> None:
    """Open an empty ledger on these terms, unless there is one. The first is shown at once."""
    ours = "guild_id = :guild_id AND game = :game"
    same = "method IS :method AND time_zone = :time_zone"
    terms = {"guild_id": guild_id, "game": game, "method": method, "time_zone": time_zone}
    async with database.transaction() as connection:
        await connection.execute(
            f"""UPDATE ledgers SET state = 'dropped'
                WHERE {ours} AND state = 'draft' AND NOT ({same})""",
            terms,
        )
        await connection.execute(
            f"""INSERT INTO ledgers (guild_id, game, method, time_zone, state)
                SELECT :guild_id, :game, :method, :time_zone, CASE
                    WHEN EXISTS (SELECT 1 FROM ledgers WHERE {ours} AND state = 'shown')
                    THEN 'draft' ELSE 'shown' END
                WHERE EXISTS (SELECT 1 FROM finishes WHERE {ours}) AND NOT EXISTS
                    (SELECT 1 FROM ledgers WHERE {ours} AND {same} AND state != 'dropped')""",
            terms,
        )


async def keep_only(database: Database, ledger: Ledger) -> None:
    """Show this ledger and drop its fellow, unless its results have changed meanwhile."""
    await database.write(
        """UPDATE ledgers SET state = CASE id WHEN :id THEN 'shown' ELSE 'dropped' END
           WHERE guild_id = :guild_id AND game = :game AND EXISTS (SELECT 1 FROM ledgers
               WHERE id = :id AND state != 'dropped' AND method = :method)""",
        ledger._asdict(),
    )


async def unfinished(database: Database) -> list[tuple[int, str]]:
    """The servers and games whose recompute is due or was cut short."""
    rows = await database.reports.all(
        """SELECT DISTINCT guild_id, game FROM ledgers
           WHERE state = 'draft' OR (state = 'shown' AND method IS NULL)"""
    )
    return [(guild_id, game) for guild_id, game in rows]


async def clear_some(database: Database, guild_id: int | None = None) -> bool:
    """Delete a little of a dropped ledger. False if there is none."""
    row = await database.reports.one(
        "SELECT id FROM ledgers WHERE state = 'dropped' AND guild_id = coalesce(?, guild_id)",
        (guild_id,),
    )
    if row is None:
        return False
    async with database.transaction() as connection:
        room = CLEARED_AT_ONCE
        for table, key in _KEYS.items():
            cursor = await connection.execute(
                f"""DELETE FROM {table} WHERE (ledger_id, {key}) IN
                    (SELECT ledger_id, {key} FROM {table} WHERE ledger_id = ? LIMIT ?)""",
                (row[0], room),
            )
            room -= cursor.rowcount
            if not room:
                return True
        await connection.execute("DELETE FROM ledgers WHERE id = ?", row)
    return True


async def discard(database: Database, guild_id: int) -> None:
    """Delete all that is derived from a server's results, without holding up a move.

    It is rebuilt from `games` and `results` when next needed.
    """
    await database.write("UPDATE ledgers SET state = 'dropped' WHERE guild_id = ?", (guild_id,))
    while await clear_some(database, guild_id):
        pass
