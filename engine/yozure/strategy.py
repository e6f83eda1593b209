"""What Yozure teaches the CPU players."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from msgspec import Struct

from engine.dealer import RandomDealer
from engine.game import Effort, Move, Playout
from engine.yozure.imagine import imagine
from engine.yozure.state import State
from engine.yozure.view import View

MARKS = (
    "spirited_away",  # a lead: nobody matches this very card
    "escapes",  # dropping out: nobody would have matched the best card to lead instead
    "wins_trick",  # a card: it wins the trick that it is played to
    "spectre",  # a follower's card: this trick's leader is spirited away, so it earns points
    "bravery",  # any move: the player earns Bravery in this round
    "zero_win",  # any move: the player ends this round as a Zero-Win Survivor
    "top_card",  # any move: the player goes on to take this round's 10-point card, and keeps it
)


EFFORT = Effort(work=2000)


class Weights(Struct, frozen=True):
    pass


@dataclass(frozen=True)
class YozureStrategy:
    effort: Effort = EFFORT
    weights: Weights = field(default_factory=Weights)

    def beginner(self, view: View, rng: Random) -> Move:
        return view.legal[0]

    def rule_of_thumb(self, state: State, seat: int) -> Move:
        return state.legal_moves(seat)[-1]

    def candidates(self, view: View) -> Sequence[Move]:
        return view.legal

    def worlds(self, view: View, rng: Random) -> Iterator[State]:
        while True:
            yield imagine(view, rng)

    def play_out(self, world: State, seat: int, move: Move, rng: Random) -> Playout:
        dealer, now = RandomDealer(rng), world.round
        world.apply(seat, move, dealer)
        while not now.is_over():
            mover = world.to_act()[0]
            world.apply(mover, self.rule_of_thumb(world, mover), dealer)
        totals = [score.total for score in world.history[-1]]
        return Playout(float(totals[seat] == max(totals)), 20)
