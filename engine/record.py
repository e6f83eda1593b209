"""A finished game as JSON. docs/records.md fixes the format."""

from msgspec import Struct

from engine.dealer import Chance, Deal
from engine.game import Move
from engine.options import Options

FORMAT = 1


class Step(Struct, frozen=True, omit_defaults=True):
    """A deal, a shuffle, or a move with its seat and the number of moves there were."""

    deal: Deal | None = None
    shuffle: list[str] | None = None
    seat: int | None = None
    move: Move | None = None
    legal: int | None = None

    @property
    def chance(self) -> Chance | None:
        return self.deal or self.shuffle


class Record(Struct, frozen=True, omit_defaults=True):
    format: int
    game: str
    seats: list[str]
    options: Options
    steps: list[Step]
    scores: list[int]
    places: list[int]
    seed: str | None = None
    seed_hash: str | None = None
