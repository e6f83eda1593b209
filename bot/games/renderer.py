"""What a game supplies to be shown and taught. Every part gets a view, never a state."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from bot.i18n import Translator
from bot.ui.card_emoji import NO_EMOJI, CardEmoji
from bot.ui.names import SeatHolder
from bot.ui.screen import Picture, Style
from engine.cpu.coach import Advice
from engine.game import Move, V
from engine.lesson import Lesson
from engine.options import Options

E = TypeVar("E")

Names = Sequence[str]
"""By seat: names that are short, and safe to put into Markdown."""


@dataclass(frozen=True)
class Choice:
    """A button in a hand. It makes a `move`, or changes the `pick`, or is disabled."""

    label: str
    move: Move | None = None
    pick: str | None = None
    """A half-made selection, handed back. At most 40 characters, no `:` or `#`."""
    style: Style = Style.GREY
    emoji: str | None = None


class Reading(NamedTuple):
    """How one player is looking at their hand."""

    pick: str = ""
    moves: int | None = None
    """How many of the latest moves are news, from the last that they made themselves."""
    untaught: Collection[str] = ()
    """The topics that their tutorial has yet to reach. Buttons and marks wait for theirs."""

    def news(
        self, events: Sequence[E], mover: Callable[[E], int | None], seat: int | None
    ) -> tuple[Sequence[E], set[int]]:
        """The events from the player's own last move on, and the moves made for them since.

        Those moves come as places in `events`, so that each can be marked where it is told.
        `mover` gives the seat of an event that is a move, and None for any other.
        """
        automatic, counted = set[int](), 0
        for place in reversed(range(len(events))):
            if (moved := mover(events[place])) is None:
                continue
            counted += 1
            if moved == seat if self.moves is None else counted == self.moves:
                return events[place:], automatic
            if moved == seat:
                automatic.add(place)
        return events, automatic


class News(NamedTuple):
    """One thing that happened, such as a trick, in one line or several. It is never cut short."""

    text: str
    keep: bool = False
    """For the end of a round, deal or phase, which stays when older tricks make way."""


class HandLayout(NamedTuple):
    """A hand from top to bottom, the same from turn to turn. Text comes as lines."""

    news: Sequence[News] = ()
    """What came of the player's last move, and all that has happened since, the oldest first.

    Where Discord has no room for it all, the oldest items are left to the log.
    """
    standing: Sequence[str] = ()
    """How things stand, with any of their cards that are not on buttons."""
    prompt: Sequence[str] = ()
    """What to do. A tutorial puts its own words here."""
    rows: Sequence[tuple[Choice, ...] | str] = ()
    """The buttons, and any captions between them: at most 28 captions, rows and choices."""


@dataclass(frozen=True)
class GameRenderer(Generic[V]):
    emoji: str
    colour: int
    table: Callable[[V, Names, Translator], str]
    """The public table of a game in play, for when it has no picture."""
    hand: Callable[[V, Names, Translator, Reading], HandLayout]
    ending: Callable[[V, Names, Translator], str]
    """How a finished game ended. A ranking is added below it if the game has a winner."""
    log: Callable[[V, Names, Translator], str]
    """The earlier tricks of this round. A long log is cut into pages at its empty lines."""
    cards: Callable[[V, Translator], str]
    """The cards that the view's seat holds, for replays and reviews. A space may end a line."""
    move: Callable[[V, Move, Translator], str]
    """One of the view's legal moves in a few words that can stand alone, such as "Play 🏮3"."""
    rules: Callable[[int, Options, Translator], list[str]]
    """Pages for this many seats and these options. The first is a summary of five lines."""
    reason: Callable[[V, Advice, Translator], str] | None = None
    """One short, true sentence on why a hint suggests its move. Without it a hint is the move."""
    lesson: Lesson | None = None
    table_picture: Callable[[V, Sequence[SeatHolder], Translator], Picture] | None = None
    result_picture: Callable[[V, Sequence[SeatHolder], Translator], Picture] | None = None
    scores: Callable[[V], Sequence[int]] | None = None
    """By seat, for a game that ends early: the points so far or, if nobody wins, the cards held."""
    tie_break: Callable[[V, Names, Translator], str] | None = None
    """Under a result: how equal scores were told apart, or "" if none are equal."""
    card_emoji: CardEmoji = NO_EMOJI


AnyRenderer = GameRenderer[Any]
