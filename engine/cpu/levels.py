"""The CPU levels. Each gets a view and never a state, so none can peek."""

from enum import StrEnum
from random import Random

from engine.cpu.search import rule_of_thumb, search
from engine.game import AnyGame, Move, View


class Level(StrEnum):
    RANDOM = "random"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


TABLE_LEVELS = (Level.EASY, Level.NORMAL, Level.HARD)
"""`random` is a baseline for the arena, and is not offered at tables."""


def choose(game: AnyGame, view: View, level: Level, seed: str, share: float = 1.0) -> Move:
    """The move that a level makes. The same arguments always give the same move."""
    if len(view.legal) == 1:
        return view.legal[0]
    rng = Random(seed)
    match level:
        case Level.RANDOM:
            return rng.choice(view.legal)
        case Level.EASY:
            return game.strategy.beginner(view, rng)
        case Level.NORMAL:
            return rule_of_thumb(game, view, rng)
        case Level.HARD:
            return search(game, view, rng, share)
