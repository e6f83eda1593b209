"""An event's standings, worked out from its tables' results."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from data.event import Entrant, Event, EventTable

FULL_MARKS = 100
_DIGITS = 6
"""Sums that agree this far are equal: thirds add up differently in a different order."""


class Line(NamedTuple):
    entrant: Entrant
    points: float
    games: list[float]
    """The points of each, the final aside."""
    opposition: float
    """The tie-break: their opponents' average points a game, forfeited games aside."""
    place: int | None = None
    """None until a game of theirs counts."""
    is_finalist: bool = False
    has_played: bool = False
    """Whether any game of theirs counts that they did not forfeit."""


def points(places: Sequence[int], seat: int) -> float:
    """The share of the other seats that this one finished ahead of. A tie counts half."""
    ahead = sum(place > places[seat] for place in places)
    return FULL_MARKS * (ahead + (places.count(places[seat]) - 1) / 2) / (len(places) - 1)


def scores(table: EventTable) -> dict[int, float]:
    """By user. Empty unless the table has a result that counts."""
    if table.places is None:
        return {}
    return {
        each.user_id: 0 if each.is_forfeit else points(table.places, each.seat)
        for each in table.finishers
    }


def standings(event: Event) -> list[Line]:
    """Best first, the finalists as their final placed them. Equals stand as they joined."""
    games, opponents = defaultdict[int, list[float]](list), defaultdict[int, list[int]](list)
    for table in event.tables:
        scored = {} if table.is_final else scores(table)
        for user_id, score in scored.items():
            games[user_id].append(score)
            # Or staying away from a strong table would rank above losing at it.
            if user_id not in table.forfeits:
                opponents[user_id] += [other for other in scored if other != user_id]
    averages = {user_id: fmean(theirs) for user_id, theirs in games.items()}
    in_final = _final_merits(event)
    played = {user_id for user_id, merit in in_final.items() if merit >= 0}
    played.update(*(scores(t).keys() - t.forfeits for t in event.tables if not t.is_final))

    def line(entrant: Entrant) -> Line:
        own, met = games[entrant.user_id], opponents[entrant.user_id]
        total = round(sum(sorted(own, reverse=True)[: event.best]), _DIGITS)
        opposition = round(fmean([averages[other] for other in met] or [0]), _DIGITS)
        is_finalist, has_played = entrant.user_id in in_final, entrant.user_id in played
        return Line(entrant, total, own, opposition, None, is_finalist, has_played)

    def merit(line: Line) -> tuple[float, ...]:
        final = in_final.get(line.entrant.user_id, 0)
        return line.is_finalist, final, bool(line.games), line.points, line.opposition

    lines = sorted(map(line, event.entrants), key=merit, reverse=True)
    places: dict[tuple[float, ...], int] = {}
    ranked = [
        each._replace(place=places.setdefault(merit(each), index))
        for index, each in enumerate(lines, 1)
        if each.games or each.is_finalist
    ]
    return ranked + [each for each in lines[len(ranked) :] if each.entrant.is_in]


def _final_merits(event: Event) -> dict[int, float]:
    """By user. A forfeit is behind even someone who came last. If all forfeit, it places nobody."""
    final = event.final
    if final is None or scores(final).keys() <= final.forfeits:
        return {}
    return scores(final) | dict.fromkeys(final.forfeits, -1)


def winners(lines: Sequence[Line]) -> list[Line]:
    return [each for each in lines if each.place == 1 and (each.points or each.is_finalist)]


def medallists(lines: Sequence[Line]) -> list[Line]:
    """There are none without a winner, and forfeits alone earn no medal."""
    top = [each for each in lines if each.has_played and each.place in (1, 2, 3)]
    return top if winners(lines) else []
