"""Long reads for exports. They block, so they belong in a worker process."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from data.daily import sealed_until
from data.schema import read_only


class ResultRow(NamedTuple):
    game_id: int
    finished_at: float
    game: str
    name: str | None
    user_id: int
    place: int
    score: int | None
    seats: int
    humans: int
    level: str
    day: str | None
    is_void: bool
    is_forfeit: bool
    is_substitute: bool
    is_hinted: bool
    is_complete: bool


def server_results(database: Path, guild_id: int) -> Iterator[ResultRow]:
    """The newest game first, and its players by place."""
    sql = """SELECT g.id, g.finished_at, g.game, m.name, r.user_id, r.place, r.score, g.seats,
                    g.humans, g.level, g.day, g.is_void, r.is_forfeit, r.is_substitute,
                    g.is_hinted, g.is_complete
             FROM games g JOIN results r ON r.game_id = g.id
             LEFT JOIN members m ON m.guild_id = g.guild_id AND m.user_id = r.user_id
             WHERE g.guild_id = ? ORDER BY g.finished_at DESC, g.id DESC, r.place, r.seat"""
    with closing(read_only(database)) as connection:
        yield from map(ResultRow._make, connection.execute(sql, (guild_id,)))


_PERSONAL = {
    "preferences": "SELECT language, pings FROM preferences WHERE user_id = ?",
    "name": "SELECT guild_id AS server_id, name FROM members WHERE user_id = ?",
    "rating": """SELECT guild_id AS server_id, game, company, mu, sigma, games
                 FROM ledgers CROSS JOIN ledger_ratings ON ledger_id = id
                 WHERE user_id = ? AND state = 'shown' AND company IN ('all', 'humans')""",
    "game": """SELECT guild_id AS server_id, id AS "table", game, finished_at, is_complete, is_void,
                      day, setup, seat, place, score, is_substitute, is_forfeit, figures,
                      own_moves, record
               FROM results JOIN games ON id = results.game_id
               LEFT JOIN records ON id = records.game_id
               WHERE user_id = ? ORDER BY results.game_id""",
}


def personal_rows(database: Path, user_id: int, now: float) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each row about a person, with its kind. Nothing of open tables, and no sealed record."""
    with closing(read_only(database)) as connection:
        connection.row_factory = sqlite3.Row
        for kind, sql in _PERSONAL.items():
            for row in map(dict, connection.execute(sql, (user_id,))):
                if packed := row.get("record"):
                    is_sealed = sealed_until(row["setup"], now)
                    row["record"] = None if is_sealed else zlib.decompress(packed)
                yield kind, row
