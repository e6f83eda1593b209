"""What Yozure teaches the CPU players."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from engine.game import Effort, Move, Playout
from engine.yozure.beginner import beginner
from engine.yozure.cards import Card
from engine.yozure.inference import Detective
from engine.yozure.keeping import Keeper
from engine.yozure.moves import DROP, Phase, spell
from engine.yozure.prospects import first_place_chance
from engine.yozure.round import Round
from engine.yozure.scoring import TOP_CARD, round_count
from engine.yozure.state import State
from engine.yozure.tactics import Tactician
from engine.yozure.view import View
from engine.yozure.weights import Weights

MARKS = (
    "spirited_away",  # a lead: nobody matches this very card
    "escapes",  # dropping out: nobody would have matched the best card to lead instead
    "wins_trick",  # a card: it wins the trick that it is played to
    "spectre",  # a follower's card: this trick's leader is spirited away, so it earns points
    "bravery",  # any move: the player earns Bravery in this round
    "zero_win",  # any move: the player ends this round as a Zero-Win Survivor
    "top_card",  # any move: the player goes on to take this round's 10-point card, and keeps it
)

EFFORT = Effort(work=12_000, batch=20, cut=2.3, loyalty=0.8, most_samples=200)
"""The unit of work is one card played."""
OVERHEAD = 12
"""The work in a playout besides its cards: its share of imagining a world, and the scoring."""
PAIRS_TRIED = 8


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
        now, totals = world.round, world.totals
        rounds_left = round_count(world.seats) - world.number
        final, already_played = rounds_left == 0, len(now.played)
        marks: list[str] = []
        if world.phase is not Phase.PLAY:
            self._prepare(world, seat, move)
        elif move == DROP:
            marks = self._drop(now, totals)
        else:
            marks = self._finish_trick(now, move.removeprefix("play "))
        choose = self._tactician.choose
        while not now.is_over():
            if card := choose(now, totals, final):
                now.play(card)
            else:
                now.drop()
        return Playout(
            value=first_place_chance(now, totals, seat, rounds_left),
            work=OVERHEAD + len(now.played) - already_played,
            marks=(*marks, *_round_marks(now, seat)),
        )

    def _prepare(self, world: State, seat: int, move: Move) -> None:
        """Make a move that comes before the tricks, and everyone's that remain."""
        now, spare_pair, names = world.round, self._keeper.spare_pair, move.split()[1:]
        if world.phase is Phase.TRUMP:
            now.trump = names[0]
        elif world.phase is Phase.EXCHANGE:
            now.exchange(seat, names)
            for other in world.waiting[1:]:
                now.exchange(other, spare_pair(now.hands[other], None))
        else:
            now.set_aside(seat, names)
        for player, hand in enumerate(now.hands):
            if not now.asides[player]:
                now.set_aside(player, spare_pair(hand, now.trump))

    def _drop(self, now: Round, totals: Sequence[int]) -> list[str]:
        lead, _ = self._tactician.best_lead(now, totals)
        now.drop()
        matched = any(card[0] == lead[0] for seat in now.order for card in now.hands[seat])
        return [] if matched else ["escapes"]

    def _finish_trick(self, now: Round, card: Card) -> list[str]:
        seat, leader = now.turn(), now.order[0]
        winner = now.play(card)
        while now.trick:
            winner = now.play(self._tactician.follow(now))
        marks = ["wins_trick"] if winner == seat else []
        if leader in now.spirited:
            marks.append("spirited_away" if leader == seat else "spectre")
        return marks


def _round_marks(now: Round, seat: int) -> Iterator[str]:
    if seat == now.brave:
        yield "bravery"
    if seat in now.order and not now.score_cards[seat]:
        yield "zero_win"
    if TOP_CARD in now.score_cards[seat] and seat not in now.spirited:
        yield "top_card"
