"""Reading results in the order that they finished, and adding what they give to a ledger."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from math import floor
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from data.archive import as_json
from data.database import Database
from data.ledgers import Ledger
from engine.options import Options

ALL_TIME = "all"


class Company(StrEnum):
    ALL = "all"
    HUMANS = "humans"
    """Games that began with two or more people."""


class Entrant(Struct, frozen=True, array_like=True):
    user_id: int
    seat: int
    place: int
    score: int | None = None
    is_substitute: int = False
    is_forfeit: int = False
    figures: dict[str, int] = {}

    @property
    def has_won(self) -> bool:
        """In a game without a winner: is not the loser."""
        return self.place == 1 and not self.is_forfeit


class Finish(Struct, frozen=True, array_like=True):
    """A past game, as the standings need it."""

    number: int
    game_id: int
    game: str
    finished_at: float
    counts: int
    """False for a void game or a daily deal."""
    is_hinted: int
    humans: int
    level: str
    options: Options
    places: list[int]
    entrants: list[Entrant]

    @property
    def starters(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if not entrant.is_substitute]


class Rating(NamedTuple):
    mu: float
    sigma: float
    games: int

    @property
    def points(self) -> int:
        """As shown. SQL's `round` sends halves up too."""
        return floor(self.mu + 0.5)


class Change(NamedTuple):
    rating: int
    gain: int
    games: int


class Career(Struct):
    places: dict[int, int] = {}
    forfeits: int = 0
    figures: dict[str, int] = {}
    ratings: list[int] = []
    """The latest ones, oldest first."""
    peak: int | None = None
    """The highest that was not provisional."""


class Totals(Struct):
    games: int = 0
    wins: int = 0
    places: int = 0
    best: int | None = None
    gain: int = 0


class Rivalry(Struct):
    games: int = 0
    ahead: int = 0
    behind: int = 0


@dataclass
class Entries:
    """What some games do to a ledger. Ratings and careers replace; the rest is added."""

    ratings: dict[tuple[Company, int], Rating]
    careers: dict[int, Career]
    totals: dict[tuple[str, Company, int], Totals] = field(
        default_factory=lambda: defaultdict(Totals)
    )
    rivals: dict[tuple[int, int], Rivalry] = field(default_factory=lambda: defaultdict(Rivalry))
    changes: dict[tuple[int, int], Change] = field(default_factory=dict)
    """By game and player."""


_FINISH = """json_array(
    number, id, games.game, finished_at, NOT is_void AND day IS NULL, is_hinted, humans, level,
    json(json_extract(setup, '$.options')), json(places),
    json((SELECT json_group_array(json_array(
        user_id, seat, place, score, is_substitute, is_forfeit, json(figures)
    )) FROM results WHERE results.game_id = games.id)))"""
_decode_finish = msgspec.json.Decoder(Finish).decode


async def uncounted(database: Database, ledger: Ledger, limit: int) -> list[Finish]:
    rows = await database.reports.all(
        f"""SELECT {_FINISH} FROM finishes JOIN games ON id = game_id
            WHERE finishes.guild_id = ? AND finishes.game = ? AND number > ?
            ORDER BY number LIMIT ?""",
        (ledger.guild_id, ledger.game, ledger.counted, limit),
    )
    return [_decode_finish(text) for (text,) in rows]


async def sitting(database: Database, sitting_id: int, last_game_id: int) -> list[Finish]:
    rows = await database.quick.all(
        f"""SELECT {_FINISH} FROM games JOIN finishes ON id = game_id
            WHERE sitting = ? AND id <= ? AND NOT is_void""",
        (sitting_id, last_game_id),
    )
    return [_decode_finish(text) for (text,) in rows]


async def entries_for(database: Database, ledger: Ledger, user_ids: Collection[int]) -> Entries:
    """These players' ratings and careers so far."""
    theirs = "ledger_id = ? AND user_id IN (SELECT value FROM json_each(?))"
    parameters = (ledger.id, as_json(list(user_ids)))
    ratings = await database.reports.all(
        f"""SELECT company, user_id, mu, sigma, games FROM ledger_ratings
            WHERE {theirs} AND company IN ('all', 'humans')""",
        parameters,
    )
    careers = await database.reports.all(
        f"SELECT user_id, career FROM ledger_careers WHERE {theirs}", parameters
    )
    return Entries(
        {(Company(company), user_id): Rating(*rest) for company, user_id, *rest in ratings},
        {user_id: msgspec.json.decode(text, type=Career) for user_id, text in careers},
    )


_ADD_TOTALS = """ON CONFLICT DO UPDATE SET games = games + excluded.games,
    wins = wins + excluded.wins, places = places + excluded.places, gain = gain + excluded.gain,
    best = coalesce(max(best, excluded.best), best, excluded.best)"""
_ADD_RIVALS = """ON CONFLICT DO UPDATE SET games = games + excluded.games,
    ahead = ahead + excluded.ahead, behind = behind + excluded.behind"""
_SET_RATING = """ON CONFLICT DO UPDATE SET mu = excluded.mu, sigma = excluded.sigma,
    games = excluded.games"""
_SET_CAREER = "ON CONFLICT DO UPDATE SET career = excluded.career"


async def enter(database: Database, ledger: Ledger, entries: Entries, counted: int) -> bool:
    """Add entries and move the ledger's mark, together. False if someone else moved it first."""
    rows: dict[tuple[str, str], Iterable[Sequence[object]]] = {
        ("totals", _ADD_TOTALS): (key + astuple(each) for key, each in entries.totals.items()),
        ("rivals", _ADD_RIVALS): (key + astuple(each) for key, each in entries.rivals.items()),
        ("ratings", _SET_RATING): (key + each for key, each in entries.ratings.items()),
        ("careers", _SET_CAREER): ((key, as_json(each)) for key, each in entries.careers.items()),
        ("changes", ""): (key + each for key, each in entries.changes.items()),
    }
    statements = [
        (_insert(table, len(listed[0]), conflict), (ledger.id, as_json(listed)))
        for (table, conflict), each in rows.items()
        if (listed := list(each))
    ]
    async with database.transaction() as connection:
        moved = await connection.execute(
            "UPDATE ledgers SET counted = ? WHERE id = ? AND counted = ? AND state != 'dropped'",
            (counted, ledger.id, ledger.counted),
        )
        if not moved.rowcount:
            return False
        for statement in statements:
            await connection.execute(*statement)
    return True


def _insert(table: str, columns: int, conflict: str) -> str:
    """Rows travel as one JSON array, since `executemany` would queue for the GIL at each row."""
    values = ", ".join(f"json_extract(value, '$[{column}]')" for column in range(columns))
    return f"INSERT INTO ledger_{table} SELECT ?, {values} FROM json_each(?) WHERE true {conflict}"
