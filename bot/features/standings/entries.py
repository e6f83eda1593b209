"""What one game adds to the standings: ratings, totals, careers and rivalries."""

import re
from datetime import date, datetime, timedelta
from enum import StrEnum
from itertools import permutations
from zoneinfo import ZoneInfo

from bot.features.standings.ratings import NEWCOMER, PROVISIONAL_GAMES, rate
from data.archive import PastGame, Result
from data.counting import ALL_TIME, Career, Entries, Opponents, RatingChange, Totals

CHARTED = 60
"""Rated games that a player's chart goes back."""


class Span(StrEnum):
    ALL = "all"
    MONTH = "month"
    TODAY = "today"
    LAST_MONTH = "last_month"


def periods(moment: float, time_zone: str) -> dict[Span, str]:
    """Those that hold a moment."""
    day = datetime.fromtimestamp(moment, ZoneInfo(time_zone)).date().isoformat()
    return {Span.ALL: ALL_TIME, Span.MONTH: day[:7], Span.TODAY: day}


def span_of(text: str) -> Span | str:
    """A span, or the date of a month or a day."""
    return text if re.fullmatch(r"\d{4}-\d\d(-\d\d)?", text) else Span(text)


def period(span: Span | str, now: float, time_zone: str) -> str:
    if not isinstance(span, Span):
        return span
    current = periods(now, time_zone)
    if span is Span.LAST_MONTH:
        return f"{date.fromisoformat(current[Span.MONTH] + '-01') - timedelta(days=1):%Y-%m}"
    return current[span]


def add(entries: Entries, game: PastGame, time_zone: str) -> None:
    if game.is_void or game.day:
        return
    during = periods(game.finished_at, time_zone).values()
    for opponents in Opponents if game.humans > 1 else (Opponents.ALL,):
        changes = _rate(entries, game, opponents)
        for result in game.starters:
            user_id, change = result.user_id, changes.get(result.user_id)
            for period in during:
                _add_to_totals(entries.totals[period, opponents, user_id], result, change)
            if opponents is Opponents.ALL:
                _add_to_career(entries.careers.setdefault(user_id, Career()), result, change)
                if change:
                    entries.changes[game.id, user_id] = change
    for result, rival in permutations(game.starters, 2):
        rivalry = entries.rivals[result.user_id, rival.user_id]
        rivalry.games += 1
        rivalry.ahead += result.place < rival.place
        rivalry.behind += result.place > rival.place


def _rate(entries: Entries, game: PastGame, opponents: Opponents) -> dict[int, RatingChange]:
    before = {
        result.user_id: entries.ratings.get((opponents, result.user_id), NEWCOMER)
        for result in game.starters
    }
    changes = {}
    for user_id, after in rate(game, before).items():
        entries.ratings[opponents, user_id] = after
        changes[user_id] = RatingChange(
            after.points, after.points - before[user_id].points, after.games
        )
    return changes


def _add_to_totals(totals: Totals, result: Result, change: RatingChange | None) -> None:
    totals.games += 1
    totals.wins += result.has_won
    totals.places += result.place
    totals.gain += change.gain if change else 0
    if result.score is not None and not result.is_forfeit:
        totals.best = result.score if totals.best is None else max(totals.best, result.score)


def _add_to_career(career: Career, result: Result, change: RatingChange | None) -> None:
    career.places[result.place] = career.places.get(result.place, 0) + 1
    if result.is_forfeit:
        career.forfeits += 1
    else:
        for figure, count in result.figures.items():
            career.figures[figure] = career.figures.get(figure, 0) + count
    if change:
        earlier = career.ratings or [change.rating - change.gain]
        career.ratings = [*earlier[-CHARTED:], change.rating]
        if change.games >= PROVISIONAL_GAMES:
            career.peak = max(change.rating, career.peak or change.rating)
