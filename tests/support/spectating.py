"""Seeded games as a spectator sees them."""

from collections.abc import Iterator
from random import Random

from engine import match
from engine.dealer import SeededDealer
from engine.registry import GAMES


def spectate(name, seats, seed, options=None) -> Iterator:
    """The spectator's view of each position of a game, and last its end."""
    game, dealer, rng = GAMES[name], SeededDealer(str(seed)), Random(seed)
    state, _ = match.begin(game, seats, options or {}, dealer)
    yield state.view(None)
    while state.outcome() is None:
        seat = state.to_act()[0]
        sensible = game.strategy.rule_of_thumb(state, seat)
        move = sensible if rng.random() < 0.8 else rng.choice(state.legal_moves(seat))
        state.apply(seat, move, dealer)
        yield state.view(None)
