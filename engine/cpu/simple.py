"""All the CPU levels of a game, from one rule of thumb."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic

from engine.dealer import SeededDealer
from engine.game import Effort, Move, Playout, S, V


@dataclass(frozen=True)
class SimpleStrategy(Generic[S, V]):
    """`easy` moves at random, and `hard` plays each move out to the end by the rule of thumb."""

    imagine: Callable[[V, Random], S]
    rule_of_thumb: Callable[[S, int], Move]
    effort: Effort = Effort(work=8000, batch=4)  # noqa: RUF009
    """Its work is counted in moves."""

    def beginner(self, view: V, rng: Random) -> Move:
        return rng.choice(view.legal)

    def candidates(self, view: V) -> Sequence[Move]:
        return view.legal

    def worlds(self, view: V, rng: Random) -> Iterator[S]:
        while True:
            yield self.imagine(view, rng)

    def play_out(self, world: S, seat: int, move: Move, rng: Random) -> Playout:
        dealer, work = SeededDealer(str(rng.random())), 1
        world.apply(seat, move, dealer)
        while due := world.to_act():
            world.apply(due[0], self.rule_of_thumb(world, due[0]), dealer)
            work += 1
        outcome = world.outcome()
        return Playout(float(outcome is not None and outcome.places[seat] == 1), work)
