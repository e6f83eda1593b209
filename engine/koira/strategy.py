"""What Koira teaches the CPU players."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from engine.dealer import RandomDealer
from engine.game import Effort, Move, Playout
from engine.koira import habits
from engine.koira.imagine import imagine, worlds
from engine.koira.moves import FLIP, MOVES, TAKE
from engine.koira.state import KoiraState
from engine.koira.view import KoiraView
from engine.koira.weights import Weights

MARKS = (
    "wins_trick",  # Phase 1: this trick goes onto the player's pile, whole.
    "next_takes",  # Phase 2: the next player answers this play by taking.
    "trick_completes",  # Phase 2: this trick is completed, so its cards leave the game.
    "leads_next",  # Phase 2: the player leads the next trick.
    "goes_out",  # Phase 2: the player is out by the end of this trick.
)


@dataclass(frozen=True)
class KoiraStrategy:
    effort: Effort = field(default=Effort(work=10_000))
    weights: Weights = field(default_factory=Weights)

    def beginner(self, view: KoiraView, rng: Random) -> Move:
        return self.rule_of_thumb(imagine(view, rng), view.to_act[0])

    def rule_of_thumb(self, state: KoiraState, seat: int) -> Move:
        if cards := habits.choose(state, self.weights):
            return MOVES[cards]
        return FLIP if state.phase == 1 else TAKE

    def candidates(self, view: KoiraView) -> Sequence[Move]:
        return view.legal[-3:]

    def worlds(self, view: KoiraView, rng: Random) -> Iterator[KoiraState]:
        return worlds(view, rng)

    def play_out(self, world: KoiraState, seat: int, move: Move, rng: Random) -> Playout:
        dealer, work = RandomDealer(rng), 1
        world.story = None
        world.apply(seat, move, dealer)
        while not world.has_finished(seat):
            world.apply(world.turn, self.rule_of_thumb(world, world.turn), dealer)
            work += 1
        return Playout(float(seat not in world.losers), work)
