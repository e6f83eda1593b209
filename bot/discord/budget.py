"""Redraws for people who only watch a move: a busy bot merges them, and a quiet one does not."""

from math import inf

from bot.runtime.clock import Clock

REDRAWN_WITHIN = 5
"""Seconds after a table's last move by which all its messages are redrawn, budget or not."""
LONGEST = 15
"""The most seconds between two redraws of a message whose table never stands still."""


class Budget:
    """So many redraws a second, and as many at once. Unlike a rate limit, nobody queues for one."""

    def __init__(self, clock: Clock, rate: float, longest: float = LONGEST) -> None:
        self._now, self._interval = clock.now, 1 / rate
        self._spent_until, self.longest = -inf, longest

    @property
    def has_room(self) -> bool:
        return self._spent_until < self._now() + 1

    def spend(self) -> bool:
        if has_room := self.has_room:
            self._spent_until = max(self._spent_until, self._now()) + self._interval
        return has_room


class Delay:
    """How long one message waits before it shows a move."""

    def __init__(self, clock: Clock, budget: Budget) -> None:
        self._clock, self._budget = clock, budget
        self._moved_at, self._is_fleeting = -inf, False

    def note_move(self, is_fleeting: bool) -> bool:
        """Says whether it could be shown now. A fleeting one is left for the next to show."""
        self._moved_at, self._is_fleeting = self._clock.now(), is_fleeting
        return not is_fleeting and self._budget.has_room

    async def wait(self, written_at: float) -> None:
        if self._is_fleeting:
            written_at = self._moved_at
        elif self._budget.spend():
            return
        latest = written_at + self._budget.longest
        while (due := min(self._moved_at + REDRAWN_WITHIN, latest)) > self._clock.now():
            await self._clock.sleep_until(due)
