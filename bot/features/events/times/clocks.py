"""A time of day: `20:00`, `8pm`, `20h30`, `夜8時半`, `quarter to 9`, or the start of `8-10pm`."""

import re
from collections.abc import Iterator
from datetime import timedelta
from typing import NamedTuple

from bot.features.events.times.words import cut

_PERIODS = {
    "night": r"\b(?:night|nite)\b|真夜中|深夜|夜中|夜|晩",
    "morning": r"\bmorning\b|早朝|未明|朝",
    "afternoon": r"\b(?:afternoon|evening)\b|夕方|夕",
    "midday": r"お?昼間?",
}
_HALF = r"午前|午後|[ap]m"
_CLOCK = re.compile(
    rf"(?:(?P<before>{_HALF})(?<![a-z\d][ap]m) ?の?)?(?<![\d/.:])"
    r"(?:(?P<minutes>\d\d?) (?:(?:min(?:ute)?s? )?(?P<past>past)|min(?:ute)?s? to) +)?"
    r"(?P<hour>\d\d??)"
    r"(?:(?:[:.]|(?P<h>h) ?| (?=\d\d ?[ap]m)|)(?P<minute>\d\d)(?P<seconds>:[0-5]\d(?:\.\d+)?)?"
    r"|時 ?(?:(?P<half>半)|(?P<kanji_minute>\d\d?)分(?:\d\d?秒)?|(?P<bare_minute>\d\d))?)?"
    r"(?![\d/:月日年])(?: ?o'? ?clock)?"
    r"(?: ?(?:(?P<after>[ap]m)|(?P<hours>h(?:(?:ou)?rs?)?))(?![a-z]))?"
)
_UNTIL = re.compile(r" ?(?:[-~→]|to\b|until\b|till?\b|から) ?(?:翌日?)? ?(?:night )?")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_DAY = timedelta(days=1)


class TimeOfDay(NamedTuple):
    start: re.Match[str]
    end: re.Match[str] | None
    rest: str
    """The text around it."""

    @property
    def may_be_year(self) -> bool:
        return bool(re.fullmatch(r"\d{4}", self.start[0]))

    def times(self, period: str) -> list[timedelta]:
        """Since midnight: two if it may be morning or evening, and none if no clock shows it."""
        if self.end is None:
            return _times(self.start, period, bool(_ISO_DATE.search(self.rest)))
        if not (ends := _times(self.end, "", False)):
            return []
        is_24_hour = int(self.end["hour"]) > 12 or bool(_ISO_DATE.search(self.rest))
        starts = _times(self.start, period, is_24_hour)
        if starts and (self.end["after"] or self.end["before"]):
            return [min(starts, key=lambda start: (ends[0] - start) % _DAY)]
        return starts


def take_period(text: str) -> tuple[str, str]:
    """The part of the day that the text names, if any, and the rest of it."""
    for period, names in _PERIODS.items():
        # In `8-midnight` it is the end's, and says nothing of the start.
        pattern = rf"(?<![-~])(?<![-~] )(?<!to )(?<!til )(?<!till )(?:{names})"
        if re.search(pattern, text):
            is_late = period == "night" and re.search("深夜|夜中", text)
            return "late" if is_late else period, re.sub(pattern, " ", text).strip()
    return "", text


def find(text: str) -> Iterator[TimeOfDay]:
    """Whatever could be one, from the last to the first."""
    for at in reversed(range(len(text))):
        if start := _CLOCK.match(text, at):
            yield TimeOfDay(start, None, cut(text, start))
            until = _UNTIL.match(text, start.end())
            if until and (end := _CLOCK.match(text, until.end())):
                yield TimeOfDay(start, end, f"{text[:at]} {text[end.end() :].removeprefix('まで')}")


def _times(clock: re.Match[str], period: str, is_24_hour: bool) -> list[timedelta]:
    written = clock["minute"] or clock["kanji_minute"] or clock["bare_minute"]
    minute, shift = 30 if clock["half"] else int(written or 0), int(clock["minutes"] or 0)
    if max(minute, shift) > 59:
        return []
    is_24_hour |= clock["hour"].startswith("0") or any(clock.group("h", "hours", "seconds"))
    hours = _hours(int(clock["hour"]), clock["after"] or clock["before"] or "", period, is_24_hour)
    minute += shift if clock["past"] else -shift
    return [timedelta(hours=hour, minutes=minute) for hour in hours]


def _hours(hour: int, half: str, period: str, is_24_hour: bool) -> list[int]:
    """From 24 on they are the small hours after the day that is named, as Japanese counts them."""
    if half in ("午前", "午後") and hour == 12 and not period:
        # Usage is split on whether 午後12時 is noon or midnight.
        return [0, 12] if half == "午前" else [12, 24]
    if half in ("am", "午前"):
        hours = [hour % 12] if hour <= 12 else []
    elif half:
        hours = [hour % 12 + 12] if hour < 24 else []
    elif hour > 12:
        hours = [hour] if hour < 30 else []
    elif hour == 12:
        hours = [0] if period in ("night", "late") else [12]
    else:
        hours = [hour] if is_24_hour else [hour, hour + 12]
    if dawn := {"night": 5, "late": 6}.get(period):
        hours = [each + 24 if each < dawn else each for each in hours]
    fitting = {
        "": range(30),
        "morning": range(12),
        "midday": range(10, 17),
        "afternoon": range(12, 24),
        "night": range(17, 30),
        "late": range(20, 30),
    }[period]
    return [each for each in hours if each in fitting]
