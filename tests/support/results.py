"""Results made up for tests and benchmarks, without playing their games."""

from msgspec.structs import asdict

from bot.tables.table import Setup
from data.archive import PastGame, Result, as_json
from engine.registry import GAMES
from tests.support import databases

CPU = None


def past(
    game_id,
    seats,
    places=None,
    *,
    game="yozure",
    scope_id=1,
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
    facts = {"is_complete": True, "is_hinted": False, "day": None, "series": game_id, **facts}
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
    return PastGame(game_id, scope_id, game, at, places=places, people=results, **terms, **facts)


def store(location, games):
    """Write many at once, in this order, as if each had been played to its end."""
    rows = {"games": [], "finishes": [], "results": []}
    known, names = set(databases.sql(location, "SELECT guild_id, user_id FROM members")), {}
    for game in games:
        facts = asdict(game) | {"places": as_json(game.places)}
        del facts["early_end"], facts["number"]
        rows["finishes"].append({"game_id": game.id, "scope_id": game.scope_id, "game": game.game})
        for result in map(asdict, facts.pop("people")):
            names.setdefault((game.scope_id, result["user_id"]), result.pop("name"))
            texts = {field: as_json(result[field]) for field in ("figures", "own_moves", "comings")}
            rows["results"].append(result | texts | {"game_id": game.id})
        rows["games"].append(facts)
    members = [
        {"scope_id": key[0], "user_id": key[1], "name": name}
        for key, name in names.items()
        if key not in known
    ]
    databases.insert(location, **rows, members=members)
