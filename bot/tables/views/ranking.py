"""The one reading of a stored result: who came where, under which name, and with which marks."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeVar

from bot.i18n import Translator
from bot.tables.views import seat_names
from bot.ui.names import WIDTH


class Finisher(Protocol):
    """One person's result, as it is stored."""

    @property
    def user_id(self) -> int: ...
    @property
    def name(self) -> str | None: ...
    @property
    def seat(self) -> int: ...
    @property
    def place(self) -> int: ...
    @property
    def score(self) -> int | None: ...
    @property
    def is_forfeit(self) -> bool: ...
    @property
    def is_substitute(self) -> bool: ...


F = TypeVar("F", bound=Finisher)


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
    people: Sequence[Finisher],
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
        Placing(p.seat, names[p.user_id], place, p.score, p.user_id, *_marks(p))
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


def in_order(people: Sequence[F], places: Sequence[int]) -> list[tuple[F, int | None]]:
    """Each person with their place, best first.

    A seat's place belongs to whoever began there, even if they left. At a CPU's seat it goes to a
    substitute who saw the game out, and otherwise stays the CPU's.
    """
    owners = {p.seat: p for p in people if not p.is_forfeit}
    owners |= {p.seat: p for p in people if not p.is_substitute}

    def place(person: F) -> int | None:
        if owners.get(person.seat) is not person:
            return None
        return places[person.seat] if person.is_substitute and places else person.place

    return sorted([(p, place(p)) for p in people], key=lambda each: _rank(*each))


def _rank(who: Finisher | Placing, place: int | None) -> tuple[bool, int, bool, int]:
    return not place, place or 0, who.is_forfeit, who.seat


def _marks(person: Finisher) -> tuple[bool, bool]:
    return bool(person.is_forfeit), bool(person.is_substitute)
