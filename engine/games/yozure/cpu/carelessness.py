"""Not everyone plays sensibly. A search allows for that, the more for those who have shown it."""

from random import Random
from typing import Self

from engine.games.yozure.cards import RANK, Card, playable
from engine.games.yozure.events import DroppedOut, Played, TrickEnded, TrumpNamed
from engine.games.yozure.round import Round
from engine.games.yozure.state import State
from engine.games.yozure.view import View

PRIOR = 0.15
"""The odds that a stranger plays without a plan."""
SLIP, SOUND = 6.0, 0.7
"""What one move that gives such a player away, or one that does not, does to the odds."""
MOST = 6.0


class ImaginedState(State):
    """An imagined game, with the seats that are imagined to play without a plan."""

    careless: frozenset[int] = frozenset()

    def copy(self) -> Self:
        twin = super().copy()
        twin.careless = self.careless
        return twin


def careless_odds(view: View, seat: int) -> float:
    """Judged on the previous round: sensible players neither drop early nor save low cards."""
    odds, trump, trick = PRIOR, None, 1
    for event in view.events[: -len(view.round_events)]:
        match event:
            case TrumpNamed():
                trump = event.suit
            case TrickEnded():
                trick += 1
            case DroppedOut() if event.seat == seat and trick <= 3:
                odds *= SLIP
            case Played() if event.seat == seat and trick >= 3 and event.card[0] != trump:
                odds *= SLIP if RANK[event.card] <= min(2, trick - 2) else SOUND
    return min(odds, MOST)


def careless_choice(now: Round, rng: Random) -> Card | None:
    """Any legal card, or None to drop out."""
    cards = playable(now.hands[now.turn()], now.trick)
    pick = int(rng.random() * (len(cards) + now.may_drop()))
    return cards[pick] if pick < len(cards) else None
