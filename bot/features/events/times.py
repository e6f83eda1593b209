"""A start time as people type it, in English or Japanese. An unclear one is refused, with why."""

import re
import unicodedata
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.i18n.refusal import Refusal
from bot.runtime.clock import DAY, HOUR, MINUTE

FURTHEST_DAYS = 90

_MONTHS = "january february march april may june july august september october november december"
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
_KANJI_DAYS = "月火水木金土日"
_DAYS_AHEAD = {
    "today": 0,
    "tonight": 0,
    "tomorrow": 1,
    "今日": 0,
    "本日": 0,
    "明日": 1,
    "明後日": 2,
}
_DAYS_AHEAD |= {"今夜": 0, "今晩": 0, "きょう": 0, "あした": 1, "あさって": 2}
_EVENING = ("tonight", "今夜", "今晩")

_SOON = re.compile(r"(?:in )?(\d{1,3}) ?(?:(h|hrs?|hours?|時間後)|m|mins?|minutes?|分後)")
_CLOCK = re.compile(
    r"(?:(?P<before>午前|午後|朝|(?<!今)夜) ?)?(?<![\d/.:-])(?P<hour>\d\d?)"
    r"(?:[:.時](?P<minute>\d\d)分?|時(?P<half>半)?)? ?(?:(?P<after>[ap])\.?m\.?)?(?:から|~|〜)?$"
)
_FILLER = re.compile(r"\b(?:at|on|this|the|of)\b|(?<=\d)(?:st|nd|rd|th|t)\b|[,、の]")
_KANJI_DAY = re.compile(rf"\(([{_KANJI_DAYS}])\)|(?<!\d)([{_KANJI_DAYS}])(?:曜日?|$)")
_NUMBERS = re.compile(r"(?:(\d{4})[/.年-])?(\d\d?)[/.月-](\d\d?)[日.]?(?:[/.-]?(\d{4}))?")


def read(typed: str, zone: ZoneInfo, now: float, month_first: bool = False) -> float:
    """The moment meant. With `month_first`, as in Japanese, `1/8` can only be in January."""
    text = " ".join(unicodedata.normalize("NFKC", typed).casefold().split())
    if soon := _SOON.fullmatch(text):
        return now + int(soon[1]) * (HOUR if soon[2] else MINUTE)
    clock = _CLOCK.search(text)
    if clock is None:
        raise Refusal("event-time-unreadable")
    day = " ".join(_FILLER.sub(" ", text[: clock.start()]).split())
    days = _days(day, datetime.fromtimestamp(now, zone).date(), month_first)
    since_midnight = _time_of_day(clock, is_evening=day in _EVENING)
    walls = (datetime.combine(each, time(), zone) + since_midnight for each in days)
    # The minute that is running still counts as ahead.
    wall = next((each for each in walls if each.timestamp() > now - MINUTE), None)
    if wall is None:
        raise Refusal("event-time-past", now=f"{datetime.fromtimestamp(now, zone):%Y-%m-%d %H:%M}")
    if wall.timestamp() > now + FURTHEST_DAYS * DAY:
        raise Refusal("event-time-far", day=f"{wall:%Y-%m-%d}", days=FURTHEST_DAYS)
    if wall.utcoffset() != wall.replace(fold=1).utcoffset():
        raise Refusal("event-time-clocks-change")
    return wall.timestamp()


def _time_of_day(clock: re.Match[str], is_evening: bool) -> timedelta:
    hour, minute = int(clock["hour"]), 30 if clock["half"] else int(clock["minute"] or 0)
    half = clock["after"] or clock["before"] or ("夜" if is_evening else "")
    # Japanese counts the small hours on from 24.
    if minute > 59 or hour > 29 or (hour > 12 and half in ("a", "午前", "朝")):
        raise Refusal("event-time-unreadable")
    if half == "夜" and (hour == 12 or hour < 5):
        hour = hour % 12 + 24
    elif half and hour <= 12:
        hour = hour % 12 + (12 if half in ("p", "午後", "夜") else 0)
    elif 0 < hour < 12 and not re.match(r"0|\d\d[:.]", clock[0]):
        early, late = (f"{each:02}:{minute:02}" for each in (hour, hour + 12))
        raise Refusal("event-time-which-half", early=early, late=late)
    return timedelta(hours=hour, minutes=minute)


def _days(text: str, today: date, month_first: bool) -> list[date]:
    """Those that may be meant, earliest first."""
    if text in _DAYS_AHEAD:
        return [today + timedelta(_DAYS_AHEAD[text])]
    if text.startswith(("next ", "来週")):
        raise Refusal("event-time-which-week")
    weekday, text = _take_weekday(text)
    if not text:
        week = (today + timedelta(ahead) for ahead in range(8))
        return [day for day in week if weekday in (None, day.weekday())]
    day = _date(text, today, month_first)
    if weekday not in (None, day.weekday()):
        raise Refusal("event-time-wrong-weekday", day=day.isoformat())
    return [day]


def _take_weekday(text: str) -> tuple[int | None, str]:
    if kanji := _KANJI_DAY.search(text):
        return _KANJI_DAYS.index(kanji[1] or kanji[2]), _KANJI_DAY.sub("", text).strip()
    return _take(text, _WEEKDAYS)


def _take(text: str, names: str) -> tuple[int | None, str]:
    """Which of these names is in the text, whole or shortened, and the text without it."""
    for word in re.finditer(r"\(?([a-z]{3,})[.)]?", text):
        for index, name in enumerate(names.split()):
            if name.startswith(word[1]):
                return index, text.replace(word[0], " ").strip()
    return None, text


def _date(text: str, today: date, month_first: bool) -> date:
    named, rest = _take(text, _MONTHS)
    if named is not None and (numbers := re.fullmatch(r"(\d\d?)(?: +(\d{4}))?", rest)):
        year, month, day = numbers[2], named + 1, int(numbers[1])
    elif numbers := _NUMBERS.fullmatch(text.replace(" ", "")):
        year, month, day = numbers[1] or numbers[4], int(numbers[2]), int(numbers[3])
        if not (numbers[1] or "月" in text):
            if month > 12:
                month, day = day, month
            elif day <= 12 and day != month and not month_first:
                raise Refusal("event-time-which-month", first=month, second=day)
    else:
        raise Refusal("event-time-unreadable")
    try:
        coming = today.year + ((month, day) < (today.month, today.day))
        return date(min(int(year or coming), today.year + 100), month, day)
    except ValueError:
        raise Refusal("event-time-no-such-day") from None
