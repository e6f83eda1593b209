"""What one game of an event is worth, and how each person's games add up."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from data.event import Event, EventTable, Finisher
from engine.registry import GAMES

FULL_MARKS = 100
FIRST_SCORING = 1
"""That of the oldest events, which keep it so that their winners stand."""
_DIGITS = 6
"""Sums that agree this far are equal: thirds add up differently in a different order."""


class EntrantGames(NamedTuple):
    """One person's games, the final aside."""

    games: list[float]
    tie_breaks: tuple[float, ...]
    has_played: bool
    """Whether there is any that they did not forfeit."""


def share(places: Sequence[float], seat: int) -> float:
    """The share of the other seats that this one finished ahead of. A tie counts half."""
    ahead = sum(place > places[seat] for place in places)
    return FULL_MARKS * (ahead + (places.count(places[seat]) - 1) / 2) / (len(places) - 1)


def total(games: Sequence[float]) -> float:
    return round(sum(games), _DIGITS)


@dataclass(frozen=True)
class Scoring:
    """It is equal for events that are scored alike, so their tallies can be remembered by it."""

    worth: Callable[[EventTable, Finisher], float]
    by_opposition: bool = False

    def scores(self, table: EventTable) -> dict[int, float]:
        """By user. Empty unless the table has a result that counts."""
        finishers = table.finishers if table.places else ()
        return {
            each.user_id: 0 if each.is_forfeit else self.worth(table, each) for each in finishers
        }

    def __call__(self, tables: list[EventTable]) -> dict[int, EntrantGames]:
        games, met = defaultdict[int, list[float]](list), defaultdict[int, list[int]](list)
        forfeits = defaultdict[int, int](int)
        for table in tables:
            scored, forfeited = {} if table.is_final else self.scores(table), table.forfeits
            for user_id, score in scored.items():
                games[user_id].append(score)
                if user_id in forfeited:
                    forfeits[user_id] += 1
                else:
                    met[user_id] += [other for other in scored if other != user_id]
        averages = {user_id: fmean(theirs) for user_id, theirs in games.items()}

        def tally(user_id: int) -> EntrantGames:
            own = games[user_id]
            ties = [sum(own), averages[user_id], -forfeits[user_id]]
            if self.by_opposition:
                ties = [fmean([averages[other] for other in met[user_id]] or [0])]
            rounded = tuple(round(each, _DIGITS) for each in ties)
            return EntrantGames(own, rounded, forfeits[user_id] < len(own))

        return {user_id: tally(user_id) for user_id in games}


def scoring_of(event: Event) -> Scoring:
    if event.scoring == FIRST_SCORING:
        return Scoring(_with_forfeits_last, by_opposition=True)
    is_ranked = event.game not in GAMES or GAMES[event.game].has_winner
    return Scoring(_by_place if is_ranked else _if_safe)


def _with_forfeits_last(table: EventTable, own: Finisher) -> float:
    return share(table.places or [], own.seat)


def _by_place(table: EventTable, own: Finisher) -> float:
    return share(_as_played(table, own), own.seat)


def _if_safe(table: EventTable, own: Finisher) -> float:
    """Being safe is the same feat at a table of any size."""
    places = _as_played(table, own)
    return FULL_MARKS * (places[own.seat] == min(places))


def _as_played(table: EventTable, own: Finisher) -> list[float]:
    """The places, with each forfeited seat back where its CPU left it: ahead, level or behind."""
    places = list[float](table.places or [])
    for other in table.finishers:
        if other.is_forfeit and other.score is not None and own.score is not None:
            places[other.seat] = places[own.seat] + own.score - other.score
    return places
