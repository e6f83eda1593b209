"""What Yozure teaches the CPU players."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from engine.game import Effort, Move, Playout, Search
from engine.games.yozure.cpu.beginner import beginner
from engine.games.yozure.cpu.endgame import is_unmatchable, sound_picks
from engine.games.yozure.cpu.inference import Inference
from engine.games.yozure.cpu.keeping import HandValuer
from engine.games.yozure.cpu.observer import Pick, options
from engine.games.yozure.cpu.playout import Rollout
from engine.games.yozure.cpu.rule_of_thumb import Heuristic
from engine.games.yozure.cpu.weights import Weights
from engine.games.yozure.imagine import known_state
from engine.games.yozure.moves import DROP, Phase, spell
from engine.games.yozure.state import State
from engine.games.yozure.view import View

MARKS = (
    "spirited_away",  # a lead: nobody matches this very card
    "escapes",  # dropping out: nobody would have matched the best card to lead instead
    "wins_trick",  # a card: it wins the trick that it is played to
    "spectre",  # a follower's card: this trick's leader is spirited away, so it earns points
    "bravery",  # any move: the player earns Bravery in this round
    "zero_win",  # any move: the player ends this round as a Zero-Win Survivor
    "top_card",  # any move: the player goes on to take this round's 10-point card, and keeps it
    "earns_spectre",  # any move: the player earns Spectre points in the rest of this round
    "ends_spirited",  # any move: the player is spirited away, now or later in this round
    "later",  # followed by a card: it takes a score card in a later trick
)

EFFORT = Effort(work=6500, batch=16, cut=2.2, loyalty=0.8, most_samples=130)
"""The unit of work is one card played."""
PAIRS_TRIED = 6
CLOSE = 0.15
"""`expert` searches only the picks whose merit is within this of the net's favourite."""
NETS_TRUST = 2.0
"""A pick's handicap for each unit of merit that it trails by."""


@dataclass(frozen=True)
class YozureStrategy:
    effort: Effort = EFFORT
    weights: Weights = field(default_factory=Weights)

    @cached_property
    def _valuer(self) -> HandValuer:
        return HandValuer(self.weights)

    @cached_property
    def _heuristic(self) -> Heuristic:
        return Heuristic(self.weights)

    def beginner(self, view: View, rng: Random) -> Move:
        return beginner(view, rng)

    def rule_of_thumb(self, state: State, seat: int) -> Move:
        now, totals = state.round, state.totals
        if state.phase is Phase.TRUMP:
            return f"trump {self._valuer.trump(now.hands[seat])}"
        if state.phase is not Phase.PLAY:
            return spell(state.phase, self._valuer.choose(state.phase, now, seat))
        pick, sound = self._habit(state), _sound_picks(state)
        if pick not in sound and not now.trick:
            pick, _ = self._heuristic.best_lead(now, totals)
        return _move(pick if pick in sound else sound[-1])

    def candidates(self, view: View) -> Sequence[Move]:
        if view.phase is Phase.TRUMP:
            return view.legal
        if view.phase is Phase.PLAY:
            return [_move(pick) for pick in _sound_picks(known_state(view))]
        pairs = self._valuer.pairs(view.hand, view.trump)
        return [spell(view.phase, pair) for pair in pairs[:PAIRS_TRIED]]

    def hards_policy(self, view: View, rng: Random) -> dict[Move, float]:
        """The net's pick in the tricks, and the rule of thumb's before them."""
        if view.phase is Phase.PLAY:
            return {next(iter(self.learnt_policy(view, rng))): 0.0}
        assert view.seat is not None
        return {self.rule_of_thumb(known_state(view), view.seat): 0.0}

    def learnt_policy(self, view: View, rng: Random) -> dict[Move, float]:
        """The nets' choices, searched only in the tricks. Trump and exchanges go by habit."""
        # Here, so that only the worker processes pay for numpy.
        from engine.games.yozure.cpu.learnt import merits_of, spare_pairs

        state = known_state(view)
        if view.phase is not Phase.PLAY:
            assert view.seat is not None
            if view.phase is Phase.ASIDE:
                moves = [spell(view.phase, pair) for pair in spare_pairs(state, view.seat)]
            else:
                moves = [self.rule_of_thumb(state, view.seat), *self.candidates(view)]
            return {move: float(move != moves[0]) for move in moves}
        merits = merits_of(state, self._habit(state))
        picks = sorted(_sound_picks(state), key=merits.__getitem__, reverse=True)
        if None in picks:
            picks = [pick for pick in picks if not (pick and is_unmatchable(state.round, pick))]
        doubts = {_move(pick): merits[picks[0]] - merits[pick] for pick in picks}
        return {move: NETS_TRUST * gap if gap < CLOSE else 1.0 for move, gap in doubts.items()}

    def worlds(self, view: View, rng: Random) -> Iterator[State]:
        return Inference(view, self._valuer, self._heuristic, rng).worlds()

    def play_out(self, world: State, seat: int, move: Move, rng: Random) -> Playout:
        return Rollout(world, self._valuer, self._heuristic, rng).play_out(seat, move)

    def _habit(self, state: State) -> Pick:
        return self._heuristic.choose(state.round, state.totals, _is_final(state))


HARD: Search[State, View] = Search(EFFORT, policy=YozureStrategy().hards_policy)
EXPERT: Search[State, View] = Search(
    Effort(work=5000, batch=36, cut=2.8, loyalty=0.0, most_samples=72),
    policy=YozureStrategy().learnt_policy,
)


def _is_final(state: State) -> bool:
    return state.number == state.rounds


def _sound_picks(state: State) -> list[Pick]:
    return sound_picks(state.round, state.totals) if _is_final(state) else options(state.round)


def _move(pick: Pick) -> Move:
    return f"play {pick}" if pick else DROP
