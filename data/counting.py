"""Results as the standings count them, and what they add to a ledger."""

from collections import defaultdict
from dataclasses import dataclass, field
from enum import StrEnum
from math import floor
from typing import NamedTuple

from msgspec import Struct

from engine.options import Options

ALL_TIME = "all"


class Company(StrEnum):
    ALL = "all"
    HUMANS = "humans"
    """Games that began with two or more people."""


class Entrant(Struct, frozen=True, array_like=True):
    user_id: int
    seat: int
    place: int
    score: int | None = None
    is_substitute: int = False
    is_forfeit: int = False
    figures: dict[str, int] = {}

    @property
    def has_won(self) -> bool:
        """In a game without a winner: is not the loser."""
        return self.place == 1 and not self.is_forfeit


class Finish(Struct, frozen=True, array_like=True):
    """A past game, as the standings need it."""

    number: int
    game_id: int
    game: str
    finished_at: float
    counts: int
    """False for a void game or a daily deal."""
    is_hinted: int
    humans: int
    level: str
    options: Options
    places: list[int]
    entrants: list[Entrant]
    cpu_edition: int = 1

    @property
    def starters(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if not entrant.is_substitute]


class Rating(NamedTuple):
    mu: float
    sigma: float
    games: int

    @property
    def points(self) -> int:
        """As shown. SQL's `round` sends halves up too."""
        return floor(self.mu + 0.5)


class Change(NamedTuple):
    rating: int
    gain: int
    games: int


class Career(Struct):
    places: dict[int, int] = {}
    forfeits: int = 0
    figures: dict[str, int] = {}
    ratings: list[int] = []
    """The latest ones, oldest first."""
    peak: int | None = None
    """The highest that was not provisional."""


class Totals(Struct):
    games: int = 0
    wins: int = 0
    places: int = 0
    best: int | None = None
    gain: int = 0


class Rivalry(Struct):
    games: int = 0
    ahead: int = 0
    behind: int = 0


@dataclass
class Entries:
    """What some games do to a ledger. Ratings and careers replace; the rest is added."""

    ratings: dict[tuple[Company, int], Rating]
    careers: dict[int, Career]
    totals: dict[tuple[str, Company, int], Totals] = field(
        default_factory=lambda: defaultdict(Totals)
    )
    rivals: dict[tuple[int, int], Rivalry] = field(default_factory=lambda: defaultdict(Rivalry))
    changes: dict[tuple[int, int], Change] = field(default_factory=dict)
    """By game and player."""
