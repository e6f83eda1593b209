"""Being away, and the allowance that it comes from.

Every absence costs at least a day, and days come back far more slowly than they pass, so nobody can
hold a game up for ever.
"""

from math import ceil

from msgspec.structs import replace

from bot.i18n.refusal import Refusal
from bot.runtime.clock import DAY
from data.preferences import Preferences

ALLOWANCE = 7
REFILL_DAYS = 14
"""It takes so many days for one to be given back."""
_REFILL = REFILL_DAYS * DAY


def until(chosen: Preferences, now: float) -> float | None:
    return chosen.away_ends_at if chosen.away_ends_at and chosen.away_ends_at > now else None


def days_left(chosen: Preferences, now: float) -> int:
    return ALLOWANCE - ceil(max(0, (chosen.allowance_full_at or 0) - now) / _REFILL)


def next_day_at(chosen: Preferences) -> float:
    """For someone who has none left."""
    return (chosen.allowance_full_at or 0) - (ALLOWANCE - 1) * _REFILL


def begin(chosen: Preferences, days: int, now: float) -> Preferences:
    """A second press changes nothing."""
    if until(chosen, now):
        return chosen
    if not 1 <= days <= days_left(chosen, now):
        raise Refusal("away-too-long", count=days_left(chosen, now))
    full_at = max(chosen.allowance_full_at or 0, now) + days * _REFILL
    return replace(chosen, away_ends_at=now + days * DAY, allowance_full_at=full_at, changed_at=now)


def come_back(chosen: Preferences, now: float) -> Preferences:
    """Days that have not begun are given back at once."""
    if (end := until(chosen, now)) and chosen.allowance_full_at:
        unused = ceil((end - now) / DAY) - 1
        chosen = replace(chosen, allowance_full_at=chosen.allowance_full_at - unused * _REFILL)
    return replace(chosen, away_ends_at=None, back_at=now, changed_at=now)
