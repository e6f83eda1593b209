"""Yozure positions for tests, written as `position("R4 B1 / R2 G3 / ...")`."""

from collections import Counter

from engine.dealer import Deal, SeededDealer
from engine.games.yozure import YOZURE
from engine.games.yozure.cards import DECK
from engine.games.yozure.events import Played, RoundStarted, TrickEnded
from engine.games.yozure.moves import Phase
from engine.games.yozure.round import Round
from engine.games.yozure.scoring import Score, Status, in_last_place, prizes_for
from engine.games.yozure.state import State

A, B, C, D = range(4)
DEALER = SeededDealer("positions")


def start(seats=4, five_tricks=False):
    return YOZURE.start(seats, {"five_tricks": five_tricks}, DEALER)


def finished_rounds(totals, count):
    return (tuple(Score(Status.IN, (), 0, 0, 0, 0, total) for total in totals),) * count


def position(hands, *, trump=None, totals=None, taken=None, number=2, five_tricks=False):
    """Seat A is to lead in round `number`, at the trick that the size of the hands implies.

    The earlier tricks are filled with the lowest spare cards. `taken` gives seats' score cards.
    """
    hands = [hand.split() for hand in hands.split("/")]
    seats, done = len(hands), 6 - len(hands[0])
    totals = totals or [10] * seats
    spare = Counter(DECK)
    spare.subtract(card for hand in hands for card in hand)
    assert min(spare.values()) >= 0, "the deck has only two of each card"
    spare = sorted(spare.elements(), key=lambda card: card[::-1])
    now = Round.dealt(Deal(hands, []), prizes_for(seats, five_tricks), starter=A)
    now.trump, now.tricks_done = trump, done
    starter = (number - 1) % seats
    events = [RoundStarted(number, starter, in_last_place(totals, starter))]
    for trick in range(done):
        plays = tuple(Played(seat, spare.pop(0)) for seat in range(seats))
        now.played += [play.card for play in plays]
        events.append(TrickEnded(trick + 1, plays, now.prizes[trick], A, None, (0,) * seats))
    now.asides = [(spare.pop(0), spare.pop(0)) for _ in range(seats)]
    now.stock = tuple(spare)
    for seat, cards in (taken or {}).items():
        now.score_cards[seat] = cards
    return State(now, Phase.PLAY, (), finished_rounds(totals, number - 1), tuple(events))


def play(state, moves):
    """Make moves such as `R4 R2 drop`, each for the seat whose turn it is."""
    for move in moves.split():
        state.apply(state.to_act()[0], move if move == "drop" else f"play {move}", DEALER)
    return state


def next_round(totals, number=3):
    """The start of round `number`, after one that ended with these totals."""
    hands = " / ".join(["R1", "B1", "G1", "Y1"][: len(totals)])
    taken = dict.fromkeys(range(len(totals)), (1,))
    before = [total - 1 for total in totals]
    state = position(hands, totals=before, taken=taken, number=number - 1)
    return play(state, "drop " * (len(totals) - 1))
