"""A whole game: whose turn it is, checked moves with their events, and the result."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from engine.dealer import Dealer
from engine.game import IllegalMove, Move, Outcome
from engine.games.yozure import moves
from engine.games.yozure.cards import DECK, Card
from engine.games.yozure.events import (
    DroppedOut,
    Event,
    Exchanged,
    Played,
    RoundEnded,
    RoundStarted,
    SetAside,
    TrickEnded,
    TrumpNamed,
)
from engine.games.yozure.moves import Phase
from engine.games.yozure.round import Round
from engine.games.yozure.scoring import (
    ROUNDS,
    Score,
    Status,
    final_places,
    in_last_place,
    prizes_for,
)
from engine.games.yozure.view import Player, View
from engine.options import Options

HAND_SIZE = 8
FIGURES = ("spirited_away", "dropped_out", "bravery", "zero_win")


class State(Struct):
    round: Round
    phase: Phase = Phase.ASIDE
    waiting: tuple[int, ...] = ()
    """Who has yet to name trump, to exchange (in this order) or to set cards aside."""
    history: tuple[tuple[Score, ...], ...] = ()
    events: tuple[Event, ...] = ()
    rounds: int = 0
    """Games that were saved without it have the default."""

    def __post_init__(self) -> None:
        self.rounds = self.rounds or int(ROUNDS.default_at(self.seats))

    @classmethod
    def start(cls, seats: int, options: Options, dealer: Dealer) -> Self:
        first = _deal(1, seats, prizes_for(seats, bool(options["five_tricks"])), dealer)
        state = cls(first, rounds=int(options.get("rounds", 0)))
        state._open_round()
        return state

    @property
    def seats(self) -> int:
        return len(self.round.hands)

    @property
    def number(self) -> int:
        """The round in play, counted from 1; the last once the game is over."""
        return len(self.history) + (self.phase is not Phase.OVER)

    @property
    def totals(self) -> list[int]:
        """By seat, before round `number`."""
        if self.number == 1:
            return [0] * self.seats
        return [score.total for score in self.history[self.number - 2]]

    def to_act(self) -> tuple[int, ...]:
        if self.phase is Phase.PLAY:
            return (self.round.turn(),)
        return self.waiting if self.phase is Phase.ASIDE else self.waiting[:1]

    def legal_moves(self, seat: int) -> list[Move]:
        if seat not in self.to_act():
            return []
        now = self.round
        return moves.legal(self.phase, now.hands[seat], now.trick, now.may_drop())

    def apply(self, seat: int, move: Move, dealer: Dealer) -> None:
        if seat not in self.to_act():
            raise IllegalMove("not_your_turn")
        if move not in self.legal_moves(seat):
            hand, trick = self.round.hands[seat], self.round.trick
            raise IllegalMove(moves.refusal(move, self.phase, hand, trick))
        names = move.split()[1:]
        if self.phase is not Phase.PLAY:
            self.prepare(seat, names)
        elif move == moves.DROP:
            self.events += (DroppedOut(seat, self.round.tricks_done + 1),)
            self.round.drop()
        else:
            self._play(seat, names[0])
        if self.round.is_over():
            self.end_round(dealer)

    def is_forced(self, seat: int) -> bool:
        return bool(self.round.trick) and len(self.round.hands[seat]) == 1

    def most_moves_left(self, seat: int) -> int:
        """A round has its tricks, a set-aside and, for some, a trump to name or an exchange."""
        now = self.round
        later = (self.rounds - self.number) * (len(now.prizes) + 2)
        if self.phase is not Phase.PLAY:
            return later + len(now.prizes) + 1 + (self.phase is not Phase.ASIDE)
        has_played = seat in now.order[: len(now.trick)]
        return later + (len(now.prizes) - now.tricks_done - has_played) * (seat in now.order)

    def has_finished(self, seat: int) -> bool:
        return self.phase is Phase.OVER

    def outcome(self) -> Outcome | None:
        if self.phase is not Phase.OVER:
            return None
        final = self.history[-1]
        return Outcome(
            scores=[score.total for score in final],
            places=final_places(final),
            figures=[_figures(scores) for scores in zip(*self.history, strict=True)],
        )

    def view(self, seat: int | None) -> View:
        now = self.round
        return View(
            seat=seat,
            to_act=self.to_act(),
            legal=() if seat is None else tuple(self.legal_moves(seat)),
            events=self.events,
            phase=self.phase,
            round=self.number,
            rounds=self.rounds,
            prizes=now.prizes,
            trump=now.trump,
            tricks_done=now.tricks_done,
            order=tuple(now.order),
            trick=tuple(map(Played, now.order, now.trick)),
            players=self._players(),
            history=self.history,
            hand=() if seat is None else tuple(now.hands[seat]),
            aside=() if seat is None else now.asides[seat],
            discards=() if seat is None else now.discards[seat],
        )

    def cards(self) -> list[Card]:
        now = self.round
        piles = (*now.hands, *now.asides, *now.discards, now.stock, now.trick, now.played)
        return [card for pile in piles for card in pile]

    def copy(self) -> Self:
        return type(self)(
            self.round.copy(), self.phase, self.waiting, self.history, self.events, self.rounds
        )

    def _players(self) -> tuple[Player, ...]:
        now = self.round
        exchanged = {e.seat: e.count for e in self.round_events() if isinstance(e, Exchanged)}
        return tuple(
            Player(
                cards=len(now.hands[seat]),
                exchanged=exchanged.get(seat),
                has_set_aside=bool(now.asides[seat]),
                voids=now.voids[seat],
                total=total,
                score=now.score(seat, total),
            )
            for seat, total in enumerate(self.totals)
        )

    def round_events(self) -> tuple[Event, ...]:
        starts = (n for n, event in enumerate(self.events) if isinstance(event, RoundStarted))
        return self.events[max(starts, default=0) :]

    def _open_round(self) -> None:
        starter = self.round.order[0]
        trailing = in_last_place(self.totals, starter)
        self.events = (*self.round_events(), RoundStarted(self.number, starter, trailing))
        if trailing:
            self.phase = Phase.TRUMP if len(trailing) == 1 else Phase.EXCHANGE
            self.waiting = trailing
        else:
            self._call_for_asides()

    def _call_for_asides(self) -> None:
        self.phase, self.waiting = Phase.ASIDE, tuple(range(self.seats))

    def prepare(self, seat: int, names: Sequence[str]) -> None:
        """Name trump, exchange or set aside, unchecked."""
        if self.phase is Phase.TRUMP:
            self.round.trump = names[0]
            self.events += (TrumpNamed(seat, names[0]),)
        elif self.phase is Phase.EXCHANGE:
            self.round.exchange(seat, names)
            self.events += (Exchanged(seat, len(names)),)
        else:
            self.round.set_aside(seat, names)
            self.events += (SetAside(seat),)
        self.waiting = tuple(other for other in self.waiting if other != seat)
        if self.waiting:
            return
        if self.phase is Phase.ASIDE:
            self.phase = Phase.PLAY
        else:
            self._call_for_asides()

    def _play(self, seat: int, card: Card) -> None:
        now = self.round
        plays, spectre = tuple(map(Played, now.order, [*now.trick, card])), now.spectre[:]
        winner = now.play(card)
        self.events += (plays[-1],)
        if now.trick:
            return
        leader = plays[0].seat
        ending = TrickEnded(
            number=now.tricks_done,
            plays=plays,
            prize=now.prizes[now.tricks_done - 1],
            winner=winner,
            spirited=leader if leader in now.spirited else None,
            spectre=tuple(new - old for new, old in zip(now.spectre, spectre, strict=True)),
        )
        self.events += (ending,)

    def end_round(self, dealer: Dealer) -> None:
        """Score a round that is over, and deal the next if there is one."""
        number = self.number
        scores = tuple(self.round.score(seat, total) for seat, total in enumerate(self.totals))
        self.history += (scores,)
        self.events += (RoundEnded(number, scores),)
        if number == self.rounds:
            self.phase = Phase.OVER
        else:
            self.round = _deal(number + 1, self.seats, self.round.prizes, dealer)
            self._open_round()


def _deal(number: int, seats: int, prizes: tuple[int, ...], dealer: Dealer) -> Round:
    deal = dealer.deal(f"deal/{number}", DECK, seats, HAND_SIZE)
    return Round.dealt(deal, prizes, starter=(number - 1) % seats)


def _figures(scores: tuple[Score, ...]) -> dict[str, int]:
    counts = (
        sum(score.status is Status.SPIRITED_AWAY for score in scores),
        sum(score.status is Status.DROPPED_OUT for score in scores),
        sum(score.bravery > 0 for score in scores),
        sum(score.zero_win > 0 for score in scores),
    )
    return dict(zip(FIGURES, counts, strict=True))
