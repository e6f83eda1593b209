"""What Koira teaches the CPU players."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random

from engine.game import Effort, Move, Playout, Search
from engine.games.koira.cards import SUIT_OF, pack
from engine.games.koira.cpu import beginner, rule_of_thumb
from engine.games.koira.cpu.lookahead import Lookahead
from engine.games.koira.cpu.playout import Rollout
from engine.games.koira.cpu.weights import Weights
from engine.games.koira.imagine import worlds
from engine.games.koira.moves import FLIP, MOVES, TAKE
from engine.games.koira.state import KoiraState
from engine.games.koira.view import KoiraView

MARKS = (
    "wins_trick",  # Phase 1: this trick goes onto the player's pile, whole.
    "next_takes",  # Phase 2: the next player answers this play by taking.
    "trick_completes",  # Phase 2: this trick is completed, so its cards leave the game.
    "leads_next",  # Phase 2: the player leads the next trick.
    "goes_out",  # Phase 2: the player is out by the end of this trick.
)

FEW_MOVES = 8
"""With no more legal moves than this, the search tries them all."""


@dataclass(frozen=True)
class KoiraStrategy:
    effort: Effort = field(default=Effort(work=8000, batch=8, most_samples=100))
    weights: Weights = field(default_factory=Weights)
    horizon: int = 24
    """A playout stops at the first phase 2 lead after this many moves."""
    whim: float = 0.1
    """How often an imagined opponent departs from the rule of thumb, as people do."""

    def beginner(self, view: KoiraView, rng: Random) -> Move:
        return beginner.choose(view, rng)

    def rule_of_thumb(self, state: KoiraState, seat: int) -> Move:
        if cards := rule_of_thumb.choose(state, self.weights):
            return MOVES[cards]
        return FLIP if state.phase == 1 else TAKE

    def candidates(self, view: KoiraView) -> Sequence[Move]:
        if len(view.legal) <= FEW_MOVES:
            return view.legal
        usable = pack(card for card in view.hand if f"play {card}" in view.legal)
        moves = []
        for suit in SUIT_OF[::13]:
            if plays := rule_of_thumb.pieces(usable & suit, view.rules):
                moves += [MOVES[play] for play in plays[: 3 if view.table else 2]]
                if moves[-1][-1] == view.trump:
                    moves.append(MOVES[plays[0] & -plays[0]])
        return list(dict.fromkeys([*moves, TAKE] if view.table else moves))

    def worlds(self, view: KoiraView, rng: Random) -> Iterator[KoiraState]:
        return worlds(view, rng)

    def play_out(self, world: KoiraState, seat: int, move: Move, rng: Random) -> Playout:
        return Rollout(world, seat, self.weights, self.whim, rng).play_out(move, self.horizon)


HARD: Search[KoiraState, KoiraView] = Search(
    Effort(work=3600, batch=8, loyalty=0.5, most_samples=100),
    evaluator=partial(Lookahead, Weights()),
)
EXPERT: Search[KoiraState, KoiraView] = Search(
    Effort(work=10_000, batch=16, cut=2.0, loyalty=0.3, most_samples=220, trifle=0.006),
    evaluator=partial(Lookahead, Weights()),
)
