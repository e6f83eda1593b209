"""The learnt player: two nets, which `tests/bench/train/` taught."""

from functools import cache

import numpy as np

from engine.cpu.net import Floats, Net
from engine.games.yozure.cards import Card
from engine.games.yozure.cpu import asides
from engine.games.yozure.cpu.features import Array, as_rows, inputs
from engine.games.yozure.cpu.observer import PICKS, Observer, Pick, options
from engine.games.yozure.state import State

TRICKS, ASIDES = "tricks.npz", "asides.npz"


@cache
def shipped(name: str) -> Net:
    return Net.load(__package__, name)


def merits(net: Net, rows: Array) -> Floats:
    """By decision and by place in `PICKS`. A pick that is not an option has minus infinity."""
    owners, picks = np.nonzero(rows["options"])
    table = np.full((len(rows), len(PICKS)), -np.inf, np.float32)
    table[owners, picks] = net.merits(inputs(rows, owners, picks))
    return table


def merits_of(state: State, habit: Pick) -> dict[Pick, float]:
    """For the seat to play, given the rule of thumb's pick."""
    described = Observer.of(state).describe(options(state.round), habit)
    return dict(zip(PICKS, merits(shipped(TRICKS), as_rows([described]))[0].tolist(), strict=True))


def spare_pairs(state: State, seat: int) -> list[tuple[Card, Card]]:
    """Every pair that the seat could set aside, the best first."""
    pairs, situation, hands = asides.describe(state, seat)
    found = shipped(ASIDES).merits(asides.inputs(situation[None], hands[None]))
    return [pairs[place] for place in np.argsort(-found, kind="stable")]
