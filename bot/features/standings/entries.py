"""What one game adds to a ledger: ratings, totals, careers and rivalries."""

from datetime import date, datetime, timedelta
from enum import StrEnum
from itertools import permutations
from zoneinfo import ZoneInfo

from bot.features.standings.ratings import NEWCOMER, PROVISIONAL_GAMES, rate
from data.counting import ALL_TIME, Career, Change, Company, Entrant, Entries, Finish, Totals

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


def period(span: Span, now: float, time_zone: str) -> str:
    current = periods(now, time_zone)
    if span is Span.LAST_MONTH:
        return f"{date.fromisoformat(current[Span.MONTH] + '-01') - timedelta(days=1):%Y-%m}"
    return current[span]


def add(entries: Entries, finish: Finish, time_zone: str) -> None:
    if not finish.counts:
        return
    during = periods(finish.finished_at, time_zone).values()
    for company in Company if finish.humans > 1 else (Company.ALL,):
        changes = _rate(entries, finish, company)
        for entrant in finish.starters:
            user_id, change = entrant.user_id, changes.get(entrant.user_id)
            for period in during:
                _add_to_totals(entries.totals[period, company, user_id], entrant, change)
            if company is Company.ALL:
                _add_to_career(entries.careers.setdefault(user_id, Career()), entrant, change)
                if change:
                    entries.changes[finish.game_id, user_id] = change
    for entrant, rival in permutations(finish.starters, 2):
        rivalry = entries.rivals[entrant.user_id, rival.user_id]
        rivalry.games += 1
        rivalry.ahead += entrant.place < rival.place
        rivalry.behind += entrant.place > rival.place


def _rate(entries: Entries, finish: Finish, company: Company) -> dict[int, Change]:
    before = {
        entrant.user_id: entries.ratings.get((company, entrant.user_id), NEWCOMER)
        for entrant in finish.starters
    }
    changes = {}
    for user_id, after in rate(finish, before).items():
        entries.ratings[company, user_id] = after
        changes[user_id] = Change(after.points, after.points - before[user_id].points, after.games)
    return changes


def _add_to_totals(totals: Totals, entrant: Entrant, change: Change | None) -> None:
    totals.games += 1
    totals.wins += entrant.has_won
    totals.places += entrant.place
    totals.gain += change.gain if change else 0
    if entrant.score is not None and not entrant.is_forfeit:
        totals.best = entrant.score if totals.best is None else max(totals.best, entrant.score)


def _add_to_career(career: Career, entrant: Entrant, change: Change | None) -> None:
    career.places[entrant.place] = career.places.get(entrant.place, 0) + 1
    if entrant.is_forfeit:
        career.forfeits += 1
    else:
        for figure, count in entrant.figures.items():
            career.figures[figure] = career.figures.get(figure, 0) + count
    if change:
        earlier = career.ratings or [change.rating - change.gain]
        career.ratings = [*earlier[-CHARTED:], change.rating]
        if change.games >= PROVISIONAL_GAMES:
            career.peak = max(change.rating, career.peak or change.rating)
