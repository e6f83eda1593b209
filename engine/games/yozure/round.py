"""The rules of one round. Nothing here checks a move: `State.apply` does."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from engine.dealer import Deal
from engine.games.yozure.cards import Card, best_place, in_order, is_matched, spectre_points
from engine.games.yozure.scoring import BRAVERY, PENALTY, ZERO_WIN, Score, Status


class Round(Struct):
    prizes: tuple[int, ...]
    """Each trick's score card, or 0 for a trick that has none."""
    hands: list[list[Card]]
    stock: tuple[Card, ...]
    discards: list[tuple[Card, ...]]
    asides: list[tuple[Card, ...]]
    order: list[int]
    """The players still in, clockwise from the leader."""
    trick: list[Card]
    """The cards on the table, played by the first seats of `order`."""
    played: list[Card]
    """The cards of the finished tricks."""
    voids: list[str]
    """By seat: the suits that the player has failed to follow."""
    score_cards: list[tuple[int, ...]]
    spectre: list[int]
    tricks_done: int = 0
    trump: str | None = None
    spirited: tuple[int, ...] = ()
    brave: int | None = None

    @classmethod
    def dealt(cls, deal: Deal, prizes: tuple[int, ...], starter: int) -> Self:
        seats = len(deal.hands)
        return cls(
            prizes=prizes,
            hands=[in_order(hand) for hand in deal.hands],
            stock=tuple(deal.stock),
            discards=[()] * seats,
            asides=[()] * seats,
            order=[(starter + step) % seats for step in range(seats)],
            trick=[],
            played=[],
            voids=[""] * seats,
            score_cards=[()] * seats,
            spectre=[0] * seats,
        )

    def copy(self) -> Self:
        return type(self)(
            self.prizes,
            [hand[:] for hand in self.hands],
            self.stock,
            self.discards[:],
            self.asides[:],
            self.order[:],
            self.trick[:],
            self.played[:],
            self.voids[:],
            self.score_cards[:],
            self.spectre[:],
            self.tricks_done,
            self.trump,
            self.spirited,
            self.brave,
        )

    def turn(self) -> int:
        return self.order[len(self.trick)]

    def is_over(self) -> bool:
        return len(self.order) == 1 or self.tricks_done == len(self.prizes)

    def may_drop(self) -> bool:
        return self.tricks_done > 0 and not self.trick

    def exchange(self, seat: int, cards: Sequence[Card]) -> None:
        self.discards[seat] = self._take(seat, cards)
        drawn, self.stock = self.stock[: len(cards)], self.stock[len(cards) :]
        self.hands[seat] = in_order([*self.hands[seat], *drawn])

    def set_aside(self, seat: int, cards: Sequence[Card]) -> None:
        self.asides[seat] = self._take(seat, cards)

    def drop(self) -> None:
        del self.order[0]

    def play(self, card: Card) -> int | None:
        """Play for the seat whose turn it is. Returns the winner, if that decides a trick."""
        trick = self.trick
        seat = self.order[len(trick)]
        self.hands[seat].remove(card)
        trick.append(card)
        suit = trick[0][0]
        if card[0] != suit and suit not in self.voids[seat]:
            self.voids[seat] += suit
        return self._end_trick() if len(trick) == len(self.order) else None

    def status(self, seat: int) -> Status:
        if seat in self.order:
            return Status.IN
        return Status.SPIRITED_AWAY if seat in self.spirited else Status.DROPPED_OUT

    def total(self, seat: int, before: int) -> int:
        """A player's total with the round so far counted."""
        if seat in self.spirited:
            return max(0, before - PENALTY)
        return before + sum(self.score_cards[seat]) + self.spectre[seat] + sum(self._bonuses(seat))

    def score(self, seat: int, before: int) -> Score:
        total = self.total(seat, before)
        zero_win, bravery = self._bonuses(seat)
        return Score(
            status=self.status(seat),
            score_cards=self.score_cards[seat],
            spectre=self.spectre[seat],
            zero_win=zero_win,
            bravery=bravery,
            penalty=max(0, before - total),
            total=total,
        )

    def _bonuses(self, seat: int) -> tuple[int, int]:
        if seat not in self.order or not self.is_over():
            return 0, 0
        return 0 if self.score_cards[seat] else ZERO_WIN, BRAVERY if seat == self.brave else 0

    def _take(self, seat: int, cards: Sequence[Card]) -> tuple[Card, ...]:
        for card in cards:
            self.hands[seat].remove(card)
        return tuple(cards)

    def _end_trick(self) -> int | None:
        trick, order, prize = self.trick, self.order, self.prizes[self.tricks_done]
        winner: int | None = order[best_place(trick, self.trump)]
        self.tricks_done += 1
        if not is_matched(trick):
            if winner == order[0]:
                winner = None
            self._spirit_leader_away()
        elif self.tricks_done == len(self.prizes):
            self.brave = order[0]
        if winner is not None:
            if prize:
                self.score_cards[winner] += (prize,)
            place = order.index(winner)
            self.order = order[place:] + order[:place]
        self.played += trick
        self.trick = []
        return winner

    def _spirit_leader_away(self) -> None:
        self.spirited += (self.order.pop(0),)
        for seat, card in zip(self.order, self.trick[1:], strict=True):
            self.spectre[seat] += spectre_points(card)
