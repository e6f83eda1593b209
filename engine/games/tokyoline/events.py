"""What happens at the table. Everyone sees all of it."""

from msgspec import Struct


class Dealt(Struct, frozen=True, tag="dealt"):
    deal: int
    """Counted from 1."""
    leader: int


class Played(Struct, frozen=True, tag="played", omit_defaults=True):
    seat: int
    card: str
    line: str | None = None
    """The line that was named with this card."""
    passed: bool = False


class TrickWon(Struct, frozen=True, tag="trick_won"):
    deal: int
    trick: int
    """Counted from 1 in each deal."""
    seat: int
    card: str
    line: str
    number: int
    """The line and number that the card won with."""
    trump: bool
    points: int
    """What it added to the winner's score: negative under `penalty` scoring."""


class DealScored(Struct, frozen=True, tag="deal_scored"):
    """Each tuple is by seat."""

    deal: int
    tricks: tuple[int, ...]
    points: tuple[int, ...]
    totals: tuple[int, ...]


Event = Dealt | Played | TrickWon | DealScored
