"""An event's dates. They are counted on the wall clock, so 20:00 stays 20:00 all year."""

from datetime import datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from data.event import Event

REPEATS = {"daily": 1, "weekly": 7, "fortnightly": 14}
"""In days."""


def repeat_name(days: int) -> str:
    return next((name for name, each in REPEATS.items() if each == days), "never")


def date_after(event: Event, moment: float) -> float | None:
    """None unless it repeats. A time that the clocks skip comes an hour later, that once."""
    if not (event.repeat_days and event.starts_at):
        return None
    first = datetime.fromtimestamp(event.starts_at, ZoneInfo(event.time_zone))
    dates = ((first + timedelta(days)).timestamp() for days in count(0, event.repeat_days))
    # A datetime keeps only whole microseconds.
    return next(each for each in dates if each > moment + 0.001)


def written(moment: float, time_zone: str) -> str:
    return f"{datetime.fromtimestamp(moment, ZoneInfo(time_zone)):%Y-%m-%d %H:%M}"
