"""One deal of whist. Hearts are trumps, and opposite seats are partners."""

from msgspec import Struct

from engine.cpu.simple import SimpleStrategy
from engine.game import Game, IllegalMove, Outcome, rank

RANKS = "23456789TJQKA"
DECK = tuple(number + suit for suit in "cdsh" for number in RANKS)


def strength(card, led):
    return card[1] == "h", card[1] == led, RANKS.index(card[0])


def winner(trick):
    led = trick[0][1][1]
    return max(trick, key=lambda play: strength(play[1], led))[0]


class View(Struct, frozen=True):
    seat: int | None
    to_act: tuple[int, ...]
    legal: tuple[str, ...]
    hand: tuple[str, ...]
    events: tuple[tuple[int, str], ...]
    tricks: tuple[int, ...]


class Whist(Struct):
    hands: list[list[str]]
    played: list[tuple[int, str]]
    tricks: list[int]  # by side
    turn: int = 0

    def to_act(self):
        return (self.turn,) if self.hands[self.turn] else ()

    def legal_moves(self, seat):
        hand, lying = self.hands[seat] if seat in self.to_act() else [], len(self.played) % 4
        following = [card for card in hand if lying and card[1] == self.played[-lying][1][1]]
        return [f"play {card}" for card in following or hand]

    def apply(self, seat, move, dealer):
        if move not in self.legal_moves(seat):
            raise IllegalMove("unknown_move" if seat in self.to_act() else "not_your_turn")
        self.hands[seat].remove(move[-2:])
        self.played.append((seat, move[-2:]))
        self.turn = (seat + 1) % 4
        if len(self.played) % 4 == 0:
            self.turn = winner(self.played[-4:])
            self.tricks[self.turn % 2] += 1

    def is_forced(self, seat):
        return len(self.hands[seat]) == 1

    def has_finished(self, seat):
        return not self.to_act()

    def outcome(self):
        scores = self.tricks * 2
        return None if self.to_act() else Outcome(scores, rank(scores), [{} for _ in scores])

    def view(self, seat):
        own = ((), ()) if seat is None else (self.legal_moves(seat), self.hands[seat])
        return View(seat, self.to_act(), *map(tuple, (*own, self.played, self.tricks)))

    def cards(self):
        return sum(self.hands, [card for _, card in self.played])

    def copy(self):
        return Whist([hand[:] for hand in self.hands], self.played[:], self.tricks[:], self.turn)


def start(seats, options, dealer):
    hands = dealer.deal("deal", DECK, 4, 13).hands
    return Whist([sorted(hand, key=DECK.index) for hand in hands], [], [0, 0])


def imagine(view, rng):
    seen = {*view.hand, *(card for _, card in view.events)}
    unseen = [card for card in DECK if card not in seen]
    rng.shuffle(unseen)

    def hand(seat):
        held = 13 - sum(player == seat for player, _ in view.events)
        return list(view.hand) if seat == view.seat else [unseen.pop() for _ in range(held)]

    return Whist([*map(hand, range(4))], list(view.events), list(view.tricks), *view.to_act)


def rule_of_thumb(state, seat):
    """The lowest card that leaves our side winning the trick, or else the lowest."""
    trick = state.played[len(state.played) // 4 * 4 :]

    def cost(move):
        return winner([*trick, (seat, move[-2:])]) % 2 != seat % 2, strength(move[-2:], "")

    return min(state.legal_moves(seat), key=cost)


WHIST = Game(
    name="whist",
    seats=range(4, 5),
    default_seats=4,
    options=(),
    deck=DECK,
    state_type=Whist,
    start=start,
    imagine=imagine,
    strategy=SimpleStrategy(imagine, rule_of_thumb),
    daily=True,
)
