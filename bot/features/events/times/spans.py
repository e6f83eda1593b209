"""A wait from now: `in 1h30m`, `2 weeks from now`, `3日後`."""

import re
from typing import NamedTuple

from bot.features.events.times.words import cut
from bot.i18n.refusal import Refusal
from bot.runtime.clock import DAY, HOUR, MINUTE

_UNITS = {
    "months": r"months?|[かヶヵカケ]月",
    "weeks": r"weeks?|wks?|w|週間?",
    "days": r"days?|d|日",
    "hours": r"hours?|hrs?|h|時間",
    "minutes": r"minutes?|mins?|m|分",
    "seconds": r"seconds?|secs?|s|秒",
}
_AMOUNT = r"(?<![\d.:/])\d{1,4}(?:\.\d\d?)?"
_PART = rf"{_AMOUNT} ?(?:{'|'.join(_UNITS.values())})(?![a-z])"
_PARTS = rf"{_PART}(?:(?:,| and|と)? ?{_PART})*(?:(?<=h)\d\d\b)?"
_LATER = r"(?:from (?:now|today)|later|'? ?time|後)"
_SPAN = re.compile(
    rf"(?:\b(?:in|after) (?:about )?|^\+ ?|あと|(?:今|いま)から) ?{_PARTS}(?: ?{_LATER}|で)?"
    rf"|{_PARTS} ?{_LATER}"
    # Alone, `8日` is a date and `20h` a time of day.
    rf"|^(?!\d+日|\d+ ?h(?:rs?)?(?: ?\d\d)?$|\d{{4}} ?h){_PARTS}$"
)


class Duration(NamedTuple):
    """Whole days and months go by the calendar, so they keep the time of day."""

    seconds: float | None = None
    days: int = 0
    months: int = 0


def take(text: str) -> tuple[Duration | None, str]:
    """The wait that the text names, if any, and the rest of it."""
    if not (found := _SPAN.search(text)):
        return None, text
    wait = re.sub(r"(?<=\dh)(\d\d)\b", r"\1m", found[0])
    amounts = {
        unit: sum(map(float, re.findall(rf"({_AMOUNT}) ?(?:{names})(?![a-z])", wait)))
        for unit, names in _UNITS.items()
    }
    months, days = amounts["months"], amounts["days"] + 7 * amounts["weeks"]
    seconds = amounts["hours"] * HOUR + amounts["minutes"] * MINUTE + amounts["seconds"]
    is_by_calendar = bool(months or days) and not (seconds or days % 1 or months % 1)
    if is_by_calendar:
        return Duration(None, int(days), int(months)), cut(text, found)
    if months:
        raise Refusal("start-unreadable")
    return Duration(days * DAY + seconds), cut(text, found)
