"""Results to rank, and the names that a leaderboard lists."""

import re

from tests.support.results import past, store

SHORT = {"players": 2, "deals": 1}


def record(club, *games, start=1000, **terms):
    """Store results, each a list of guests, made-up users or CPUs in their order of finishing."""
    terms = {"scope_id": club.guild.id, "at": club.services.clock.now(), **terms}
    made = []
    for game_id, seats in enumerate(games, start):
        names = {each.id: each.actor.name for each in seats if hasattr(each, "actor")}
        made.append(past(game_id, [getattr(s, "id", s) for s in seats], names=names, **terms))
    store(club.settings.location, made)


def listed(shown):
    return re.findall(r"^\S+ \*\*(.+?)\*\* ·", shown.text, re.MULTILINE)
