"""What the seat to play may know, packed into bytes so that the net can read many at once."""

from itertools import permutations

from engine.games.yozure.cards import FACES, RANK, SUITS, Card, playable
from engine.games.yozure.events import Played
from engine.games.yozure.round import Round
from engine.games.yozure.scoring import TOP_CARD
from engine.games.yozure.state import State

Pick = Card | None
"""A card to play, or None to drop out."""
PICKS: tuple[Pick, ...] = (*FACES, None)
MOST_SEATS = 4
NOBODY = 9

FIELDS = {
    "hand": len(FACES),  # how many of each face
    "seen": len(FACES),
    "options": len(PICKS),
    "latest": MOST_SEATS * len(SUITS),  # by seat and suit: the rank last played
    "voids": MOST_SEATS,  # a bit for each suit
    "trick": MOST_SEATS,
    **dict.fromkeys(("totals", "stakes", "cards", "spirited", "order"), MOST_SEATS),
    **dict.fromkeys(("seats", "rounds_left", "trump", "done", "prize", "to_top", "to_end"), 1),
    "habit": 1,  # the rule of thumb's pick
}
"""The bytes of `Observer.describe`, in order, with their lengths."""

_PLACE = {pick: place for place, pick in enumerate(PICKS)}
_SEEN = {card: 1 << 8 * (len(FACES) + _PLACE[card]) for card in FACES}
_HELD = {card: (1 << 8 * _PLACE[card]) + _SEEN[card] for card in FACES}
_OPTION = {pick: 1 << 8 * (2 * len(FACES) + _PLACE[pick]) for pick in PICKS}
_COUNTED = 2 * len(FACES) + len(PICKS)
_SUIT: dict[str | None, int] = {None: NOBODY, **{suit: n for n, suit in enumerate(SUITS)}}
_VOIDS = {
    "".join(suits): sum(1 << _SUIT[suit] for suit in suits)
    for count in range(len(SUITS) + 1)
    for suits in permutations(SUITS, count)
}
_NO_CARD = bytes([len(FACES)])


def options(now: Round) -> list[Pick]:
    picks: list[Pick] = [*dict.fromkeys(playable(now.hands[now.turn()], now.trick))]
    return [*picks, None] if now.may_drop() else picks


class Observer:
    """Follows the tricks of one round."""

    def __init__(self, now: Round, totals: list[int], rounds_left: int) -> None:
        self.now, self.totals, self.rounds_left = now, totals, rounds_left
        self._played = 0
        self._latest = bytearray(FIELDS["latest"])
        self._standing = b""

    @staticmethod
    def of(state: State) -> "Observer":
        observer = Observer(state.round, state.totals, state.rounds - state.number)
        for event in state.round_events():
            if isinstance(event, Played):
                observer._note(event.seat, event.card)
        observer._played = sum([_SEEN[card] for card in state.round.played + state.round.trick])
        return observer

    def copy(self) -> "Observer":
        twin = Observer(self.now.copy(), self.totals, self.rounds_left)
        twin._played, twin._latest = self._played, self._latest[:]
        return twin

    def play(self, pick: Pick) -> None:
        now = self.now
        if pick is None:
            now.drop()
        else:
            self._note(now.turn(), pick)
            self._played += _SEEN[pick]
            now.play(pick)
        if not now.trick:
            self._standing = b""

    def describe(self, options: list[Pick], habit: Pick) -> bytes:
        now, seat = self.now, self.now.turn()
        counts = self._played + sum([_OPTION[pick] for pick in options])
        counts += sum([_HELD[card] for card in now.hands[seat]])
        counts += sum([_SEEN[card] for card in now.asides[seat] + now.discards[seat]])
        self._standing = self._standing or self._describe_standing()
        parts = (
            counts.to_bytes(_COUNTED, "little"),
            self._latest,
            bytes([_VOIDS[suits] for suits in now.voids]).ljust(MOST_SEATS, b"\0"),
            bytes([_PLACE[card] for card in now.trick]).ljust(MOST_SEATS, _NO_CARD),
            self._standing,
            bytes([_PLACE[habit]]),
        )
        return b"".join(parts)

    def _describe_standing(self) -> bytes:
        """What changes only between tricks."""
        now, seats, done = self.now, range(len(self.totals)), self.now.tricks_done
        absent = [0] * (MOST_SEATS - len(seats))
        values = [min(255, total) for total in self.totals] + absent
        values += [sum(now.score_cards[seat]) + now.spectre[seat] for seat in seats] + absent
        values += [len(cards) for cards in now.score_cards] + absent
        values += [now.spirited.count(seat) for seat in range(MOST_SEATS)]
        values += now.order + [NOBODY] * (MOST_SEATS - len(now.order))
        values += [len(seats), self.rounds_left, _SUIT[now.trump], done, now.prizes[done]]
        values += [max(0, now.prizes.index(TOP_CARD) - done), len(now.prizes) - 1 - done]
        return bytes(values)

    def _note(self, seat: int, card: Card) -> None:
        self._latest[seat * len(SUITS) + _SUIT[card[0]]] = RANK[card]
