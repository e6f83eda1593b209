"""What Tokyo Line teaches the CPU players."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from engine.game import Effort, Move, Playout
from engine.tokyoline.cards import DECK, pack
from engine.tokyoline.cpu import beginner, inference
from engine.tokyoline.cpu.evaluation import chance_of_first
from engine.tokyoline.cpu.odds import FREE_TO_TRUMP
from engine.tokyoline.cpu.playout import MERIT, Rehearsal
from engine.tokyoline.cpu.rule_of_thumb import judgement
from engine.tokyoline.cpu.weights import Weights
from engine.tokyoline.events import Played
from engine.tokyoline.imagine import unseen
from engine.tokyoline.moves import parse, spell
from engine.tokyoline.naming import PLAIN
from engine.tokyoline.state import State
from engine.tokyoline.trick import Trick
from engine.tokyoline.view import View

MARKS = (
    "wins_trick",  # This seat wins the trick that the move is played to.
    "loses_trick",  # Another seat wins it, which is the aim under `penalty` scoring.
    "trumped",  # Another seat wins it with a trump played after this move.
)

MOST_CANDIDATES = 10
EFFORT = Effort(work=65_000, batch=20, loyalty=0.3, most_samples=700)
SETUP_WORK = 8
"""Work is counted in cards played, and starting a playout costs about this many."""
POINTS_WORK, FREEDOM_WORK = 1.6, 1.5
"""How much longer a card takes to choose when points count, and when more cards are playable."""


@dataclass(frozen=True)
class Strategy:
    effort: Effort = EFFORT
    weights: Weights = field(default_factory=Weights)

    def beginner(self, view: View, rng: Random) -> Move:
        return beginner.choose(view, rng)

    def rule_of_thumb(self, state: State, seat: int) -> Move:
        hand, trick = state.hands[seat], state.trick
        hidden = sum(state.hands) + state.stock - hand
        rate = judgement(state.rules, state.seats, self.weights).moves
        _, card, line = max(rate(trick, trick.playable(hand), hand.bit_count(), hidden), key=MERIT)
        return spell(DECK[card], line)

    def candidates(self, view: View) -> Sequence[Move]:
        trick, rate = view.trick, judgement(view.rules, view.seats, self.weights).moves
        rated = rate(trick, trick.playable(pack(view.hand)), len(view.hand), unseen(view))
        rated.sort(key=MERIT, reverse=True)
        return [spell(DECK[card], line) for _, card, line in rated[:MOST_CANDIDATES]]

    def worlds(self, view: View, rng: Random) -> Iterator[State]:
        return inference.worlds(view, judgement(view.rules, view.seats, self.weights), rng)

    def play_out(self, world: State, seat: int, move: Move, rng: Random) -> Playout:
        card, line = parse(move)
        work = _work(world)
        trick = Trick(world.rules, (*world.plays, Played(seat, DECK[card], line)))
        world.hands[seat] ^= 1 << card
        rest = Rehearsal(
            judgement(world.rules, world.seats, self.weights), world.hands, world.stock
        )
        winner, best = rest.finish_trick(
            world.leader, trick.cards, trick.connected, trick.naming, trick.ranks
        )
        rest.finish_deal(winner)
        marks: tuple[str, ...] = ("wins_trick" if winner == seat else "loses_trick",)
        if best < min(PLAIN, trick.best):
            marks += ("trumped",)
        return Playout(chance_of_first(world, rest.points, seat), work, marks)


def _work(world: State) -> int:
    work: float = SETUP_WORK + sum(world.hands).bit_count()
    if world.rules.scoring != "tricks":
        work *= POINTS_WORK
    if world.rules.follow in FREE_TO_TRUMP:
        work *= FREEDOM_WORK
    return round(work)
