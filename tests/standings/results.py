"""Results made up for tests and benchmarks, without playing their games."""

import sqlite3
from contextlib import closing

from msgspec.structs import astuple

from bot.tables.table import Setup
from data.archive import PastGame, Result, as_json
from engine.registry import GAMES

CPU = None


def past(
    game_id,
    seats,
    places=None,
    *,
    game="yozure",
    guild_id=1,
    at=0.0,
    level="normal",
    options=(),
    forfeits=(),
    substitutes=(),
    names=(),
    **facts,
):
    """`seats` holds a user or `CPU` for each; by default they finish in that order.

    `substitutes` maps users to the seats that they took over.
    """
    places = places or list(range(1, len(seats) + 1))
    held = {user_id: seat for seat, user_id in enumerate(seats) if user_id is not CPU}
    facts = {"is_complete": True, "is_hinted": False, "day": None, "sitting": game_id, **facts}
    setup = Setup(game, len(seats), GAMES[game].check(len(seats), dict(options)), "en", level)
    results = [
        Result(
            user_id=user_id,
            name=dict(names).get(user_id, f"P{user_id}"),
            seat=seat,
            place=places[seat],
            score=50 - 10 * places[seat] if facts["is_complete"] else None,
            is_substitute=user_id in substitutes,
            is_forfeit=user_id in forfeits,
            figures=dict.fromkeys(GAMES[game].figures, 1),
            own_moves=[],
        )
        for user_id, seat in {**held, **dict(substitutes)}.items()
        if facts["is_complete"] or user_id in forfeits
    ]
    terms = {"seats": len(seats), "humans": len(held), "level": level, "setup": as_json(setup)}
    return PastGame(game_id, guild_id, game, at, places=places, results=results, **terms, **facts)


def store(path, games):
    """Write many at once, in this order, as if each had been played to its end."""
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA synchronous = OFF")
        for game in games:
            connection.execute(
                """INSERT INTO games (id, guild_id, game, finished_at, is_complete, is_hinted, day,
                                      sitting, seats, humans, level, places, setup)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                (*astuple(game)[:11], as_json(game.places), game.setup),
            )
            connection.executemany(
                """INSERT INTO results (game_id, user_id, seat, place, score, is_substitute,
                                        is_forfeit, figures, own_moves)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, '[]')""",
                [(game.id, r.user_id, *astuple(r)[2:7], as_json(r.figures)) for r in game.results],
            )
            connection.executemany(
                "INSERT INTO members VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                [(game.guild_id, result.user_id, result.name) for result in game.results],
            )
