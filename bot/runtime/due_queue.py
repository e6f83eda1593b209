"""A semaphore that lets in whoever is due soonest."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from heapq import heappop, heappush
from itertools import count


class DueQueue:
    """Those who are due at the same time go in the order that they came."""

    def __init__(self, places: int) -> None:
        self._free, self._arrivals = places, count()
        self._waiting: list[tuple[float, int, asyncio.Future[None]]] = []

    @asynccontextmanager
    async def place(self, due: float) -> AsyncIterator[None]:
        called: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        heappush(self._waiting, (due, next(self._arrivals), called))
        self._call_next()
        try:
            await called
            yield
        finally:
            if not called.cancelled():
                self._free += 1
                self._call_next()

    def _call_next(self) -> None:
        while self._free and self._waiting:
            *_, called = heappop(self._waiting)
            if not called.cancelled():
                self._free -= 1
                called.set_result(None)
