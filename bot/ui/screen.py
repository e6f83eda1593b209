"""A message as plain data. Equal screens look the same, so one is never sent twice."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Protocol, TypeVar

B = TypeVar("B")


class Style(Enum):
    GREY = auto()
    BLUE = auto()
    GREEN = auto()
    RED = auto()


class Picture(Protocol):
    """A frozen dataclass of plain values: it is compared, and sent to a worker to be drawn."""

    @property
    def alt(self) -> str:
        """What it shows, in at most 1,000 characters of plain text."""

    def draw(self) -> bytes:
        """A PNG."""


@dataclass(frozen=True)
class Button:
    label: str
    custom_id: str
    """What a press does; see `bot.ui.custom_ids`."""
    style: Style = Style.GREY
    emoji: str | None = None
    enabled: bool = True
    needs_other_people: bool = False
    """It is left out in the bot's DM, where nobody else reads."""


@dataclass(frozen=True)
class Menu:
    """A drop-down list. Choosing an entry is a press on that entry's id."""

    placeholder: str
    entries: tuple[Button, ...]
    chosen: int | None = None


@dataclass(frozen=True)
class PeopleMenu:
    """Discord's list of the server's members. The chosen ids are added to its id."""

    placeholder: str
    custom_id: str
    most: int


@dataclass(frozen=True)
class Image:
    png: bytes
    alt: str


@dataclass(frozen=True)
class Download:
    filename: str
    content: bytes


@dataclass(frozen=True)
class Divider:
    pass


Row = tuple[Button, ...]
Block = str | Row | Menu | PeopleMenu | Image | Download | Divider


def in_rows(buttons: Iterable[B], most: int = 5) -> list[tuple[B, ...]]:
    """So many to a row. Discord allows five, and a phone wraps a row that is too wide."""
    each = list(buttons)
    return [tuple(each[at : at + most]) for at in range(0, len(each), most)]


@dataclass(frozen=True)
class Screen:
    blocks: Sequence[Block]
    """Top to bottom. Empty text and empty rows are left out."""
    colour: int | None = None
    game: str | None = None
    """The game whose cards it names, if they are to be shown as emoji."""


def for_bot_dm(screen: Screen) -> Screen:
    def kept(block: Block) -> Block:
        if isinstance(block, tuple):
            return tuple(button for button in block if not button.needs_other_people)
        return block

    return replace(screen, blocks=[*map(kept, screen.blocks)])


def with_note(screen: Screen, note: str) -> Screen:
    """Below its last text."""
    blocks = list(screen.blocks)
    last = max(at for at, block in enumerate(blocks) if block and isinstance(block, str))
    return replace(screen, blocks=[*blocks[: last + 1], note, *blocks[last + 1 :]])
