"""What happens in a game. Everyone sees all of it. Each move is a Played, a Flipped or a Took."""

from msgspec import Struct


class _Event(Struct, frozen=True, tag=True):
    pass


class Played(_Event, frozen=True):
    """A card from the hand, or in phase 2 a run, lowest card first."""

    seat: int
    cards: tuple[str, ...]


class Flipped(_Event, frozen=True):
    seat: int
    card: str


class Tied(_Event, frozen=True):
    """These seats share the highest rank, and must play again."""

    seats: tuple[int, ...]


class LeftTie(_Event, frozen=True):
    """A tied player could neither play nor flip."""

    seat: int


class Won(_Event, frozen=True):
    """A phase 1 trick, in order of play, went onto this seat's pile."""

    seat: int
    cards: tuple[str, ...]


class Shuffled(_Event, frozen=True):
    """A tie that nobody could play off was dealt, face down, round these seats' piles."""

    seats: tuple[int, ...]
    cards: tuple[str, ...]
    """In order of play, not of dealing."""


class Split(_Event, frozen=True):
    """A tie between these seats was shared out under `split_ties`."""

    seats: tuple[int, ...]
    shares: tuple[tuple[str, ...], ...]
    """By seat, tied or not: the cards that went onto its pile."""


class TrumpShown(_Event, frozen=True):
    seat: int
    card: str


class PutDown(_Event, frozen=True):
    """The only hand left in phase 1 went onto its pile unplayed."""

    seat: int
    count: int


class PhaseTwoBegan(_Event, frozen=True):
    hand_sizes: tuple[int, ...]
    """A seat with none is a blue Mattis."""


class Took(_Event, frozen=True):
    seat: int
    cards: tuple[str, ...]


class WentOut(_Event, frozen=True):
    seat: int


class Completed(_Event, frozen=True):
    """This seat's play completed a phase 2 trick, whose plays left the game."""

    seat: int
    plays: tuple[tuple[str, ...], ...]


class Emptied(_Event, frozen=True):
    """This seat took the last play on the table."""

    seat: int


class Stalled(_Event, frozen=True):
    """The stall rule has cut the next trick to this size."""

    size: int


class Lost(_Event, frozen=True):
    seats: tuple[int, ...]


Event = (
    Played
    | Flipped
    | Tied
    | LeftTie
    | Won
    | Shuffled
    | Split
    | TrumpShown
    | PutDown
    | PhaseTwoBegan
    | Took
    | WentOut
    | Completed
    | Emptied
    | Stalled
    | Lost
)
