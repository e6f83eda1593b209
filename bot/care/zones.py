"""Finding a time zone from what a moderator types."""

import re
import unicodedata
from difflib import get_close_matches
from functools import cache
from importlib.resources import files

COMMON = (
    "Asia/Tokyo",
    "UTC",
    "Europe/London",
    "Europe/Berlin",
    "Europe/Helsinki",
    "America/New_York",
    "America/Chicago",
    "America/Los_Angeles",
    "Australia/Sydney",
)
_NICKNAMES = dict.fromkeys(("jst", "日本", "日本時間", "日本標準時", "東京"), "Asia/Tokyo")
# These mislead: Etc/GMT+9 is nine hours behind Greenwich, and EST has no summer time.
_MISLEADING = re.compile(r"(Etc/)?GMT[+-]\d+|[EMH]ST|Factory")


def _fold(text: str) -> str:
    return "_".join(unicodedata.normalize("NFKC", text).casefold().split())


@cache
def _zones() -> dict[str, str]:
    """By folded name. The list is tzdata's, since a system's own has entries like `localtime`."""
    names = files("tzdata").joinpath("zones").read_text(encoding="utf-8").split()
    return {_fold(name): name for name in sorted(names) if not _MISLEADING.fullmatch(name)}


@cache
def _spellings() -> dict[str, str]:
    cities = {folded.rpartition("/")[2]: name for folded, name in _zones().items()}
    del cities["west"]  # Australia's or Brazil's; other namesakes keep the same time.
    return cities | _zones() | _NICKNAMES


def find(typed: str) -> str | None:
    """The zone with this name, or of this city, in any case."""
    return _spellings().get(_fold(typed))


def suggest(typed: str, most: int) -> list[str]:
    """Zones whose names hold the text; failing that, near misses; failing that, common ones."""
    folded, spellings = _fold(typed), _spellings()
    holding = [spelling for spelling in spellings if folded and folded in spelling]
    holding.sort(key=lambda s: (spellings[s] not in COMMON, not s.startswith(folded), s))
    matches = holding or get_close_matches(folded, spellings, most, cutoff=0.75)
    return list(dict.fromkeys(spellings[match] for match in matches) or COMMON)[:most]
