"""What results add to the standings."""

from collections import defaultdict
from dataclasses import dataclass, field
from enum import StrEnum
from math import floor
from typing import NamedTuple

from msgspec import Struct

ALL_TIME = "all"


class Opponents(StrEnum):
    ALL = "all"
    HUMANS = "humans"
    """Games that began with two or more people."""


class Rating(NamedTuple):
    mu: float
    sigma: float
    games: int

    @property
    def points(self) -> int:
        """As shown. SQL's `round` sends halves up too."""
        return floor(self.mu + 0.5)


class RatingChange(NamedTuple):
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
    """What some games do to the standings. Ratings and careers replace; the rest is added."""

    ratings: dict[tuple[Opponents, int], Rating]
    careers: dict[int, Career]
    totals: dict[tuple[str, Opponents, int], Totals] = field(
        default_factory=lambda: defaultdict(Totals)
    )
    rivals: dict[tuple[int, int], Rivalry] = field(default_factory=lambda: defaultdict(Rivalry))
    changes: dict[tuple[int, int], RatingChange] = field(default_factory=dict)
    """By game and player."""
