"""A time zone within a typed time: `JST`, `UTC+9`, `ET`, `London time`, `日本時間`."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from bot.features.events.times.words import cut
from bot.i18n import zones

_OFFSET = re.compile(
    # Without its name, a minus sign is more often the dash of a range.
    r"(?:(?<![a-z/])(?:utc|gmt) ?|(?<=[\dm])(?= ?\+) ?|(?<=:\d\d:\d\d)|(?<=:\d\d\.\d{3})"
    r"|(?<=\dt\d\d:\d\d)| (?=-[01]\d\d\d\b))"
    r"(?P<sign>[+-]) ?(?P<hours>1[0-4]|0?\d)(?::?(?P<minutes>[0-5]\d))?(?![\d:])"
)
_UTC = re.compile(r"(?<![a-z/])utc\b|(?<=\d)z\b")
_WORD = r"[a-z][a-z_/-]*[a-z]"
_NAMES = [rf"{_WORD} {_WORD}", _WORD, r"(?:[ァ-ー]+|日本|東京|北京|上海)(?=時間|標準時)"]
_AMERICAN = {
    "America/New_York": ("et", "eastern"),
    "America/Chicago": ("ct", "central"),
    "America/Denver": ("mt", "mountain"),
    "America/Los_Angeles": ("pt", "pacific"),
}


def take(text: str, home: ZoneInfo) -> tuple[list[tzinfo], str]:
    """The zones that the text may name, or else `home`, and the rest of it."""
    if found := _OFFSET.search(text):
        offset = timedelta(hours=int(found["hours"]), minutes=int(found["minutes"] or 0))
        return [timezone(-offset if found["sign"] == "-" else offset)], cut(text, found)
    if found := _UTC.search(text):
        return [UTC], cut(text, found)
    for name in _NAMES:
        for found in re.finditer(rf"(?<![a-z])(?=(({name})(?: time\b|時間|標準時)?))", text):
            if named := _named(found[2], home):
                return named, f"{text[: found.start(1)]} {text[found.end(1) :]}".strip()
    return [home], text


def _named(name: str, home: ZoneInfo) -> list[tzinfo]:
    """`EST` in July may be New York's clock, or what it says. `CST` may be Chicago or Shanghai."""
    if name == "server":
        return [home]
    if american := [zone for zone, names in _AMERICAN.items() if name in names]:
        return [ZoneInfo(american[0])]
    # Manila's is PST too, but only those who live there mean it.
    keeping = [ZoneInfo(each) for each in zones.keeping(name) if each != "Asia/Manila"]
    if keeping := [home] if _offsets(home, name) else keeping:
        return [*keeping, *(timezone(each) for zone in keeping for each in _offsets(zone, name))]
    return [ZoneInfo(zone)] if (zone := zones.find(name)) else []


def _offsets(zone: ZoneInfo, abbreviation: str) -> list[timedelta]:
    seasons = (datetime(datetime.now(UTC).year, month, 1, tzinfo=zone) for month in (1, 7))
    return [s.utcoffset() or timedelta() for s in seasons if f"{s:%Z}".lower() == abbreviation]
