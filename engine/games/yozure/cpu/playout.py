"""Playing an imagined round to its end, without checks or events."""

from collections.abc import Iterator
from random import Random

from engine.game import Move, Playout
from engine.games.yozure.cards import Card
from engine.games.yozure.cpu.carelessness import ImaginedState, careless_choice
from engine.games.yozure.cpu.evaluation import first_place_chance
from engine.games.yozure.cpu.keeping import HandValuer
from engine.games.yozure.cpu.rule_of_thumb import Heuristic
from engine.games.yozure.moves import DROP, Phase
from engine.games.yozure.round import Round
from engine.games.yozure.scoring import TOP_CARD
from engine.games.yozure.state import State

OVERHEAD = 12
"""The work in a playout besides its cards: its share of imagining a world, and the scoring."""


class Rollout:
    def __init__(self, world: State, valuer: HandValuer, heuristic: Heuristic, rng: Random) -> None:
        self._world, self._valuer, self._heuristic, self._rng = world, valuer, heuristic, rng
        self._now, self._totals = world.round, world.totals
        self._rounds_left = world.rounds - world.number
        self._careless = world.careless if isinstance(world, ImaginedState) else frozenset()
        self._laid: dict[int, Card] = {}

    def play_out(self, seat: int, move: Move) -> Playout:
        now, names = self._now, move.split()[1:]
        already_played, spectre = len(now.played), now.spectre[seat]
        marks: list[str] = []
        if self._world.phase is not Phase.PLAY:
            self._prepare(seat, names)
        else:
            marks = self._drop() if move == DROP else self._play(seat, names[0])
        while not now.is_over():
            if self._step() == seat and now.prizes[now.tricks_done - 1]:
                marks.append(f"later {self._laid[seat]}")
        if now.spectre[seat] > spectre:
            marks.append("earns_spectre")
        return Playout(
            value=first_place_chance(now, self._totals, seat, self._rounds_left),
            work=OVERHEAD + len(now.played) - already_played,
            marks=(*dict.fromkeys(marks), *_round_marks(now, seat)),
            points=now.total(seat, self._totals[seat]) - self._totals[seat],
        )

    def _step(self) -> int | None:
        """Move for the seat whose turn it is. Returns the winner, if that decides a trick."""
        now = self._now
        if self._careless and now.turn() in self._careless:
            card = careless_choice(now, self._rng)
        else:
            card = self._heuristic.choose(now, self._totals, not self._rounds_left)
        if card:
            self._laid[now.turn()] = card
            return now.play(card)
        now.drop()
        return None

    def _prepare(self, seat: int, names: list[str]) -> None:
        """Make a move that comes before the tricks, and everyone's that remain."""
        world = self._world
        world.prepare(seat, names)
        while world.waiting:
            other = world.waiting[0]
            if world.phase is Phase.ASIDE and other in self._careless:
                world.prepare(other, self._rng.sample(self._now.hands[other], 2))
            else:
                world.prepare(other, self._valuer.choose(world.phase, self._now, other))

    def _drop(self) -> list[str]:
        now = self._now
        lead, _ = self._heuristic.best_lead(now, self._totals)
        now.drop()
        matched = any(card[0] == lead[0] for seat in now.order for card in now.hands[seat])
        return [] if matched else ["escapes"]

    def _play(self, seat: int, card: Card) -> list[str]:
        now, leader = self._now, self._now.order[0]
        winner = now.play(card)
        while now.trick:
            winner = self._step()
        marks = ["wins_trick"] if winner == seat else []
        if leader in now.spirited:
            marks.append("spirited_away" if leader == seat else "spectre")
        return marks


def _round_marks(now: Round, seat: int) -> Iterator[str]:
    if seat in now.spirited:
        yield "ends_spirited"
    if seat == now.brave:
        yield "bravery"
    if seat in now.order and not now.score_cards[seat]:
        yield "zero_win"
    if TOP_CARD in now.score_cards[seat] and seat not in now.spirited:
        yield "top_card"
