"""What sets one sort of table apart from the others.

A feature with tables of its own declares their `MODE` in its `mode.py`.
"""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from typing import Any

from bot.runtime.clock import DAY, HOUR
from bot.ui.custom_ids import custom_id
from bot.ui.screen import Row

Sequel = tuple[str, str]
"""The key of a button's label, and its id."""


@dataclass
class Mode:
    """By default: a private game that starts at once, and counts for nothing."""

    kind: str
    """The name under which it is stored."""

    # Who may sit
    has_lobby: bool = False
    """With a host, and seats for whoever joins. Otherwise it is dealt to those it opens with."""
    takes_substitutes: bool = False
    keeps_seats: bool = False
    """Whether someone who leaves can come back. Otherwise leaving closes the table."""
    may_end_early: bool = False
    """Whether its players can vote to end it."""
    one_at_a_time: bool = False
    """Whether opening one closes any other of its sort that the person has."""

    # Who sees it
    has_public_message: bool = False
    """Whether it has a message in its channel."""

    part_of: Callable[..., str] = lambda table: ""
    """Given the table: a name, as someone typed it, to go above its public message."""
    stage: Callable[..., str] = lambda table, t: ""
    """Given the table and a translator: what goes before its number in its title."""
    unnamed: Callable[..., Any] = lambda setup: setup
    """Given its setup: the same without anything that someone typed."""

    # Its clock
    always_timed: bool = False
    """Whether a lone player has a clock too, and the CPUs finish a game that all have left."""
    expects_no_shows: bool = False
    """Whether someone who has yet to move is waited for once only."""
    idle: float = 3 * DAY
    """How long it waits for someone who has no clock."""
    is_patient: bool = False
    """Whether a game that is left idle closes at no cost, and so with no warning."""

    # Its moves
    follows_lesson: bool = False
    """Whether its seats, deals and moves are those of its game's lesson."""
    makes_forced_moves: bool = True
    same_for_all: bool = False
    """Whether everyone who plays its seed must meet the very same CPU moves."""

    # Its end
    counts: bool = False
    """Whether it leaves a result."""
    has_rematch: bool = False
    sequel: Callable[..., Sequel] = lambda table: ("button-rematch", custom_id("rematch", table.id))
    """Given the ended table: what it offers first."""
    buttons: Callable[..., Row] | None = None
    """Given the ended table and a translator: what it offers besides."""


PUBLIC = Mode(
    "public",
    has_lobby=True,
    takes_substitutes=True,
    keeps_seats=True,
    may_end_early=True,
    has_public_message=True,
    counts=True,
    has_rematch=True,
)
SOLO = Mode(
    "solo",
    idle=365 * DAY,
    is_patient=True,
    counts=True,
    has_rematch=True,
    sequel=lambda table: ("button-play-again", custom_id("rematch", table.id)),
)
TUTORIAL = Mode(
    "tutorial",
    one_at_a_time=True,
    idle=HOUR,
    follows_lesson=True,
    # A learner makes even forced moves, to see them happen.
    makes_forced_moves=False,
    sequel=lambda table: ("button-real-game", custom_id("real", table.setup.game)),
)


def mode_of(kind: str) -> Mode:
    return _modes()[kind]


@cache
def _modes() -> dict[str, Mode]:
    features = pkgutil.iter_modules(pkgutil.resolve_name("bot.features").__path__, "bot.features.")
    modules = filter(find_spec, (f"{each.name}.mode" for each in features if each.ispkg))
    declared = [pkgutil.resolve_name(f"{module}:MODE") for module in modules]
    return {mode.kind: mode for mode in (PUBLIC, SOLO, TUTORIAL, *declared)}
