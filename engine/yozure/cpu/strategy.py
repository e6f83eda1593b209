"""What Yozure teaches the CPU players."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from engine.game import Effort, Move, Playout
from engine.yozure.cpu.beginner import beginner
from engine.yozure.cpu.inference import Detective
from engine.yozure.cpu.keeping import Keeper
from engine.yozure.cpu.playout import Rehearsal
from engine.yozure.cpu.rule_of_thumb import Tactician
from engine.yozure.cpu.weights import Weights
from engine.yozure.moves import DROP, Phase, spell
from engine.yozure.scoring import round_count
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

EFFORT = Effort(work=6500, batch=16, cut=2.2, loyalty=0.8, most_samples=130)
"""The unit of work is one card played."""
PAIRS_TRIED = 6


@dataclass(frozen=True)
class YozureStrategy:
    effort: Effort = EFFORT
    weights: Weights = field(default_factory=Weights)

    @cached_property
    def _keeper(self) -> Keeper:
        return Keeper(self.weights)

    @cached_property
    def _tactician(self) -> Tactician:
        return Tactician(self.weights)

    def beginner(self, view: View, rng: Random) -> Move:
        return beginner(view, rng)

    def rule_of_thumb(self, state: State, seat: int) -> Move:
        now = state.round
        if state.phase is Phase.PLAY:
            final = state.number == round_count(state.seats)
            card = self._tactician.choose(now, state.totals, final)
            return f"play {card}" if card else DROP
        if state.phase is Phase.TRUMP:
            return f"trump {self._keeper.trump(now.hands[seat])}"
        # Exchanging the two cards that would be set aside anyway costs nothing.
        return spell(state.phase, self._keeper.spare_pair(now.hands[seat], now.trump))

    def candidates(self, view: View) -> Sequence[Move]:
        if view.phase not in (Phase.EXCHANGE, Phase.ASIDE):
            return view.legal
        pairs = self._keeper.pairs(view.hand, view.trump)
        return [spell(view.phase, pair) for pair in pairs[:PAIRS_TRIED]]

    def worlds(self, view: View, rng: Random) -> Iterator[State]:
        return Detective(view, self._keeper, self._tactician, rng).worlds()

    def play_out(self, world: State, seat: int, move: Move, rng: Random) -> Playout:
        return Rehearsal(world, self._keeper, self._tactician, rng).play_out(seat, move)
