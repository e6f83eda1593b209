"""A whole game of Koira, as the table, the records and the CPU players use it."""

from msgspec import convert

from engine.dealer import Dealer
from engine.game import IllegalMove, Move, Outcome, rank
from engine.games.koira import collect, shed
from engine.games.koira.cards import DECK, NUMBER, names, pack
from engine.games.koira.moves import FLIP, PLAYS, TAKE, Rules, Turn, can_flip
from engine.games.koira.position import HAND_SIZE, GameLog, Position
from engine.games.koira.view import KoiraView, Play, SeenShuffledCards
from engine.options import Options

FIGURES = ("dog", "blue_mattis", "takes")


class KoiraState(Position):
    def to_act(self) -> tuple[int, ...]:
        return () if self.losers else (self.turn,)

    def legal_moves(self, seat: int) -> list[Move]:
        return self._turn().legal() if seat in self.to_act() else []

    def apply(self, seat: int, move: Move, dealer: Dealer) -> None:
        if seat not in self.to_act():
            raise IllegalMove("not_your_turn")
        if reason := self._turn().refusal(move):
            raise IllegalMove(reason)
        if move == FLIP:
            collect.flip(self, dealer)
        elif move == TAKE:
            shed.take(self)
        elif self.phase == 1:
            collect.play(self, PLAYS[move], dealer)
        else:
            shed.play(self, PLAYS[move])

    def is_forced(self, seat: int) -> bool:
        flip_or_take = can_flip(len(self.stock)) if self.phase == 1 else bool(self.table)
        return self.hands[seat].bit_count() + flip_or_take == 1

    def has_finished(self, seat: int) -> bool:
        return seat in self.out or bool(self.losers)

    def outcome(self) -> Outcome | None:
        if not self.losers:
            return None
        assert self.log
        dogs = [int(seat in self.losers) for seat in range(len(self.hands))]
        blue = [int(size == 0) for size in self.log.history[0]]
        counts = zip(dogs, blue, self.log.takes, strict=True)
        scores = [-dog for dog in dogs]
        return Outcome(scores, rank(scores), [dict(zip(FIGURES, c, strict=True)) for c in counts])

    def view(self, seat: int | None) -> KoiraView:
        assert self.log
        remembered, hidden = self.piles if self.phase == 1 else self.hands, self.hidden()
        return KoiraView(
            seat=seat,
            to_act=self.to_act(),
            legal=() if seat is None else tuple(self.legal_moves(seat)),
            events=self.log.events,
            rules=self.rules,
            phase=self.phase,
            hand=() if seat is None else names(self.hands[seat]),
            hand_sizes=tuple(hand.bit_count() for hand in self.hands),
            pile_sizes=tuple(pile.bit_count() for pile in self.piles),
            stock_size=len(self.stock),
            table=tuple(Play(player, names(cards)) for player, cards in self.table),
            trump_card=None if self.trump_card is None else DECK[self.trump_card],
            trump_owner=self.trump_owner,
            known=tuple(names(cards & ~hidden) for cards in remembered),
            shuffled=tuple(
                SeenShuffledCards(names(group.cards), group.holders) for group in self.shuffled
            ),
            contenders=self.contenders,
            round_start=self.round_start,
            last_winner=self.last_winner,
            size=self.size,
            dry_tricks=self.dry_tricks,
            someone_went_out=self.someone_went_out,
            out=self.out,
            losers=self.losers,
            takes=tuple(self.log.takes),
            history=self.log.history,
        )

    def cards(self) -> list[str]:
        places = [*self.hands, *self.piles, *(cards for _, cards in self.table), self.gone]
        loose = list(self.stock)
        if self.phase == 1 and self.trump_card is not None:
            loose.append(self.trump_card)
        return [name for cards in places for name in names(cards)] + [DECK[card] for card in loose]

    def _turn(self) -> Turn:
        hand, newest = self.hands[self.turn], self.table[-1][1] if self.table else 0
        return Turn(self.rules, self.phase, hand, len(self.stock), newest, self.trumps())


def start(seats: int, options: Options, dealer: Dealer) -> KoiraState:
    deal = dealer.deal("deal", DECK, seats, HAND_SIZE)
    state = KoiraState(
        rules=convert(options, Rules),
        hands=[pack(hand) for hand in deal.hands],
        piles=[0] * seats,
        stock=[NUMBER[card] for card in reversed(deal.stock)],
        log=GameLog(takes=[0] * seats),
    )
    collect.begin_trick(state, leader=0)
    return state
