"""An event's standings, worked out from its tables' results."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.features.events.points import FIRST_SCORING, EntrantGames, scoring_of, total
from data.event import Entrant, Event, EventTable
from engine.dealer import derive

_UNPLAYED = EntrantGames([], (), False)


class Line(NamedTuple):
    entrant: Entrant
    points: float = 0
    games: Sequence[float] = ()
    """The points of each, the final aside."""
    tie_breaks: tuple[float, ...] = ()
    place: int | None = None
    """None until a game of theirs counts."""
    is_finalist: bool = False
    has_played: bool = False
    """Whether any game of theirs counts that they did not forfeit."""


def scores(event: Event, table: EventTable) -> dict[int, float]:
    """By user. Empty unless the table has a result that counts."""
    return scoring_of(event).scores(table)


def standings(event: Event) -> list[Line]:
    """Best first, the finalists as their final placed them. Equals stand as they joined."""
    tallies, in_final = event.of_tables(scoring_of(event)), _final_merits(event)

    def line(entrant: Entrant) -> Line:
        games, ties, has_played = tallies.get(entrant.user_id, _UNPLAYED)
        has_played |= in_final.get(entrant.user_id, -1) >= 0
        points = total(sorted(games, reverse=True)[: event.best])
        return Line(entrant, points, games, ties, None, entrant.user_id in in_final, has_played)

    def merit(line: Line) -> tuple[float, ...]:
        final = in_final.get(line.entrant.user_id, 0)
        return line.is_finalist, final, bool(line.games), line.points, *line.tie_breaks

    lines = sorted(map(line, event.entrants), key=merit, reverse=True)
    places: dict[tuple[float, ...], int] = {}
    ranked = [
        each._replace(place=places.setdefault(merit(each), index))
        for index, each in enumerate(lines, 1)
        if each.games or each.is_finalist
    ]
    return ranked + [each for each in lines[len(ranked) :] if each.entrant.is_in]


def in_order_for_final(event: Event) -> list[Entrant]:
    """Those who have played, best first. Lots are drawn among equals, the same at each asking."""
    lines = [line for line in standings(event) if line.games]
    if event.scoring != FIRST_SCORING:
        lines.sort(key=lambda line: (line.place, derive(event.seed, f"lot/{line.entrant.number}")))
    return [line.entrant for line in lines]


def beyond_best(event: Event, line: Line) -> float | None:
    """The points of all their games, where that is the tie-break and is more than their total."""
    overall = total(line.games)
    return overall if event.scoring != FIRST_SCORING and overall > line.points else None


def seems_miscounted(event: Event, line: Line) -> bool:
    """Whether the rounded total differs from the sum of its rounded games."""
    counted = sorted(line.games, reverse=True)[: event.best]
    return round(line.points) != sum(map(round, counted))


def _final_merits(event: Event) -> dict[int, float]:
    """By user. A forfeit is behind even someone who came last. If all forfeit, it places nobody."""
    final = event.final
    if final is None or scores(event, final).keys() <= final.forfeits:
        return {}
    return scores(event, final) | dict.fromkeys(final.forfeits, -1)


def winners(lines: Sequence[Line]) -> list[Line]:
    return [each for each in lines if each.place == 1 and (each.points or each.is_finalist)]


def medallists(lines: Sequence[Line]) -> list[Line]:
    """There are none without a winner, and forfeits alone earn no medal."""
    top = [each for each in lines if each.has_played and each.place in (1, 2, 3)]
    return top if winners(lines) else []
