"""What a cog declares: its commands and its buttons. `wiring.py` gathers them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, dataclass_transform

from discord import app_commands
from discord.ext import commands

from bot.tables.access import Handler


@dataclass(frozen=True)
class Param:
    """An argument of a slash command. Its words are keys of messages."""

    name: str
    about: str
    kind: Any = str
    choices: Mapping[str, str] = field(default_factory=dict)
    """Each value, with the key of its label."""
    arguments: Mapping[str, str | int] = field(default_factory=dict)
    """For the `about` message."""
    required: bool = False
    autocomplete: Callable[..., Any] | None = None


@dataclass(frozen=True)
class Command:
    """`/name`, described by the message `command-name`. Options left out are not passed."""

    name: str
    handler: Handler
    params: Sequence[Param] = ()
    game: str | None = None
    """Makes it `/game name` and `command-game-name`. The handler gets the game first."""
    group: app_commands.Group | None = None
    """Makes it `/group name` and `command-group-name`."""
    contexts: app_commands.AppCommandContext | None = None
    """Where it is listed, if not everywhere."""
    moderators: bool = False


class Buttons(dict[str, Handler]):
    """By the action with which their ids begin."""


class TableButtons(Buttons):
    """Their first argument is a table. Access is checked, and handlers get the `Table`."""


class GameButtons(Buttons):
    """Their first argument is a past game. Access is checked."""


Declarations = Iterator[Command | Buttons]


@dataclass_transform(eq_default=False)
class Cog(commands.Cog):
    """A dataclass, whose fields are what it uses."""

    def __init_subclass__(cls) -> None:
        dataclass(cls, eq=False)

    def declare(self) -> Declarations:
        yield from ()
