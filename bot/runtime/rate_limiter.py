"""Keeping many writers under one request rate, and out of the way of presses."""

import asyncio
from collections import deque

from bot.runtime.clock import Clock


class RateLimiter:
    """Lets `rate` through a second, and `burst` more after a lull, first come first served.

    Each also waits for the event loop to come round, so the busier the bot, the fewer pass.
    """

    def __init__(self, clock: Clock, rate: float, burst: int) -> None:
        self._clock, self._interval, self._burst = clock, 1 / rate, burst
        self._lock = asyncio.Lock()
        self._next = 0.0
        self._arrivals: deque[float] = deque()

    @property
    def delay(self) -> float:
        """For how many seconds the first in the queue has waited."""
        return self._clock.now() - self._arrivals[0] if self._arrivals else 0.0

    async def enter(self) -> None:
        self._arrivals.append(arrival := self._clock.now())
        try:
            async with self._lock:
                now = self._clock.now()
                earliest = now - self._burst * self._interval
                # The upper bound matters only if the system clock is set back.
                slot = min(max(self._next, earliest), now + self._interval)
                await (self._clock.sleep_until(slot) if slot > now else asyncio.sleep(0))
                self._next = slot + self._interval
        finally:
            self._arrivals.remove(arrival)
