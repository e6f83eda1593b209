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
    EXPERT = "expert"


TABLE_LEVELS = (Level.EASY, Level.NORMAL, Level.HARD)
"""What every game's tables offer. `random` is only a baseline for the arena."""
SEARCHING_LEVELS = (Level.HARD, Level.EXPERT)
"""The levels that may think long, or load numpy, and so run in worker processes."""
EDITION = 3
"""Raise it with any change to how a level plays, or to its rating. A table keeps its edition."""


def levels_for(game: AnyGame) -> tuple[Level, ...]:
    """The levels that a game's tables offer, weakest first."""
    return (*TABLE_LEVELS, Level.EXPERT) if game.seats_expert else TABLE_LEVELS


def strongest(game: AnyGame) -> Level:
    return levels_for(game)[-1]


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
            return search(game, view, rng, share, game.hard)
        case Level.EXPERT:
            return search(game, view, rng, share, game.expert or game.hard)
