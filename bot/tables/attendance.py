"""Who made each move of a past game, and who came and went."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.tables.table import TIMEOUT, Presence
from data.archive import Result
from engine import match
from engine.record import Record
from engine.registry import GAMES

SAT, MISSED = "sat", "missed"
"""A substitute's arrival; and an absence in a game that was stored without its cause."""


class SeatChange(NamedTuple):
    move: int
    """The number of the next move."""
    person: Result
    what: str
    """A `Presence`, `TIMEOUT`, `SAT` or `MISSED`."""


class Attendance:
    def __init__(self, people: Sequence[Result], record: Record) -> None:
        self.changes: list[SeatChange] = []
        self._holders = {person.seat: person for person in people if not person.is_substitute}
        self._movers = [dict(self._holders)]
        made = {number: person for person in people for number in person.own_moves}
        stored = [
            SeatChange(move, person, what) for person in people for move, what in person.comings
        ]
        # Someone must have left a seat before another can take it.
        stored.sort(key=lambda change: change.what == Presence.HERE)
        for number, (state, step) in enumerate(match.replay(GAMES[record.game], record)):
            if step is None or step.seat is None:
                break
            now = [change for change in stored if change.move == number]
            for change in now:
                self._apply(change)
            if number in made:
                self._apply(SeatChange(number, made[number], Presence.HERE))
            elif not any(c.what == TIMEOUT and c.person.seat == step.seat for c in now):
                self._infer_absence(
                    number, step.seat, step.legal == 1 or state.is_forced(step.seat)
                )
            else:
                self._note_move(step.seat, None)
                continue
            self._note_move(step.seat, self._holders.get(step.seat))

    def last_movers(self, made: int | None) -> dict[int, Result]:
        """By seat: who had last played there after so many moves. A CPU's seats are left out."""
        return self._movers[-1 if made is None else made]

    def _apply(self, change: SeatChange) -> None:
        person = change.person
        is_seated = self._holders.get(person.seat) is person
        if change.what == Presence.HERE:
            if is_seated:
                return
            self._holders[person.seat] = person
            if person.is_substitute and all(each.person is not person for each in self.changes):
                change = change._replace(what=SAT)
        elif is_seated and change.what != TIMEOUT:
            del self._holders[person.seat]
        self.changes.append(change)

    def _infer_absence(self, number: int, seat: int, is_forced: bool) -> None:
        """A forced move is made for whoever sits there, so it shows only that they never return."""
        if person := self._holders.get(seat):
            is_last = number > max(person.own_moves, default=-1)
            if not is_forced or (person.is_forfeit and is_last and not person.comings):
                self._apply(SeatChange(number, person, MISSED))

    def _note_move(self, seat: int, mover: Result | None) -> None:
        others = {each: person for each, person in self._movers[-1].items() if each != seat}
        self._movers.append(others | {seat: mover} if mover else others)
