"""The learnt player: a net, which `tests/bench/train/` taught."""

from functools import cache

from engine.cpu.net import Net
from engine.game import Move
from engine.games.tokyoline.cards import DECK
from engine.games.tokyoline.cpu.deals import Deals
from engine.games.tokyoline.cpu.facts import CARD_OF, LINE_OF
from engine.games.tokyoline.cpu.features import Knowledge
from engine.games.tokyoline.moves import spell
from engine.games.tokyoline.state import State

WEIGHTS = "moves.npz"


@cache
def shipped() -> Net:
    return Net.load(__package__, WEIGHTS)


def merits_of(state: State) -> dict[Move, float]:
    """For the seat to play."""
    sight = Knowledge(Deals.of(state))
    if not len(sight.rows):
        return dict.fromkeys(state.legal_moves(*state.to_act()), 0.0)
    moves = (spell(DECK[CARD_OF[pick]], LINE_OF[pick]) for pick in sight.picks)
    return dict(zip(moves, shipped().merits(sight.inputs()).tolist(), strict=True))
