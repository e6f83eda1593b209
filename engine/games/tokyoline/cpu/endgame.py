"""The last card of a game, whose naming settles every place."""

from random import Random

from engine.dealer import RandomDealer
from engine.game import Move
from engine.games.tokyoline.state import State


def sound_moves(state: State, seat: int) -> list[Move] | None:
    """The moves that end the game best for this seat; None if the game goes on."""
    if state.deals_left > 1 or sum(state.hands).bit_count() > 1:
        return None
    results = {move: _result(state.copy(), seat, move) for move in state.legal_moves(seat)}
    return [move for move, result in results.items() if result == min(results.values())]


def _result(state: State, seat: int, move: Move) -> tuple[int, int]:
    """The seat's place, and how many share it."""
    state.apply(seat, move, RandomDealer(Random(0)))
    outcome = state.outcome()
    assert outcome
    return outcome.places[seat], outcome.places.count(outcome.places[seat])
