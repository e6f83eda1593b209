"""Faults to throw at the bot: by rule, or at seeded random."""

import asyncio
import random
import time
from collections import Counter
from dataclasses import dataclass, replace
from math import ceil

from tests.support.loopback.errors import ApiError, too_many_requests

MESSAGE_ROUTES = ("channel", "callback", "token")
ROUTES = (*MESSAGE_ROUTES, "login", "application", "gateway", "commands")


@dataclass(frozen=True)
class Fault:
    """A wait, then an error if a status or a code is given.

    With `after`, the request takes effect first, and only its reply is late or spoilt.
    """

    status: int | None = None
    code: int = 0
    delay: float = 0
    after: bool = False
    retry_after: float | None = 0.1  # None, in `during`, for the time that is left
    is_global: bool = False
    is_ban: bool = False  # Cloudflare's 429, with a web page for a body
    held_until: asyncio.Event | None = None  # a wait, before any effect, that the test ends

    def error(self):
        if not (self.status or self.code):
            return None
        error = ApiError(self.code, self.status)
        if self.is_ban:
            error.body, error.headers = "<html>", {"Retry-After": str(ceil(self.retry_after))}
        elif error.status == 429:
            return too_many_requests(self.retry_after, code=self.code, is_global=self.is_global)
        return error


HANG = Fault(status=504, delay=3600)


@dataclass(eq=False)
class Rule:
    fault: Fault
    method: str | None
    routes: tuple
    channel: object
    user: object
    rate: float
    left: float
    ends: float = float("inf")

    def matches(self, method, route, channel, user):
        return (
            route in self.routes
            and time.monotonic() < self.ends
            and self.method in (None, method)
            and self.channel in (None, channel)
            and self.user in (None, user)
        )


class Faults:
    """The first rule that fires decides, and one-shot rules come before random ones."""

    def __init__(self, seed):
        self.latency = 0  # added to every request, half on the way in and half on the way out
        self.thrown = Counter()
        self._random = random.Random(seed)
        self._once = []
        self._sometimes = []

    def once(self, fault, method=None, route=MESSAGE_ROUTES, *, channel=None, user=None, times=1):
        """With `user`, only requests through the tokens of that person's commands and presses."""
        self._once.append(rule := Rule(fault, method, _routes(route), channel, user, 1, times))
        return rule

    def sometimes(self, rate, fault, method=None, route=MESSAGE_ROUTES, *, channel=None):
        self._sometimes.append(
            Rule(fault, method, _routes(route), channel, None, rate, float("inf"))
        )

    def during(self, seconds, fault, method=None, route=ROUTES, *, channel=None, user=None):
        """Every such request, from now on for so long."""
        rule = self.once(fault, method, route, channel=channel, user=user, times=float("inf"))
        rule.ends = time.monotonic() + seconds

    def clear(self):
        self.latency, self._once, self._sometimes = 0, [], []

    def draw(self, method, route, channel, user=None):
        for rule in self._once + self._sometimes:
            if rule.left and rule.matches(method, route, channel, user) and self._fires(rule):
                rule.left -= 1
                self._once = [each for each in self._once if each.left]
                self.thrown[rule.fault] += 1
                if rule.fault.retry_after is None:
                    return replace(rule.fault, retry_after=rule.ends - time.monotonic())
                return rule.fault
        return None

    def _fires(self, rule):
        return rule.rate >= 1 or self._random.random() < rule.rate


def _routes(route):
    routes = (route,) if isinstance(route, str) else tuple(route)
    if not set(routes) <= set(ROUTES):
        raise ValueError(f"no route {route!r}: choose from {ROUTES}")
    return routes
