"""A modal as plain data. Sending it in is a press on its id, with `name=value` for each answer."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import unquote

MOST_FIELDS = 5
MOST_CHOICES = 25
MOST_CHECKBOXES = 10


@dataclass(frozen=True)
class Select:
    name: str
    label: str
    choices: Mapping[str, str]
    """Each value, with its label."""
    chosen: str
    about: str = ""


@dataclass(frozen=True)
class Checkboxes:
    name: str
    label: str
    choices: Mapping[str, tuple[str, str]]
    """Each value, with its label and its explanation."""
    checked: Collection[str]


@dataclass(frozen=True)
class Text:
    name: str
    label: str
    value: str
    longest: int
    required: bool = False
    about: str = ""


Field = Select | Checkboxes | Text


@dataclass(frozen=True)
class Form:
    title: str
    custom_id: str
    fields: Sequence[Field]


def answers(arguments: Sequence[str]) -> dict[str, list[str]]:
    """By field, the values that were chosen, or the one text that was typed."""
    pairs = (argument.partition("=") for argument in arguments)
    return {name: list(map(unquote, values.split())) for name, _, values in pairs}
