"""Long reads for exports. They block, so they belong in a worker process."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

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
