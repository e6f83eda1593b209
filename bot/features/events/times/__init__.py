"""A start time as people type it, in English or Japanese. What could mean two things has both.

Every word must be accounted for, so nothing is misread by being skipped.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

from bot.features.events.times import clocks, days, spans, words, zone_names
from bot.i18n.refusal import Refusal
from bot.runtime.clock import DAY, MINUTE

FURTHEST_DAYS = 90
LONGEST = 80
"""Characters that can be typed."""


def read(typed: str, zone: ZoneInfo, now: float, month_first: bool = False) -> float:
    """The one moment meant. With `month_first`, as in Japanese, `1/8` can only be in January."""
    first, *others = readings(typed, zone, now, month_first)
    if others:
        shown = " · ".join(
            f"`{spell_in(each, zone_behind(each, typed, zone, now, month_first), zone)}`"
            for each in (first, *others)
        )
        raise Refusal("start-unclear", readings=shown)
    return first


def readings(typed: str, zone: ZoneInfo, now: float, month_first: bool = False) -> list[float]:
    """Each moment to come that it may mean, earliest first. Refused unless the first is near."""
    if len(typed) > LONGEST:
        raise Refusal("start-unreadable")
    found = {
        moment
        for text in words.meanings(typed)
        for moment in _moments(text, zone, now, month_first)
    }
    if not (ahead := sorted(each for each in found if _is_ahead(each, now))):
        raise Refusal("start-past", now=spell(now, zone))
    if not is_near(ahead[0], now):
        raise Refusal("start-far", day=spell(ahead[0], zone), days=FURTHEST_DAYS)
    return ahead


def zone_of(typed: str, home: ZoneInfo) -> str:
    """The name of the zone whose clock a time is typed by. A bare offset names none."""
    zone = zone_names.take(words.meanings(typed)[0], home)[0][0]
    return "UTC" if zone is UTC else zone.key if isinstance(zone, ZoneInfo) else home.key


def zone_behind(
    moment: float, typed: str, home: ZoneInfo, now: float, month_first: bool
) -> ZoneInfo:
    """By whose clock this is one of the readings. Those of `CST` are not all by the same."""
    for text in words.meanings(typed):
        zones, rest = zone_names.take(text, home)
        for zone in (ZoneInfo("UTC") if each is UTC else each for each in zones):
            with suppress(Refusal):
                if isinstance(zone, ZoneInfo) and moment in _moments(rest, zone, now, month_first):
                    return zone
    return home


def is_near(moment: float, now: float) -> bool:
    return moment <= now + FURTHEST_DAYS * DAY


def spell(moment: float, zone: ZoneInfo) -> str:
    """Text that reads as this minute and no other."""
    wall = datetime.fromtimestamp(moment, zone)
    comes_twice = wall.utcoffset() != wall.replace(fold=1 - wall.fold).utcoffset()
    return f"{wall:%Y-%m-%d %H:%M}" + (f" UTC{wall:%z}" if comes_twice else "")


def spell_in(moment: float, zone: ZoneInfo, home: ZoneInfo) -> str:
    """Text that reads as this minute in `home`, and names `zone` for later dates to follow."""
    text = spell(moment, zone)
    return text if zone.key == home.key or "UTC" in text else f"{text} {zone.key}"


def _is_ahead(moment: float, now: float) -> bool:
    """The minute that is running still counts."""
    return moment > now - MINUTE


def _moments(text: str, home: ZoneInfo, now: float, month_first: bool) -> Iterator[float]:
    if stamps := words.timestamps(text):
        yield from stamps
        return
    zones, text = zone_names.take(text, home)
    span, text = spans.take(text)
    if span and span.seconds is not None:
        if words.without_filler(text):
            raise Refusal("start-unreadable")
        yield now + span.seconds
        return
    # `in 20` is a wait without its unit, and no time of day.
    if re.search(r"\bin \d", text):
        raise Refusal("start-unreadable")
    for zone in zones:
        local = datetime.fromtimestamp(now, zone)
        calendar = days.Calendar(local.date(), month_first, span)
        times, choices = _split(text, calendar, local)
        for dates in choices:
            for since_midnight in times:
                walls = (datetime.combine(each, time(), zone) + since_midnight for each in dates)
                yield from _first_ahead(walls, zone, now)


def _split(
    text: str, calendar: days.Calendar, local: datetime
) -> tuple[list[timedelta], days.Choices]:
    """Into times of day and dates: the last clock that leaves a day, or nothing, around it."""
    period, text = clocks.take_period(text)
    for clock in clocks.find(text):
        if clock.may_be_year and calendar.read(text):
            continue
        if (times := clock.times(period)) and (choices := calendar.read(clock.rest, bool(period))):
            return times, choices
    if not (words.without_filler(text) or period or calendar.span):
        raise Refusal("start-unreadable")
    if not (choices := calendar.read(text)):
        raise Refusal("start-unreadable")
    if period or not calendar.span:
        raise Refusal("start-no-clock")
    return [timedelta(hours=local.hour, minutes=local.minute)], choices


def _first_ahead(walls: Iterable[datetime], zone: tzinfo, now: float) -> list[float]:
    """Or the last, if all are past. The hour that a change of the clocks repeats gives two."""
    moments = []
    for wall in walls:
        moments = [wall.replace(fold=fold).timestamp() for fold in (0, 1)]
        if _is_ahead(max(moments), now):
            if wall.astimezone(UTC).astimezone(zone) != wall:
                raise Refusal("start-skipped")
            break
    return moments
