"""Time, passed in so that tests can turn it."""

import asyncio
import logging
import time
from collections.abc import Callable
from math import inf

log = logging.getLogger(__name__)

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60
TOLERANCE = 2
"""Seconds by which we may differ from Discord."""
_COARSEST_TIMER = 0.02
"""Seconds by which an event loop may wake us early: uvloop by 1 ms, and Windows by 16."""


class Clock:
    def __init__(self, now: Callable[[], float]) -> None:
        self.now = now
        """Seconds since 1970."""

    async def sleep_until(self, moment: float) -> None:
        await asyncio.sleep(max(0.0, moment - self.now()))

    async def sleep(self, seconds: float) -> None:
        await self.sleep_until(self.now() + seconds)

    def correct(self, earliest: float, latest: float = inf) -> None:
        """Discord has shown that the time is now between these."""


class DiscordClock(Clock):
    """Counts on the monotonic clock, and is set by Discord. The host's date is a first guess."""

    def __init__(self, guess: Callable[[], float]) -> None:
        super().__init__(self._read)
        self._guess = guess
        self._offset: float | None = None

    def _read(self) -> float:
        if self._offset is None:
            self._offset = self._guess() - time.monotonic()
        return time.monotonic() + self._offset

    async def sleep_until(self, moment: float) -> None:
        await asyncio.sleep(moment - self.now())
        while 0 < (early := moment - self.now()) < _COARSEST_TIMER:  # noqa: ASYNC110
            await asyncio.sleep(early + 0.001)

    def correct(self, earliest: float, latest: float = inf) -> None:
        now = self.now()
        error = min(max(now, earliest), latest) - now
        if abs(error) > TOLERANCE:
            self._offset = now + error - time.monotonic()
        if abs(error) > MINUTE:
            log.warning("This machine's time is %+d s from Discord's, so Discord's is used", -error)
