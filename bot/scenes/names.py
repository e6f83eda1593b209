"""People's names, made harmless."""

import re
import unicodedata
from functools import lru_cache

WIDTH = 16
_MARKDOWN = re.compile(r"([\\*_~`|>\[\]()#<-])")
# A zero-width space after these breaks mentions, links and emoji codes.
_TRIGGERS = re.compile(r"([@:.])(?=\S)")
_JOINER = "\u200d"


@lru_cache(maxsize=4096)
def plain(name: str, width: int = WIDTH) -> str:
    """One line without control characters, cut to `width` narrow characters."""
    kept = "".join(
        char
        for char in " ".join(name.split())
        if char == _JOINER or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    ).strip()
    used = 0
    for index, char in enumerate(kept):
        used += 2 if unicodedata.east_asian_width(char) in "WF" else 1
        if used > width:
            return kept[:index].rstrip() + "…"
    return kept or "?"


@lru_cache(maxsize=4096)
def safe(name: str, width: int = WIDTH) -> str:
    """A name that stays text in Markdown, and cannot turn the line around it."""
    text = _TRIGGERS.sub("\\1\u200b", _MARKDOWN.sub(r"\\\1", plain(name, width)))
    text = re.sub(r"^(\d+)\.", r"\1\\.", text)
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        return f"\u200e\u2068{text}\u2069"
    return text
