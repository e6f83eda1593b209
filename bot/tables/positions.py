"""Positions from a record. Moves are numbered from 0, and deals and shuffles are not counted."""

from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from data.archive import Result
from engine import match
from engine.game import Move, State, View
from engine.record import Record, Step
from engine.registry import GAMES


class Decision(NamedTuple):
    number: int
    view: View
    made: Move


def moves_of(record: Record) -> list[Step]:
    return [step for step in record.steps if step.move is not None]


def deal_starts(record: Record) -> list[int]:
    """For each deal, how many moves came before it."""
    starts, moves = [], 0
    for step in record.steps:
        if step.deal:
            starts.append(moves)
        moves += step.move is not None
    return starts


def after(record: Record, moves: int) -> State[Any]:
    state, _ = next(islice(match.replay(GAMES[record.game], record), moves, None))
    return state


def decisions(record: Record, numbers: Collection[int]) -> list[Decision]:
    """Those of these moves in which there was a choice, each as its player saw it."""
    return [
        Decision(number, state.view(step.seat), step.move)
        for number, (state, step) in enumerate(match.replay(GAMES[record.game], record))
        if number in numbers and step and step.move and step.legal != 1
    ]


def last_movers(
    people: Sequence[Result], move: int | None, record: Record | None
) -> dict[int, int]:
    """By seat: the user who had last played there by this move. A CPU's seats are left out.

    A forced move is made for whoever sits there, so it leaves the seat as it was, unless that
    player had gone for good. Without a record, only people's own moves are known.
    """
    made = {number: person for person in people for number in person.own_moves}
    turns: Iterable[tuple[int, int, bool]]
    if record:
        turns = (
            (number, step.seat, state.is_forced(step.seat))
            for number, (state, step) in enumerate(match.replay(GAMES[record.game], record))
            if step and step.seat is not None
        )
    else:
        turns = sorted((number, person.seat, False) for number, person in made.items())
    holders = {person.seat: person for person in people if not person.is_substitute}
    for number, seat, is_forced in turns:
        if move is not None and number > move:
            break
        if number in made:
            holders[seat] = made[number]
        elif seat in holders and (not is_forced or _had_gone(holders[seat], number)):
            del holders[seat]
    return {seat: person.user_id for seat, person in holders.items()}


def _had_gone(person: Result, move: int) -> bool:
    return person.is_forfeit and move > max(person.own_moves, default=-1)
