"""Time, passed in so that tests can turn it."""

import asyncio
from collections.abc import Callable

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60


class Clock:
    def __init__(self, now: Callable[[], float]) -> None:
        self.now = now
        """Seconds since 1970."""

    async def sleep_until(self, moment: float) -> None:
        await asyncio.sleep(max(0.0, moment - self.now()))

    async def sleep(self, seconds: float) -> None:
        await self.sleep_until(self.now() + seconds)
