"""Keeping many writers under one request rate."""

import asyncio

from bot.clock import Clock


class Gate:
    """Lets `rate` through a second, and `burst` more after a lull, first come first served."""

    def __init__(self, clock: Clock, rate: float, burst: int) -> None:
        self._clock, self._interval, self._burst = clock, 1 / rate, burst
        self._next = 0.0
        self._waiting = 0

    async def enter(self) -> None:
        now = self._clock.now()
        earliest = now - self._burst * self._interval
        # The upper bound matters only if the system clock is set back.
        slot = min(max(self._next, earliest), now + (self._waiting + 1) * self._interval)
        self._next = slot + self._interval
        if slot <= now:
            return
        self._waiting += 1
        try:
            await self._clock.sleep_until(slot)
        except asyncio.CancelledError:
            self._next -= self._interval
            raise
        finally:
            self._waiting -= 1
