"""What everyone at the table sees happen. Rounds and tricks are numbered from 1."""

from msgspec import Struct

from engine.games.yozure.cards import Card
from engine.games.yozure.scoring import Score


class _Event(Struct, frozen=True, tag=True):
    pass


class RoundStarted(_Event, frozen=True):
    number: int
    starter: int
    trailing: tuple[int, ...]
    """Who is in last place: one player names trump, and several exchange in this order."""


class TrumpNamed(_Event, frozen=True):
    seat: int
    suit: str


class Exchanged(_Event, frozen=True):
    seat: int
    count: int


class SetAside(_Event, frozen=True):
    seat: int


class Played(_Event, frozen=True):
    seat: int
    card: Card


class DroppedOut(_Event, frozen=True):
    seat: int
    trick: int
    """The trick that they would have led."""


class TrickEnded(_Event, frozen=True):
    number: int
    plays: tuple[Played, ...]
    """The leader's first."""
    prize: int
    """The score card played for, or 0 if there was none. It is removed if nobody won."""
    winner: int | None
    spirited: int | None
    """The leader, if nobody matched their suit."""
    spectre: tuple[int, ...]
    """By seat: the Spectre points gained in this trick."""


class RoundEnded(_Event, frozen=True):
    number: int
    scores: tuple[Score, ...]
    """By seat."""


Event = (
    RoundStarted | TrumpNamed | Exchanged | SetAside | Played | DroppedOut | TrickEnded | RoundEnded
)
