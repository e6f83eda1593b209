"""Who made an earlier move, at a table where a seat has changed hands."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import TypeVar

from bot.games.renderer import Names

E = TypeVar("E")


class ChangedNames(list[str]):
    """The present names. `before(n)` gives those under which the nth move from the end was made."""

    def __init__(self, present: Iterable[str], before: Callable[[int], Names]) -> None:
        super().__init__(present)
        self.before = cache(before)


def names_at(
    names: Names, events: Sequence[E], mover: Callable[[E], int | None], place: int
) -> Names:
    """By seat: who had last moved there, as of one of these events, which run up to now.

    `mover` gives the seat of an event that is a move, and None for any other.
    """
    if not isinstance(names, ChangedNames):
        return names
    back = sum(mover(event) is not None for event in events[place + 1 :])
    then, found = list(names.before(back + 1)), set[int]()
    for event in reversed(events[: place + 1]):
        if (seat := mover(event)) is not None:
            back += 1
            if seat not in found:
                found.add(seat)
                then[seat] = names.before(back)[seat]
            if len(found) == len(names):
                break
    return then
