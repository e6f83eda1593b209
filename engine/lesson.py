"""A tutorial's script: prepared deals and every move, played through the real rules."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property

import msgspec

from engine.dealer import Chance
from engine.game import Move
from engine.options import Options

LEARNER = 0
"""The learner's seat."""


@dataclass(frozen=True)
class LessonMove:
    seat: int
    move: Move
    topic: str = ""
    """For the learner's moves: names the words that teach it, and that explain another move."""


@dataclass(frozen=True)
class Lesson:
    """It is over when the moves run out, whether or not the game is."""

    seats: int
    deals: list[Chance]
    moves: list[LessonMove]
    """Every move in order, forced ones too, spelt as in the legal list."""
    options: Options = field(default_factory=dict)

    @cached_property
    def script(self) -> str:
        """A short name for these deals and moves, which any change to them changes."""
        moves = [(step.seat, step.move) for step in self.moves]
        return hashlib.sha256(msgspec.json.encode([self.deals, moves])).hexdigest()[:8]
