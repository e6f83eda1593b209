"""A day: `tomorrow`, `next fri`, `来週の金曜`, `8 Jan`, `2027/1/8`, `the 8th`."""

import re
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from bot.features.events.times.spans import Duration
from bot.features.events.times.words import cut, without_filler
from bot.i18n.refusal import Refusal

Choices = list[list[date]]
"""One list for each thing that may be meant. Of a list, the first that has not passed is taken."""

_MONTHS = "january february march april may june july august september october november december"
_WEEKDAYS = "monday tuesday wednesday|weds thursday friday saturday sunday"
_KANJI_DAYS = "月火水木金土日"
_KANJI_DAY = re.compile(rf"(?<![\d今来])([{_KANJI_DAYS}])(?:曜日?|(?!\S))")
_WEEKS = {"this week": 0, "今週": 0, "next week": 1, "来週": 1, "再来週": 2}
_COMING = ("coming", "this coming", "今度", "次")
_MONTHS_AHEAD = {"this month": 0, "今月": 0, "next month": 1, "来月": 1, "再来月": 2}
_DAY_OF_MONTH = re.compile(r"(\d\d?)(?:st|nd|rd|th|日)")
_DAYS_AHEAD = {"yesterday": -1, "today": 0, "tomorrow": 1}

_Numbers = tuple[int | None, int, int]
"""Year, month and day."""


class Calendar(NamedTuple):
    today: date
    month_first: bool
    span: Duration | None

    def read(self, text: str, names_period: bool = False) -> Choices:
        """Nothing if the text is not a day. No text at all is any day."""
        weekday, text = _take_weekday(without_filler(re.sub(r"(?<=\d)t\b", " ", text)))
        if not self.span and text in _COMING and weekday == self.today.weekday():
            return [[self.today], [self.today + timedelta(7)]]
        if not self.span and text in ("", "this", *_COMING) and (weekday is not None or not text):
            # From yesterday, whose night may not be over.
            days = (self.today + timedelta(ahead) for ahead in range(-1, 8))
            return [[day for day in days if weekday in (None, day.weekday())]]
        if not self.span and weekday is not None and (text in _WEEKS or text == "next"):
            return [[day] for day in self._in_week(weekday, text)]
        choices = self._named(text, names_period)
        fitting = [days for days in choices if weekday in (None, self._next(days).weekday())]
        if choices and not fitting:
            raise Refusal("start-wrong-weekday", day=self._next(choices[0]).isoformat())
        return fitting if weekday is None else [[self._next(days)] for days in fitting]

    def _next(self, days: list[date]) -> date:
        return next((day for day in days if day >= self.today), days[-1])

    def _in_week(self, weekday: int, week: str) -> set[date]:
        """Some begin a week on Monday and some on Sunday, and to some `next` is the coming one."""
        today, ahead = self.today.weekday(), 7 * _WEEKS.get(week, 1)
        distances = {ahead + (weekday + first) % 7 - (today + first) % 7 for first in (0, 1)}
        if week == "next":
            distances.add((weekday - today - 1) % 7 + 1)
        return {self.today + timedelta(each) for each in distances}

    def _named(self, text: str, names_period: bool) -> Choices:
        if self.span:
            first = self._month(self.span.months)
            day = None if text else _existing([(first.year, first.month, self.today.day)])[0]
            return [[day + timedelta(self.span.days)]] if day else []
        word, _, rest = text.partition(" ")
        if word in _DAYS_AHEAD:
            day = self.today + timedelta(_DAYS_AHEAD[word])
            if rest:
                return [[day]] if [day] in self._named(rest, names_period) else []
            # After midnight, tonight is the night that began yesterday. Today may be either.
            eve = [day - timedelta(1), day]
            return [[day]] if word != "today" else [eve] if names_period else [eve, [day]]
        if alone := _DAY_OF_MONTH.search(text):
            month = without_filler(cut(text, alone))
            if not month or month in _MONTHS_AHEAD:
                firsts = map(self._month, [_MONTHS_AHEAD[month]] if month else range(3))
                days = _existing([(each.year, each.month, int(alone[1])) for each in firsts])
                return [days]
        numbers = self._numbers(re.sub(r"(?<=\d)(?:st|nd|rd|th)\b", "", text))
        return [[day] for day in _existing(list(map(self._with_year, numbers)))] if numbers else []

    def _numbers(self, text: str) -> list[_Numbers]:
        named, rest = _take_name(text, _MONTHS)
        if named is not None:
            found = re.fullmatch(r"(?:(\d{4}) )?(\d\d?)(?: (\d{4}))?", without_filler(rest))
            year = found and (found[1] or found[3])
            return [(int(year) if year else None, named + 1, int(found[2]))] if found else []
        text = text.replace("今年", f"{self.today.year}年").replace(
            "来年", f"{self.today.year + 1}年"
        )
        text = re.sub(r"(?<!\d) | (?!\d)", "", text)
        if found := re.fullmatch(r"(?:(\d{4})[/.年-])?(\d\d?)[/.月-](\d\d?)[日.]?", text):
            if found[1] or "月" in text or (self.month_first and int(found[2]) <= 12):
                return [(int(found[1]) if found[1] else None, int(found[2]), int(found[3]))]
            return [(None, int(found[2]), int(found[3])), (None, int(found[3]), int(found[2]))]
        if found := re.fullmatch(r"(\d\d?)[/.-](\d\d?)[/. -](\d\d|\d{4})", text):
            one, two, last = map(int, found.groups())
            if len(found[3]) == 2:
                return [(2000 + last, one, two), (2000 + last, two, one), (2000 + one, two, last)]
            return [(last, one, two), (last, two, one)]
        return []

    def _with_year(self, numbers: _Numbers) -> tuple[int, int, int]:
        year, month, day = numbers
        if year is None:
            # Yesterday's date has passed, or is in its small hours. It is not next year's.
            eve = self.today - timedelta(1)
            year = eve.year + ((month, day) < (eve.month, eve.day))
        return min(max(year, 2), 9998), month, day

    def _month(self, ahead: int) -> date:
        years, month = divmod(self.today.month - 1 + ahead, 12)
        return date(self.today.year + years, month + 1, 1)


def _existing(numbers: list[tuple[int, int, int]]) -> list[date]:
    days = []
    for each in numbers:
        with suppress(ValueError):
            days.append(date(*each))
    if not days:
        raise Refusal("start-no-such-day")
    return days


def _take_weekday(text: str) -> tuple[int | None, str]:
    if kanji := _KANJI_DAY.search(text):
        return _KANJI_DAYS.index(kanji[1]), without_filler(cut(text, kanji))
    return _take_name(text, _WEEKDAYS)


def _take_name(text: str, names: str) -> tuple[int | None, str]:
    """Which of these names is in the text, whole or shortened, and the text without it."""
    for word in re.finditer(r"-?([a-z]{3,})[.-]?", text):
        for index, spellings in enumerate(names.split()):
            if any(name.startswith(word[1]) for name in spellings.split("|")):
                return index, without_filler(cut(text, word))
    return None, text
