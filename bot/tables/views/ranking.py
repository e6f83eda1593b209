"""The one reading of a stored result: who came where, under which name, and with which marks."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from bot.i18n import Translator
from bot.tables.views import seat_names
from bot.ui.names import WIDTH
from data.archive import Result
from data.exports import ResultRow

Finisher = TypeVar("Finisher", Result, ResultRow)


class Placing(NamedTuple):
    seat: int
    name: str
    """Plain, and unlike any other in the game."""
    place: int | None
    """None for a substitute whose seat's place is someone else's."""
    score: int | None
    """None in a game that was not finished."""
    user_id: int | None = None
    """None for a CPU."""
    is_forfeit: bool = False
    is_substitute: bool = False


class Ranking(NamedTuple):
    game: str
    placings: list[Placing]
    """Best first."""

    @property
    def podium(self) -> list[Placing]:
        """At most one for each seat."""
        return [each for each in self.placings if each.place]

    def of(self, user_id: int) -> Placing | None:
        return next((each for each in self.placings if each.user_id == user_id), None)

    def at(self, seat: int) -> Placing | None:
        return next((each for each in self.podium if each.seat == seat), None)


def read(
    game: str,
    people: Sequence[Result],
    places: Sequence[int],
    scores: Sequence[int],
    t: Translator,
    width: int = WIDTH,
) -> Ranking:
    """`places` and `scores` are by seat. Without scores, the CPUs are left out."""
    former = t("history-former")
    names = seat_names.apart(
        {p.user_id: former if p.name is None else p.name for p in people}, width
    )
    placings = [
        Placing(p.seat, names[p.user_id], place, p.score, p.user_id, p.is_forfeit, p.is_substitute)
        for p, place in in_order(people, places)
    ]
    owned = {each.seat for each in placings if each.place is not None}
    placings += [
        Placing(seat, seat_names.cpu_label(seat, t), places[seat], score)
        for seat, score in enumerate(scores)
        if seat not in owned
    ]
    placings.sort(key=lambda each: _rank(each, each.place))
    return Ranking(game, placings)


def in_order(
    people: Sequence[Finisher], places: Sequence[int]
) -> list[tuple[Finisher, int | None]]:
    """Each person with their place, best first.

    A seat's place belongs to whoever began there, even if they left. At a CPU's seat it goes to a
    substitute who saw the game out, and otherwise stays the CPU's.
    """
    owners = {p.seat: p for p in people if not p.is_forfeit}
    owners |= {p.seat: p for p in people if not p.is_substitute}

    def place(person: Finisher) -> int | None:
        if owners.get(person.seat) is not person:
            return None
        return places[person.seat] if person.is_substitute and places else person.place

    return sorted([(p, place(p)) for p in people], key=lambda each: _rank(*each))


def _rank(who: Result | ResultRow | Placing, place: int | None) -> tuple[bool, int, bool, int]:
    return not place, place or 0, who.is_forfeit, who.seat
