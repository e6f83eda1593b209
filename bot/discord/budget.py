"""Redraws for people who only watch a move: a busy bot merges them, and a quiet one does not."""

from math import inf

from bot.runtime.clock import Clock

REDRAWN_WITHIN = 5
"""Seconds after a table's last move by which all its messages are redrawn, budget or not."""
TABLE_LAG, HAND_LAG = 4, 15
"""The most seconds that a message waits with a move unshown, if its table never stands still."""


class Budget:
    """So many redraws a second, and as many at once. Unlike a rate limit, nobody queues for one."""

    def __init__(self, clock: Clock, rate: float, lag: float) -> None:
        self._now, self._interval = clock.now, 1 / rate
        self._spent_until, self.lag = -inf, lag

    @property
    def has_room(self) -> bool:
        return self._spent_until < self._now() + 1

    def spend(self) -> None:
        """Redraws that could wait no longer count too, but leave no lasting debt."""
        now = self._now()
        self._spent_until = min(max(self._spent_until, now) + self._interval, now + 2)


class Delay:
    """How long one message waits before it shows a move."""

    def __init__(self, clock: Clock, budget: Budget) -> None:
        self._clock, self._budget = clock, budget
        self._moved_at = self._behind_since = -inf
        self._is_fleeting = False

    def note_move(self, is_fleeting: bool, written_at: float) -> bool:
        """Says whether it could be shown now. A fleeting one is left for the next to show."""
        self._moved_at, self._is_fleeting = self._clock.now(), is_fleeting
        if self._behind_since <= written_at:
            self._behind_since = self._moved_at
        return not is_fleeting and self._budget.has_room

    async def wait(self) -> None:
        if self._is_fleeting or not self._budget.has_room:
            latest = self._behind_since + self._budget.lag
            while (due := min(self._moved_at + REDRAWN_WITHIN, latest)) > self._clock.now():
                await self._clock.sleep_until(due)
        self._budget.spend()
