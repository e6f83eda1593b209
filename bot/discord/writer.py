"""One writer to a message. It always draws the newest state, so a burst becomes one edit."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable

import discord

from bot.discord.budget import Budget, Delay
from bot.discord.faults import FAILURES, Fault, describe, fault_of
from bot.runtime.clock import MINUTE, Clock
from bot.ui.screen import Screen
from data.db.connection import StoreError

log = logging.getLogger(__name__)

SHORTEST_BACKOFF, LONGEST_BACKOFF = 1, MINUTE
REDRAW_WAITS = (2, 8, 30)
"""The waits between redraws after an edit that we gave up on, and that may yet land."""


class MessageWriter(ABC):
    def __init__(self, name: str, clock: Clock, budget: Budget | None = None) -> None:
        """`name` is for the log, as in "Table 3". Without a `budget`, every move is shown."""
        self._name, self._clock = name, clock
        self._delay = Delay(clock, budget) if budget else None
        self._is_pressing = self._is_delayed = self._is_closed = False
        self._lock = asyncio.Lock()
        self._task: asyncio.Task[None] | None = None
        self._late_redraws: asyncio.Task[None] | None = None
        self._shown: Screen | None = None
        self._dirty = self._waiting = self._writing = self._anonymous = False
        self._written_at = self._failed_at = self._backoff = 0.0
        self._failures = 0

    async def _wait_turn(self) -> None:  # noqa: B027
        """Wait for the rate limits, unless each request does."""

    @abstractmethod
    async def _write(self) -> None:
        """Bring Discord up to date. It must be safe to call again after any failure."""

    @abstractmethod
    async def _recover(self, fault: Fault) -> bool:
        """Adapt to a lasting fault, and say whether to write again."""

    @property
    def is_idle(self) -> bool:
        return self._task is None and self._late_redraws is None and not self._lock.locked()

    def request_write(self, hurry: bool = False) -> None:
        """Have `_write` called. With `hurry`, think again about any wait under way."""
        self._is_pressing = True
        self._begin(hurry or self._is_delayed)

    def _moved(self, is_fleeting: bool = False) -> None:
        """Have it redrawn for a move that asks nothing of its readers, which may wait."""
        self._is_pressing &= self._task is not None
        has_room = self._delay is not None and self._delay.note_move(is_fleeting, self._written_at)
        self._begin(hurry=has_room and self._is_delayed)

    def _begin(self, hurry: bool) -> None:
        self._dirty = True
        if self._failures and self._backoff > SHORTEST_BACKOFF:
            # Something has happened, so whatever failed may well work again.
            self._backoff, hurry = SHORTEST_BACKOFF, True
        if hurry and self._waiting:
            self.stop()
        if self._task is None and not self._is_closed:
            self._task = asyncio.create_task(self._run())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task, self._waiting, self._is_delayed = None, False, False

    def close(self) -> None:
        """For good, though a press that is being cut short may still ask for a write."""
        self._is_closed = True
        self.stop()
        if self._late_redraws:
            self._late_redraws.cancel()

    def _doubt(self) -> None:
        """An edit that we no longer wait for may land on top of a newer one."""
        if self._late_redraws:
            self._late_redraws.cancel()
        self._late_redraws = asyncio.create_task(self._redraw_later())

    async def _redraw_later(self) -> None:
        for wait in REDRAW_WAITS:
            await self._clock.sleep(wait)
            await self.redraw()
        self._late_redraws = None

    async def redraw(self) -> None:
        """Write the message again, whatever we believe that it shows."""
        async with self._lock:
            self._shown = None
            self.request_write()

    async def _run(self) -> None:
        while self._dirty:
            self._waiting = True
            if self._failures:
                await self._clock.sleep_until(self._failed_at + self._backoff)
            elif self._delay and not self._is_pressing:
                self._is_delayed = True
                await self._delay.wait()
                self._is_delayed = False
            await self._wait_turn()
            self._waiting = False
            async with self._lock:
                self._dirty, self._is_pressing, self._writing = False, False, True
                try:
                    await self._write()
                    self._failures = 0
                except (*FAILURES, StoreError) as error:
                    if await self._failed(error):
                        self._dirty = True
                except Exception:
                    log.exception("%s could not be drawn", self._name)
                finally:
                    self._writing = False
        self._task = None

    async def _failed(self, error: Exception) -> bool:
        """Deal with a failed request, and say whether to write again."""
        fault = fault_of(error)
        lasting = fault not in (Fault.PASSING, Fault.TOKEN_DEAD, Fault.MESSAGE_GONE)
        level = logging.WARNING if lasting or self._failures == 3 else logging.DEBUG
        log.log(level, "%s: a message failed: %s", self._name, describe(error))
        if isinstance(error, TimeoutError):
            self._doubt()
        if fault is Fault.PASSING:
            self._backoff = min(SHORTEST_BACKOFF * 2**self._failures, LONGEST_BACKOFF)
            if isinstance(error, discord.RateLimited):
                self._backoff = error.retry_after
            self._failures, self._failed_at = min(self._failures + 1, 10), self._clock.now()
            return True
        if fault is Fault.AUTOMOD:
            retry, self._anonymous = not self._anonymous, True
            return retry
        return await self._recover(fault)


class Retried(MessageWriter):
    """Requests that are safe to repeat, tried until they get through or meet a lasting fault."""

    def __init__(
        self,
        name: str,
        clock: Clock,
        work: Callable[[], Awaitable[None]],
        failed: Callable[[Fault], Awaitable[None]] | None = None,
    ) -> None:
        super().__init__(name, clock)
        self._work, self._on_fault = work, failed

    async def _write(self) -> None:
        await self._work()

    def _doubt(self) -> None:
        """None of them is the worse for landing late."""

    async def _recover(self, fault: Fault) -> bool:
        if self._on_fault:
            await self._on_fault(fault)
        return False
