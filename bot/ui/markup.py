"""Pieces of Discord's Markdown that screens share."""

import re
from collections.abc import Iterable

MOST_CHARACTERS = 4000
"""In all the text of one message."""
DOT = " · "
SMALL = "-# "
_WITHIN_JAPANESE = re.compile("(?<=[\u3040-\u9fff])(?=[\u3040-\u9fff])")


def small(line: str) -> str:
    return line if line.startswith(SMALL) else SMALL + line


def glued(*parts: str) -> str:
    """Words that wrap together or not at all."""
    return " ".join(filter(None, parts)).replace(" ", "\u00a0")


def tally(name: str, figure: str) -> str:
    """A name with its count or score. A line would otherwise break anywhere in a Japanese name."""
    return _WITHIN_JAPANESE.sub("\u2060", glued(name, figure))


def one_line(entries: Iterable[str], between: str = DOT, prefix: str = SMALL) -> list[str]:
    """A line of these entries, which a phone may wrap; no line if there are none."""
    line = between.join(entries)
    return [prefix + line] if line else []


def listing(caption: str, entries: Iterable[str], between: str = " ") -> list[str]:
    """A small line of entries after a caption; no line if there are none."""
    return one_line(entries, between, f"{SMALL}{caption} ")
