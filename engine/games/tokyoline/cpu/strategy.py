"""What Tokyo Line teaches the CPU players."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random

from engine.game import Batch, Effort, Move, Playout, Search
from engine.games.tokyoline.cards import DECK
from engine.games.tokyoline.cpu import beginner, endgame, inference
from engine.games.tokyoline.cpu.playout import Rollout
from engine.games.tokyoline.cpu.rule_of_thumb import MERIT, judgement
from engine.games.tokyoline.cpu.weights import Weights
from engine.games.tokyoline.imagine import imagine
from engine.games.tokyoline.moves import parse, spell
from engine.games.tokyoline.state import State
from engine.games.tokyoline.view import View
from engine.options import Options

MARKS = (
    "wins_trick",  # This seat wins the trick that the move is played to.
    "loses_trick",  # Another seat wins it, which is the aim under `penalty` scoring.
    "trumped",  # Another seat wins it with a trump played after this move.
    "later",  # Followed by a station: this seat wins a later trick with it.
)

MOST_CANDIDATES, EXPERTS_CANDIDATES = 10, 6
EFFORT = Effort(work=65_000, batch=20, loyalty=0.3, most_samples=700)
LEARNT_RULES: Options = {"scoring": "tricks", "trump": "all", "follow": "metro", "must_win": True}
CLOSE = 9.0
"""`expert` searches only the moves whose merit is within this of the net's favourite."""
NETS_TRUST = 0.012
"""A move's handicap for each unit of merit that it trails by."""


@dataclass(frozen=True)
class Strategy:
    effort: Effort = EFFORT
    weights: Weights = field(default_factory=Weights)

    def beginner(self, view: View, rng: Random) -> Move:
        return beginner.choose(view, rng)

    def rule_of_thumb(self, state: State, seat: int) -> Move:
        return self._by_merit(state, seat)[0]

    def candidates(self, view: View) -> Sequence[Move]:
        assert view.seat is not None
        return self._by_merit(imagine(view, Random(0)), view.seat)[:MOST_CANDIDATES]

    def worlds(self, view: View, rng: Random) -> Iterator[State]:
        return inference.worlds(view, judgement(view.rules, view.seats, self.weights), rng)

    def learnt_policy(self, view: View, rng: Random, most: int) -> dict[Move, float]:
        """The net's best few moves. Under rules that it never learnt, the usual candidates."""
        # Here, so that only the worker processes pay for numpy.
        from engine.games.tokyoline.cpu.learnt import merits_of

        assert view.seat is not None
        state = imagine(view, rng)
        if not _is_learnt(view):
            return dict.fromkeys(self._by_merit(state, view.seat)[:MOST_CANDIDATES], 0.0)
        merits = merits_of(state)
        sound = endgame.sound_moves(state, view.seat) or merits
        moves = sorted(sound, key=merits.__getitem__, reverse=True)[:most]
        doubts = {move: merits[moves[0]] - merits[move] for move in moves}
        # Batches cannot play on from a pass, so the net's word on one is final.
        passes = [move for move in moves if view.may_pass and not parse(move)[1]]
        untried = moves[1:] if moves[0] in passes else passes
        return {
            move: 1.0 if gap >= CLOSE or move in untried else NETS_TRUST * gap
            for move, gap in doubts.items()
        }

    def play_out(self, world: State, seat: int, move: Move, rng: Random) -> Playout:
        rollout = Rollout(world, judgement(world.rules, world.seats, self.weights))
        return rollout.play_out(seat, move)

    def _by_merit(self, state: State, seat: int) -> list[Move]:
        hand, trick = state.hands[seat], state.trick
        hidden = sum(state.hands) + state.stock - hand
        rate = judgement(state.rules, state.seats, self.weights).moves
        rated = rate(trick, trick.playable(hand), hand.bit_count(), hidden)
        moves = [
            spell(DECK[card], line) for _, card, line in sorted(rated, key=MERIT, reverse=True)
        ]
        sound = endgame.sound_moves(state, seat) or moves
        return [move for move in moves if move in sound]


def _is_learnt(view: View) -> bool:
    return all(getattr(view.rules, name) == value for name, value in LEARNT_RULES.items())


def _batches(view: View, rng: Random) -> Batch | None:
    from engine.games.tokyoline.cpu.batches import Batches

    return Batches(view, rng) if _is_learnt(view) else None


HARD: Search[State, View] = Search(EFFORT, policy=partial(Strategy().learnt_policy, most=1))
EXPERT: Search[State, View] = Search(
    Effort(work=85_000, loyalty=0.3, trifle=0.001),
    policy=partial(Strategy().learnt_policy, most=EXPERTS_CANDIDATES),
    batches=_batches,
)
