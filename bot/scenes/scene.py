"""What a game supplies to be shown and taught. Every part gets a view, never a state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from bot.locales import Words
from bot.scenes.screen import Picture, Style
from engine.cpu.coach import Advice
from engine.game import Move, V
from engine.lesson import Lesson
from engine.options import Options

Names = Sequence[str]
"""By seat: names that are short, and safe to put into Markdown."""


class Face(NamedTuple):
    """A seat's holder as a picture gets them: the name is raw, and may be anything."""

    name: str
    cpu: bool


@dataclass(frozen=True)
class Choice:
    """A button in a hand. It makes a `move`, or changes the `pick`, or is disabled."""

    label: str
    move: Move | None = None
    pick: str | None = None
    """A half-made selection, handed back to `Scene.hand`. At most 40 characters, no `:` or `#`."""
    style: Style = Style.GREY
    emoji: str | None = None


HAND_COMPONENTS = 29
"""What a hand may use of a message's 40: each text, row and choice is one."""

Hand = list[str | tuple[Choice, ...]]


@dataclass(frozen=True)
class Scene(Generic[V]):
    emoji: str
    colour: int
    table: Callable[[V, Names, Words], str]
    """The public table of a game in play, complete without its picture."""
    hand: Callable[[V, Names, Words, str], Hand]
    """All that a seat needs to decide, and its choices. The last argument is the pick, or ""."""
    ending: Callable[[V, Names, Words], str]
    """How a finished game ended. A ranking is added below it if the game has a winner."""
    log: Callable[[V, Names, Words], str]
    """The earlier tricks of this round."""
    cards: Callable[[V, Words], str]
    """The cards that the view's seat holds, in as few lines as can be, for replays and reviews."""
    move: Callable[[Move, Words], str]
    """A move in a few words that can stand alone, such as "Play 🏮3"."""
    reason: Callable[[V, Advice, Words], str]
    """One short, true sentence on why a hint suggests its move."""
    rules: Callable[[int, Options, Words], list[str]]
    """Pages for this many seats and these options. The first is a summary of five lines."""
    lesson: Lesson
    table_picture: Callable[[V, Sequence[Face], Words], Picture] | None = None
    result_picture: Callable[[V, Sequence[Face], Words], Picture] | None = None


AnyScene = Scene[Any]
