"""Makes threads while Discord's limit on them lasts, and never waits for it to be renewed."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from discord.abc import Snowflake

from bot.discord.limits import create_at_once
from bot.discord.reply import REQUEST_TIMEOUT


@dataclass
class _Window:
    left: int = 0
    ends: float = 0.0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class ThreadLimit:
    def __init__(self) -> None:
        self._windows: dict[int, _Window] = {}

    async def create(
        self, scope_id: int, request: Callable[[], Awaitable[Snowflake]]
    ) -> int | None:
        """The new thread's id, or None if the server may have no more for now."""
        self._windows = {
            key: each
            for key, each in self._windows.items()
            if each.ends > time.monotonic() or each.lock.locked()
        }
        window = self._windows.setdefault(scope_id, _Window())
        async with asyncio.timeout(REQUEST_TIMEOUT):
            async with window.lock:
                if window.ends <= time.monotonic():
                    # The first goes alone, since its answer says how many may follow.
                    made = await create_at_once(request)
                    window.left, window.ends = made.remaining, time.monotonic() + made.reset_after
                    return made.id
                if not window.left:
                    return None
                window.left -= 1
            made = await create_at_once(request)
            window.left = min(window.left, made.remaining)
            window.ends = max(window.ends, time.monotonic() + made.reset_after)
            return made.id
