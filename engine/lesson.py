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
class Beat:
    seat: int
    move: Move
    topic: str = ""
    """For the learner's moves: names the words that teach it, and that explain another move."""


@dataclass(frozen=True)
class Lesson:
    """It is over when the beats run out, whether or not the game is."""

    seats: int
    deals: list[Chance]
    beats: list[Beat]
    """Every move in order, forced ones too, spelt as in the legal list."""
    options: Options = field(default_factory=dict)

    @cached_property
    def script(self) -> str:
        """A short name for these deals and moves, which any change to them changes."""
        moves = [(beat.seat, beat.move) for beat in self.beats]
        return hashlib.sha256(msgspec.json.encode([self.deals, moves])).hexdigest()[:8]
