"""What Tokyo Line teaches the CPU players."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from msgspec import Struct

from engine.dealer import RandomDealer
from engine.game import Effort, Move, Playout
from engine.tokyoline.imagine import imagine
from engine.tokyoline.state import State
from engine.tokyoline.view import View

MARKS = (
    "wins_trick",  # This seat wins the trick that the move is played to.
    "loses_trick",  # Another seat wins it, which is the aim under `penalty` scoring.
    "trumped",  # Another seat wins it with a trump played after this move.
)


class Weights(Struct, frozen=True):
    pass


@dataclass(frozen=True)
class Strategy:
    effort: Effort = field(default=Effort(work=2000))
    weights: Weights = field(default_factory=Weights)

    def beginner(self, view: View, rng: Random) -> Move:
        return rng.choice(view.legal)

    def rule_of_thumb(self, state: State, seat: int) -> Move:
        return state.legal_moves(seat)[0]

    def candidates(self, view: View) -> Sequence[Move]:
        return view.legal

    def worlds(self, view: View, rng: Random) -> Iterator[State]:
        while True:
            yield imagine(view, rng)

    def play_out(self, world: State, seat: int, move: Move, rng: Random) -> Playout:
        dealer, before = RandomDealer(rng), world.tallies[seat].tricks
        world.apply(seat, move, dealer)
        while world.plays:
            (actor,) = world.to_act()
            world.apply(actor, self.rule_of_thumb(world, actor), dealer)
        won = world.tallies[seat].tricks > before
        return Playout(float(won), 40, ("wins_trick" if won else "loses_trick",))
