"""Whether there is room for another game, so that those under way never suffer for it."""

import time
from collections import deque
from collections.abc import Callable

FULL = 0.95
"""The share of a core at which the event loop takes on no more.

It is high because a busier bot merges more: the last tenth of the core holds a fifth of the tables.
"""
FULL_FOR_STRANGERS = 0.5
"""For tables outside servers, so that the rest is kept for those that have added the bot."""
SLOW = 0.1
"""Seconds. If moves take this long to commit, the slowest presses take a quarter of a second."""
ALWAYS_ROOM = 100
"""With fewer tables than this, whatever keeps the loop busy is not the tables."""
NEW_GAME = 0.002
"""The share of a core set aside for a game until its real cost shows."""
SETTLING = 5
"""Seconds until it shows."""
WINDOW = 3
"""The least number of seconds over which the loop's work is measured."""
_MOVES_AVERAGED = 50


class Admission:
    """Call it from the event loop's thread, whose CPU time it reads."""

    def __init__(
        self,
        now: Callable[[], float],
        tables: Callable[[], int],
        cpu_time: Callable[[], float] = time.thread_time,
    ) -> None:
        self._now, self._tables, self._cpu_time = now, tables, cpu_time
        self._readings: deque[tuple[float, float]] = deque()
        self._starts: deque[float] = deque()
        self._move_seconds = self._slow_until = 0.0

    def has_room(self, in_server: bool = True) -> bool:
        load = self._busy() + NEW_GAME * self._unsettled()
        is_full = load >= (FULL if in_server else FULL_FOR_STRANGERS)
        return not (is_full or self._now() < self._slow_until) or self._tables() < ALWAYS_ROOM

    def note_move(self, seconds: float) -> None:
        self._move_seconds += (seconds - self._move_seconds) / _MOVES_AVERAGED
        if self._move_seconds >= SLOW:
            self._slow_until = self._now() + WINDOW

    def note_start(self) -> None:
        self._starts.append(self._now())

    def _busy(self) -> float:
        """The share of a core that the loop has used of late."""
        now, spent, readings = self._now(), self._cpu_time(), self._readings
        if not readings or now >= readings[-1][0] + 1:
            readings.append((now, spent))
        while len(readings) > 1 and readings[1][0] <= now - WINDOW:
            readings.popleft()
        then, spent_then = readings[0]
        return (spent - spent_then) / max(now - then, WINDOW)

    def _unsettled(self) -> int:
        while self._starts and self._starts[0] < self._now() - SETTLING:
            self._starts.popleft()
        return len(self._starts)
