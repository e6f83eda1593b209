"""What Koira teaches the CPU players."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from engine.dealer import Dealer, RandomDealer
from engine.game import Effort, Move, Playout
from engine.koira import collect, events, shed
from engine.koira.cards import SUIT_OF, Cards, beaters, numbers, pack
from engine.koira.cpu import beginner, endgame, evaluation, rule_of_thumb
from engine.koira.cpu.weights import Weights
from engine.koira.imagine import worlds
from engine.koira.moves import FLIP, MOVES, PLAYS, TAKE
from engine.koira.position import Story
from engine.koira.state import KoiraState
from engine.koira.view import KoiraView

MARKS = (
    "wins_trick",  # Phase 1: this trick goes onto the player's pile, whole.
    "next_takes",  # Phase 2: the next player answers this play by taking.
    "trick_completes",  # Phase 2: this trick is completed, so its cards leave the game.
    "leads_next",  # Phase 2: the player leads the next trick.
    "goes_out",  # Phase 2: the player is out by the end of this trick.
)

FEW_MOVES = 8
"""With no more legal moves than this, the search tries them all."""
OVERHEAD = 10
"""What it costs to set up and judge a playout. The unit of work is one move."""
FALLIBLE = 0.7
"""The chance that an opponent with a sure win does not see it."""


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
        dealer, phase, story = RandomDealer(rng), world.phase, Story([0] * len(world.hands))
        world.story = story
        world.apply(seat, move, dealer)
        loser = None if seat in world.out else endgame.loser(world)
        moves = 0
        while world.table and not world.losers:
            self._step(world, seat, rng, dealer)
            moves += 1
        marks = tuple(_marks(story.events, world, seat, phase, move))
        world.story = None
        if loser is not None and loser != seat:
            return Playout(1.0, moves + OVERHEAD, marks)
        while not (world.losers or seat in world.out):
            if moves >= self.horizon and world.phase == 2 and not world.table:
                break
            self._step(world, seat, rng, dealer)
            moves += 1
        value = evaluation.safety(world, seat) * (FALLIBLE if loser == seat else 1)
        return Playout(value, moves + OVERHEAD, marks)

    def _step(self, world: KoiraState, thinker: int, rng: Random, dealer: Dealer) -> None:
        if rng.random() < self.whim and world.turn != thinker:
            cards = rng.choice(_plausible(world))
        else:
            cards = rule_of_thumb.choose(world, self.weights)
        if world.phase == 2:
            if cards:
                shed.play(world, cards)
            else:
                shed.take(world)
        elif cards:
            collect.play(world, cards, dealer)
        else:
            collect.flip(world, dealer)


def _plausible(world: KoiraState) -> list[Cards]:
    """Choices that a person might make. Nobody passes up going out."""
    hand, trumps = world.hands[world.turn], world.trumps()
    if world.phase == 1:
        return [1 << card for card in numbers(hand)] or [0]
    if not world.table:
        return rule_of_thumb.pieces(hand & ~trumps or hand, world.rules)
    plays = rule_of_thumb.pieces(hand & beaters(world.table[-1][1], trumps), world.rules)
    return plays if plays == [hand] else [*plays, 0]


def _marks(
    trick: Sequence[events.Event], world: KoiraState, seat: int, phase: int, move: Move
) -> Iterator[str]:
    """What came of a move, given the events from it to the end of its trick."""
    if phase == 1:
        if any(isinstance(event, events.Won) and event.seat == seat for event in trick):
            yield "wins_trick"
        return
    turns = [event for event in trick if isinstance(event, events.Played | events.Took)]
    if move in PLAYS and len(turns) > 1 and isinstance(turns[1], events.Took):
        yield "next_takes"
    if any(isinstance(event, events.Completed) for event in trick):
        yield "trick_completes"
    if world.to_act() == (seat,):
        yield "leads_next"
    if seat in world.out:
        yield "goes_out"
