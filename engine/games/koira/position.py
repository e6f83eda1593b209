"""Where everything lies. `collect` and `shed` hold the rules that change it."""

from copy import copy
from functools import cache
from typing import Self

from msgspec import Struct, field

from engine.games.koira.cards import SUIT_OF, Cards
from engine.games.koira.events import Event
from engine.games.koira.moves import Rules

HAND_SIZE = 3
EVENTS_KEPT = 2000
"""A whole game's, unless people drag it out on purpose."""


class ShuffledCards(Struct, frozen=True):
    """A shuffled trick's cards that have not been seen since."""

    cards: Cards
    holders: tuple[int, ...]
    """A seat for each card. Who has which is hidden."""


class GameLog(Struct):
    """What is kept for people to read. No rule depends on it."""

    takes: list[int]
    events: tuple[Event, ...] = ()
    history: tuple[tuple[int, ...], ...] = ()
    """Hand sizes as phase 2 began, and after each of its tricks."""

    def add(self, event: Event) -> None:
        self.events = (*self.events, event)[-EVENTS_KEPT:]

    def note_sizes(self, hands: list[Cards]) -> None:
        self.history += (tuple(hand.bit_count() for hand in hands),)


class Position(Struct):
    rules: Rules
    hands: list[Cards]
    piles: list[Cards]
    stock: list[int]
    """Top card last."""
    log: GameLog | None = field(name="story")
    """Playouts keep none."""
    phase: int = 1
    turn: int = 0
    table: list[tuple[int, Cards]] = []
    """Each play with its seat, oldest first."""
    trump_card: int | None = None
    trump_owner: int | None = None
    shuffled: tuple[ShuffledCards, ...] = field(default=(), name="lots")
    """Every other card of a pile or a phase 2 hand is known to anyone who has paid attention."""

    # Phase 1
    contenders: tuple[int, ...] = ()
    """Who plays in this round of the trick, in order: everyone with cards, or those tied."""
    round_start: int = 0
    """Where on the table this round's cards begin."""
    last_winner: int = 0

    # Phase 2
    gone: Cards = 0
    """The cards of completed tricks."""
    size: int = 0
    dry_tricks: int = 0
    someone_went_out: bool = False
    """During this trick."""
    out: tuple[int, ...] = ()
    losers: tuple[int, ...] = ()

    def trumps(self) -> Cards:
        return 0 if self.trump_card is None else SUIT_OF[self.trump_card]

    def hidden(self) -> Cards:
        """The cards of piles and phase 2 hands whose holder is not public."""
        return sum(group.cards for group in self.shuffled)

    def clockwise(self, first: int) -> tuple[int, ...]:
        return _clockwise(first, len(self.hands))

    def copy(self) -> Self:
        other = copy(self)
        other.hands, other.piles = self.hands[:], self.piles[:]
        other.stock, other.table = self.stock[:], self.table[:]
        if log := self.log:
            other.log = GameLog(log.takes[:], log.events, log.history)
        return other


@cache
def _clockwise(first: int, seats: int) -> tuple[int, ...]:
    return (*range(first, seats), *range(first))
