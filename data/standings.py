"""What the leaderboards, a player's statistics and a table's result read from a ledger."""

from enum import Enum
from typing import NamedTuple

import msgspec

from data.counting import Career, Change, Company
from data.database import Database


class Order(Enum):
    RATING = "rating IS NULL, rated < :few, rating DESC, wins DESC, 1.0 * places / games"
    WINS = "wins DESC, 1.0 * places / games, games"
    SAFETY = "games < :few, 1.0 * wins / games DESC, games DESC"
    """For a game without a winner: who loses most seldom."""


class Selection(NamedTuple):
    ledger_id: int
    period: str
    company: Company
    order: Order
    few: int
    """With fewer games than this, a rating or a share of losses is listed after the others."""


class Standing(NamedTuple):
    rank: int
    user_id: int
    name: str
    rating: int | None
    rated: int
    games: int
    wins: int
    places: int
    best: int | None
    gain: int


class Rival(NamedTuple):
    name: str | None
    """None for someone who has erased their data."""
    ahead: int
    behind: int
    games: int


# CROSS JOIN keeps the planner from starting at `members`. Erased players have no row there.
_LISTED = """ledger_totals AS totals
    CROSS JOIN members ON members.guild_id = (SELECT guild_id FROM ledgers WHERE id = :ledger_id)
        AND members.user_id = totals.user_id"""
_SELECTED = "totals.ledger_id = :ledger_id AND period = :period AND totals.company = :company"
_LINES = f"""SELECT totals.user_id, name, CAST(round(mu) AS INTEGER) AS rating,
                    coalesce(ratings.games, 0) AS rated, totals.games, wins, places, best, gain
    FROM {_LISTED} LEFT JOIN ledger_ratings AS ratings ON ratings.ledger_id = :ledger_id
        AND ratings.company = :company AND ratings.user_id = totals.user_id
    WHERE {_SELECTED}"""


async def players(database: Database, selection: Selection) -> int:
    sql = f"SELECT count(*) FROM {_LISTED} WHERE {_SELECTED}"
    return int((await database.reports.one(sql, selection._asdict()))[0])


async def page(
    database: Database, selection: Selection, start: int, size: int, user_id: int
) -> tuple[list[Standing], Standing | None]:
    """Some lines, and this player's wherever it is. Equals share a rank, and leave no gap."""
    rows = await database.reports.all(
        f"""WITH board AS (
                SELECT dense_rank() OVER (ORDER BY {selection.order.value}) AS rank, *
                FROM ({_LINES}))
            SELECT 0, * FROM (SELECT * FROM board ORDER BY rank, user_id LIMIT :size OFFSET :start)
            UNION ALL SELECT 1, * FROM board WHERE user_id = :user_id""",
        {**selection._asdict(), "start": start, "size": size, "user_id": user_id},
    )
    own = next((Standing(*row) for is_own, *row in rows if is_own), None)
    return sorted(Standing(*row) for is_own, *row in rows if not is_own), own


async def career(database: Database, ledger_id: int, user_id: int) -> Career:
    sql = "SELECT career FROM ledger_careers WHERE ledger_id = ? AND user_id = ?"
    row = await database.reports.one(sql, (ledger_id, user_id))
    return msgspec.json.decode(row[0], type=Career) if row else Career()


async def rivals(database: Database, ledger_id: int, user_id: int, limit: int) -> list[Rival]:
    """Those whom a player has met most often."""
    rows = await database.reports.all(
        """SELECT name, ahead, behind, games FROM (
               SELECT * FROM ledger_rivals WHERE ledger_id = :ledger_id AND user_id = :user_id
               ORDER BY games DESC, rival_id LIMIT :limit
           ) LEFT JOIN members ON members.user_id = rival_id
               AND guild_id = (SELECT guild_id FROM ledgers WHERE id = :ledger_id)
           ORDER BY games DESC, rival_id""",
        {"ledger_id": ledger_id, "user_id": user_id, "limit": limit},
    )
    return [Rival(*row) for row in rows]


async def changes(database: Database, ledger_id: int, game_id: int) -> dict[int, Change]:
    """By player, what one game did to their rating."""
    rows = await database.quick.all(
        """SELECT user_id, rating, gain, games FROM ledger_changes
           WHERE ledger_id = ? AND game_id = ?""",
        (ledger_id, game_id),
    )
    return {user_id: Change(*change) for user_id, *change in rows}
