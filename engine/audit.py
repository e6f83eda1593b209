"""Checking a record against the rules, and against its seed if it has one."""

from collections.abc import Sequence
from typing import Any

from engine.cpu.levels import Level
from engine.dealer import Deal, Dealer, ScriptedDealer, ScriptError, SeededDealer, seed_hash
from engine.game import AnyGame, IllegalMove, State
from engine.options import OptionError
from engine.record import Record, Step
from engine.registry import GAMES

PLAYER_KINDS = ("human", *Level)


class Unsound(ValueError):
    """The first thing that is wrong. It may quote the record, so escape it before showing it."""


def audit(record: Record) -> None:
    """Replay a record, and raise `Unsound` unless all of it holds."""
    game = _check_terms(record)
    _check_seed(record)
    tape = _ReplayingDealer(record)
    try:
        seats = len(record.seats)
        state: State[Any] = game.start(seats, game.check(seats, record.options), tape)
        while (outcome := state.outcome()) is None:
            _make_move(game, state, tape)
        if tape.number < len(record.steps):
            tape.take()
            raise Unsound("the game is already over")
    except (Unsound, ScriptError) as error:
        raise Unsound(f"step {tape.number}: {error}") from None
    if record.scores != outcome.scores:
        raise Unsound(f"the moves give the scores {outcome.scores}, not {record.scores}")
    if record.places != outcome.places:
        raise Unsound(f"the moves give the places {outcome.places}, not {record.places}")


def _check_terms(record: Record) -> AnyGame:
    if record.game not in GAMES:
        raise Unsound(f"the game must be one of {', '.join(GAMES)}, not {record.game!r}")
    game = GAMES[record.game]
    for kind in record.seats:
        if kind not in PLAYER_KINDS:
            raise Unsound(f"a seat must be one of {', '.join(PLAYER_KINDS)}, not {kind!r}")
    try:
        game.check(len(record.seats), record.options)
    except OptionError as error:
        raise Unsound(str(error)) from None
    needed = (option.name for option in game.options if not option.is_late)
    if missing := [name for name in needed if name not in record.options]:
        raise Unsound(f"the options lack {', '.join(missing)}")
    return game


def _check_seed(record: Record) -> None:
    if record.seed is None:
        return
    if not record.seed.isprintable():
        raise Unsound("the seed holds characters that are not text")
    if record.seed_hash is not None and record.seed_hash.lower() != seed_hash(record.seed):
        raise Unsound("seed_hash is not the hash of the seed")


def _make_move(game: AnyGame, state: State[Any], tape: "_ReplayingDealer") -> None:
    step = tape.take()
    if step.seat is None or step.move is None:
        raise Unsound("the rules call for a move here")
    if step.seat not in state.to_act():
        due = " or ".join(map(str, state.to_act()))
        raise Unsound(f"seat {due} is to move, not seat {step.seat}")
    legal = len(state.legal_moves(step.seat))
    if step.legal != legal:
        raise Unsound(f"seat {step.seat} had {legal} legal moves, not {step.legal}")
    try:
        state.apply(step.seat, game.normalise(step.move), tape)
    except IllegalMove as illegal:
        why = illegal.reason.replace("_", " ")
        raise Unsound(f"seat {step.seat} cannot make the move {step.move!r} ({why})") from None


class _ReplayingDealer(Dealer):
    """A record's steps in order. As a dealer, it insists that the next is the deal called for."""

    def __init__(self, record: Record) -> None:
        self._steps = iter(record.steps)
        self._seeded = None if record.seed is None else SeededDealer(record.seed)
        self.number = 0
        """Of the step last taken, from 1."""

    def take(self) -> Step:
        self.number += 1
        step = next(self._steps, None)
        if step is None:
            raise Unsound("the record ends before the game does")
        move = [part is not None for part in (step.seat, step.move, step.legal)]
        kinds = (step.deal is not None) + (step.shuffle is not None) + any(move)
        if kinds != 1 or any(move) != all(move):
            raise Unsound("a step is either a deal, a shuffle, or a move with `seat` and `legal`")
        return step

    def deal(self, label: str, deck: Sequence[str], seats: int, each: int) -> Deal:
        deal = self._script().deal(label, deck, seats, each)
        if self._seeded:
            due = self._seeded.deal(label, deck, seats, each)
            # The order within a hand means nothing.
            if (*map(sorted, deal.hands), deal.stock) != (*map(sorted, due.hands), due.stock):
                raise Unsound("this is not the deal that the seed gives")
        return deal

    def shuffle(self, label: str, cards: Sequence[str]) -> list[str]:
        order = self._script().shuffle(label, cards)
        if self._seeded and order != self._seeded.shuffle(label, cards):
            raise Unsound("this is not the shuffle that the seed gives")
        return order

    def _script(self) -> ScriptedDealer:
        chance = self.take().chance
        return ScriptedDealer([chance] if chance else [])
