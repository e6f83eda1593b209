"""Long reads for exports. They block, so they belong in a worker process."""

import zlib
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Select, case, select

from data.counting import Opponents
from data.daily import sealed_until
from data.db.database import Location, stream
from data.members import name_of
from data.schema import (
    cached_ratings,
    caches,
    calls,
    early_end_players,
    event_entrants,
    event_tables,
    events,
    games,
    members,
    preferences,
    records,
    results,
)
from data.standings_cache import SHOWN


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
    seat: int = 0
    places: Sequence[int] = ()
    """Of the whole game, by seat."""
    event: str | None = None
    round: int | None = None
    is_final: bool = False
    figures: str = "{}"
    """As JSON."""


_EVENT = (events.c.scope_id.label("server_id"), events.c.name.label("event"), events.c.game)


def _personal(user_id: int, now: float) -> dict[str, Select[Any]]:
    """By kind."""
    ratings = cached_ratings.c
    record = case((sealed_until(now).is_(None), records.c.record)).label("record")
    shown = select(caches.c.id).where(caches.c.state == SHOWN).correlate(None)
    return {
        "preferences": select(*preferences.c[1:]).where(preferences.c.user_id == user_id),
        "name": select(members.c.scope_id.label("server_id"), members.c.name).where(
            members.c.user_id == user_id
        ),
        "call_me": select(calls.c.scope_id.label("server_id"))
        .add_columns(*calls.c["games", "lapses_at", "called_at"], calls.c.table_id.label("table"))
        .where(calls.c.user_id == user_id),
        "rating": select(caches.c.scope_id.label("server_id"), caches.c.game)
        .add_columns(*ratings["company", "mu", "sigma", "games"])
        .join(cached_ratings)
        .where(ratings.cache_id.in_(shown), ratings.company.in_(list(Opponents)))
        .where(ratings.user_id == user_id),
        "organised": select(*_EVENT, *events.c["starts_at", "description"]).where(
            events.c.user_id == user_id
        ),
        "entry": select(*_EVENT, *event_entrants.c["name", "is_in", "wish", "sat_out_at"])
        .add_columns(*event_entrants.c["is_checked_in", "has_won"])
        .join(event_entrants)
        .where(event_entrants.c.user_id == user_id),
        "ended_early": select(games.c.scope_id.label("server_id"), games.c.id.label("table"))
        .add_columns(games.c.game, games.c.finished_at, early_end_players.c.stayed)
        .join(early_end_players)
        .where(early_end_players.c.user_id == user_id),
        "game": select(games.c.scope_id.label("server_id"), games.c.id.label("table"))
        .add_columns(*games.c["game", "finished_at", "is_complete", "is_void", "day", "setup"])
        .add_columns(*results.c[2:], record)
        .select_from(results.join(games).outerjoin(records))
        .where(results.c.user_id == user_id)
        .order_by(results.c.game_id),
    }


def server_results(database: Location, scope_id: int) -> Iterator[ResultRow]:
    """The newest game first, and its players by place."""
    columns = {**games.c, **results.c, "name": name_of(scope_id, results.c.user_id)}
    columns |= {**event_tables.c, "event": events.c.name}
    sql = (
        select(*(columns[field] for field in ResultRow._fields))
        .select_from(games.join(results))
        .outerjoin(event_tables, event_tables.c.table_id == games.c.id)
        .outerjoin(events, events.c.id == event_tables.c.event_id)
        .where(games.c.scope_id == scope_id)
        .order_by(games.c.finished_at.desc(), games.c.id.desc(), *results.c["place", "seat"])
    )
    at = ResultRow._fields.index("places")
    for row in map(list, stream(database, sql)):
        row[at] = msgspec.json.decode(row[at])
        yield ResultRow._make(row)


def personal_rows(
    database: Location, user_id: int, now: float
) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each row about a person, with its kind. Nothing of open tables, and no sealed record."""
    for kind, sql in _personal(user_id, now).items():
        names = [str(name) for name in sql.selected_columns.keys()]  # noqa: SIM118
        for values in stream(database, sql):
            row = dict(zip(names, values, strict=True))
            if packed := row.get("record"):
                row["record"] = zlib.decompress(packed)
            yield kind, row
