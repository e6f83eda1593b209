"""Playing an imagined game on, without checks, until its end can be guessed."""

from collections.abc import Iterator, Sequence
from random import Random

from engine.dealer import RandomDealer
from engine.game import Move, Playout
from engine.games.koira import collect, events, shed
from engine.games.koira.cards import Cards, beaters, numbers
from engine.games.koira.cpu import endgame
from engine.games.koira.cpu.collecting import collector
from engine.games.koira.cpu.evaluation import safety
from engine.games.koira.cpu.rule_of_thumb import choose, pieces
from engine.games.koira.cpu.weights import Weights
from engine.games.koira.moves import PLAYS
from engine.games.koira.position import GameLog
from engine.games.koira.state import KoiraState

OVERHEAD = 10
"""What it costs to set up and judge a playout. The unit of work is one move."""
FALLIBLE = 0.7
"""The chance that an opponent with a sure win does not see it."""


class Rollout:
    def __init__(
        self, world: KoiraState, seat: int, weights: Weights, whim: float, rng: Random
    ) -> None:
        self.world, self.moves = world, 0
        self._seat, self._weights, self._whim, self._rng = seat, weights, whim, rng
        self._dealer = RandomDealer(rng)

    def play_out(self, move: Move, horizon: int) -> Playout:
        world, seat, phase = self.world, self._seat, self.world.phase
        log = world.log = GameLog([0] * len(world.hands))
        world.apply(seat, move, self._dealer)
        loser = None if seat in world.out else endgame.loser(world)
        self.finish_trick()
        marks = tuple(_marks(log.events, world, seat, phase, move))
        world.log = None
        if loser is not None and loser != seat:
            return Playout(1.0, self.moves + OVERHEAD, marks)
        self.play_on(horizon)
        value = safety(world, seat) * (FALLIBLE if loser == seat else 1)
        return Playout(value, self.moves + OVERHEAD, marks)

    def finish_trick(self) -> None:
        while self.world.table and not self.world.losers:
            self._step()

    def play_trick(self) -> None:
        self._step()
        self.finish_trick()

    def play_on(self, horizon: int) -> None:
        """Until the thinker's fate is settled, or the first phase 2 lead after so many moves."""
        world = self.world
        if world.phase == 1:
            self._collect_on()
        while not (world.losers or self._seat in world.out):
            if self.moves >= horizon and not world.table:
                break
            self._step()

    def make(self, cards: Cards) -> None:
        """Play these cards, or with none, flip or take."""
        world = self.world
        self.moves += 1
        if world.phase == 2:
            if cards:
                shed.play(world, cards)
            else:
                shed.take(world)
        elif cards:
            collect.play(world, cards, self._dealer)
        else:
            collect.flip(world, self._dealer)

    def _collect_on(self) -> None:
        """`_step` to the end of phase 1, with less to decide at each move."""
        world, rng, dealer = self.world, self._rng, self._dealer
        choose_card = collector(self._weights).choose
        while world.phase == 1:
            is_whim = rng.random() < self._whim and world.turn != self._seat
            self.moves += 1
            if card := rng.choice(plausible(world)) if is_whim else choose_card(world):
                collect.play(world, card, dealer)
            else:
                collect.flip(world, dealer)

    def _step(self) -> None:
        world = self.world
        if self._rng.random() < self._whim and world.turn != self._seat:
            self.make(self._rng.choice(plausible(world)))
        else:
            self.make(choose(world, self._weights))


def plausible(world: KoiraState) -> list[Cards]:
    """Choices that a person might make. Nobody passes up going out."""
    hand, trumps = world.hands[world.turn], world.trumps()
    if world.phase == 1:
        return [1 << card for card in numbers(hand)] or [0]
    if not world.table:
        return pieces(hand & ~trumps or hand, world.rules)
    plays = pieces(hand & beaters(world.table[-1][1], trumps), world.rules)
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
