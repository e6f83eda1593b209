"""Positions from a record. Moves are numbered from 0, and deals and shuffles are not counted."""

from collections.abc import Collection
from itertools import islice
from typing import Any, NamedTuple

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
