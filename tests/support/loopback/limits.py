"""Deadlines and rate limits."""

import time
from collections import OrderedDict
from dataclasses import dataclass

from tests.support.loopback.errors import too_many_requests


@dataclass
class Limits:
    """Discord's figures. They may be changed while the server runs."""

    response_seconds: float = 3
    token_seconds: float = 15 * 60
    follow_ups: int = 5  # of one interaction, where only a user has installed the app
    rates: bool = True  # False lifts both rate limits
    speed: float = 1  # 10 makes their windows a tenth as long
    per_route: int = 5  # in 5 seconds
    overall: int = 50  # in 1 second
    threads: int = 50  # in a server, in 5 minutes


@dataclass(slots=True)
class _Window:
    ends: float
    used: int = 0


class RateLimiter:
    def __init__(self, limits):
        self._limits = limits
        self._overall = _Window(0)
        self._windows = OrderedDict()

    def spend_overall(self):
        limits, now = self._limits, time.monotonic()
        if not limits.rates:
            return
        if self._overall.ends <= now:
            self._overall = _Window(now + 1 / limits.speed)
        if self._overall.used >= limits.overall:
            raise too_many_requests(_round_up(self._overall.ends - now), is_global=True)
        self._overall.used += 1

    def spend(self, bucket, owner):
        """Counts a request against its owner's bucket, and returns the headers."""
        limits, now = self._limits, time.monotonic()
        most, seconds = (limits.threads, 300) if bucket == "threads" else (limits.per_route, 5)
        if not limits.rates:
            return {}
        while self._windows and next(iter(self._windows.values())).ends <= now:
            self._windows.popitem(last=False)
        window = self._windows.get((bucket, owner))
        if window is None or window.ends <= now:
            window = self._windows[bucket, owner] = _Window(now + seconds / limits.speed)
        window.used += 1
        left = _round_up(window.ends - now)
        headers = {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(most),
            "X-RateLimit-Remaining": str(max(0, most - window.used)),
            "X-RateLimit-Reset": f"{time.time() + left:.3f}",
            "X-RateLimit-Reset-After": f"{left:.3f}",
        }
        if window.used > most:
            raise too_many_requests(left, headers=headers)
        return headers


def _round_up(seconds):
    return (int(seconds * 1000) + 1) / 1000
