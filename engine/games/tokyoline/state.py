"""A whole game, and how a move changes it."""

from typing import Self

from msgspec import Struct, convert
from msgspec.structs import asdict, replace

from engine.dealer import Dealer
from engine.game import IllegalMove, Move, Outcome, rank
from engine.games.tokyoline.cards import (
    DECK,
    HAND_SIZE,
    NUMBERS,
    STATIONS,
    Card,
    Cards,
    pack,
    unpack,
)
from engine.games.tokyoline.events import DealScored, Dealt, Event, Played, TrickWon
from engine.games.tokyoline.moves import parse, spell
from engine.games.tokyoline.rules import Rules
from engine.games.tokyoline.trick import Trick
from engine.games.tokyoline.view import SeatTotals, View
from engine.options import Options


class State(Struct):
    """Lists are by seat."""

    rules: Rules
    hands: list[Cards]
    stock: Cards
    leader: int
    plays: tuple[Played, ...]
    """The trick in progress."""
    taken: list[Cards]
    points: list[int]
    """The cards won and the score in this deal."""
    history: tuple[tuple[int, ...], ...]
    """The totals after each finished deal."""
    tallies: list[SeatTotals]
    events: tuple[Event, ...]

    @property
    def seats(self) -> int:
        return len(self.hands)

    @property
    def deals_left(self) -> int:
        """The deals not yet scored, this one included."""
        return (self.rules.deals or self.seats) - len(self.history)

    @property
    def carried(self) -> tuple[int, ...]:
        """The totals from the deals already scored."""
        return self.history[-1] if self.history else (0,) * self.seats

    @property
    def trick(self) -> Trick:
        return Trick(self.rules, self.plays)

    def to_act(self) -> tuple[int, ...]:
        seat = self.rules.order(self.leader, self.seats)[len(self.plays)]
        return (seat,) if self.hands[seat] else ()

    def most_moves_left(self, seat: int) -> int:
        return self.hands[seat].bit_count() + HAND_SIZE * max(0, self.deals_left - 1)

    def legal_moves(self, seat: int) -> list[Move]:
        if seat not in self.to_act():
            return []
        trick = self.trick
        stations = unpack(trick.playable(self.hands[seat]))
        if trick.naming:
            return [spell(station) for station in stations]
        passing = () if self._is_last() else (None,)
        return [
            spell(station, line) for station in stations for line in (*STATIONS[station], *passing)
        ]

    def apply(self, seat: int, move: Move, dealer: Dealer) -> None:
        if seat not in self.to_act():
            raise IllegalMove("not_your_turn")
        card, line = parse(move)
        trick = self.trick
        if reason := self._objection(trick, self.hands[seat], card, line):
            raise IllegalMove(reason)
        play = Played(seat, DECK[card], line, passed=not line and not trick.naming)
        self.hands[seat] ^= 1 << card
        self.plays += (play,)
        self.events += (play,)
        if line:
            self.tallies[seat] = replace(self.tallies[seat], namings=self.tallies[seat].namings + 1)
        if len(self.plays) == self.seats:
            self._win_trick()
            if not self.hands[seat]:
                self._score_deal()
                if self.deals_left:
                    self.deal(dealer)

    def is_forced(self, seat: int) -> bool:
        return self.hands[seat].bit_count() == 1 and any(play.line for play in self.plays)

    def has_finished(self, seat: int) -> bool:
        return not self.deals_left

    def outcome(self) -> Outcome | None:
        if self.deals_left:
            return None
        return Outcome(list(self.carried), rank(self.carried), list(map(asdict, self.tallies)))

    def view(self, seat: int | None) -> View:
        return View(
            seat=seat,
            to_act=self.to_act(),
            legal=() if seat is None else tuple(self.legal_moves(seat)),
            events=self.events,
            rules=self.rules,
            hand=() if seat is None else unpack(self.hands[seat]),
            hand_sizes=tuple([hand.bit_count() for hand in self.hands]),
            leader=self.leader,
            plays=self.plays,
            taken=tuple(map(unpack, self.taken)),
            points=tuple(self.points),
            history=self.history,
            tallies=tuple(self.tallies),
        )

    def cards(self) -> list[str]:
        piles = (*self.hands, *self.taken, self.stock)
        return [card for pile in piles for card in unpack(pile)] + [p.card for p in self.plays]

    def copy(self) -> Self:
        return replace(
            self,
            hands=self.hands.copy(),
            taken=self.taken.copy(),
            points=self.points.copy(),
            tallies=self.tallies.copy(),
        )

    def deal(self, dealer: Dealer) -> None:
        number = len(self.history) + 1
        deal = dealer.deal(f"deal/{number}", DECK, self.seats, HAND_SIZE)
        self.hands, self.stock = list(map(pack, deal.hands)), pack(deal.stock)
        self.taken, self.points = [0] * self.seats, [0] * self.seats
        self.leader = (number - 1) % self.seats
        # Three tricks and the score: a time-out and a forced card may follow a player's own move.
        recent = self.events[-(3 * (self.seats + 1) + 1) :]
        self.events = (*recent, Dealt(number, self.leader))

    def _is_last(self) -> bool:
        return len(self.plays) == self.seats - 1

    def _objection(self, trick: Trick, hand: Cards, card: Card, line: str | None) -> str | None:
        if not hand >> card & 1:
            return "not_in_hand"
        if line and trick.naming:
            return "already_named"
        if line and line not in NUMBERS[card]:
            return "not_on_card"
        if not line and not trick.naming and self._is_last():
            return "must_name"
        return trick.objection(card, hand)

    def _win_trick(self) -> None:
        trick = self.trick
        best = trick.winner
        assert best and best.line and best.number, "the last player has to name a line"
        seat, tally = best.seat, self.tallies[best.seat]
        self.taken[seat] |= pack(play.card for play in self.plays)
        self.points[seat] += trick.stake
        self.tallies[seat] = SeatTotals(
            tally.tricks + 1, tally.trump_tricks + best.trump, tally.namings
        )
        self.leader, self.plays = seat, ()
        deal, number = len(self.history) + 1, HAND_SIZE - self.hands[seat].bit_count()
        self.events += (
            TrickWon(
                deal, number, seat, best.card, best.line, best.number, best.trump, trick.stake
            ),
        )

    def _score_deal(self) -> None:
        totals = tuple(map(sum, zip(self.carried, self.points, strict=True)))
        tricks = tuple(cards.bit_count() // self.seats for cards in self.taken)
        self.history += (totals,)
        self.events += (DealScored(len(self.history), tricks, tuple(self.points), totals),)


def start(seats: int, options: Options, dealer: Dealer) -> State:
    state = State(
        rules=convert(options, Rules),
        hands=[0] * seats,
        stock=0,
        leader=0,
        plays=(),
        taken=[],
        points=[],
        history=(),
        tallies=[SeatTotals()] * seats,
        events=(),
    )
    state.deal(dealer)
    return state
