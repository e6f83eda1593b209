"""Keeps one person's flood of commands and presses from costing anyone else theirs."""

from dataclasses import dataclass
from enum import Enum, auto
from math import inf

from cachetools import TTLCache

from bot.runtime.clock import Clock

BURST, RATE = 60, 5
"""Anyone may send so many at once, and then so many a second."""
TAPS_A_MOVE = 6
WARN_EVERY = 10


class Verdict(Enum):
    SERVE = auto()
    WARN = auto()
    DROP = auto()
    """Even a refusal costs a request."""


@dataclass
class _Sender:
    clear_at: float
    """When all that they have sent will have been forgotten."""
    quiet_until: float = 0


class Floods:
    def __init__(self, clock: Clock) -> None:
        self._now = clock.now
        self._senders = TTLCache[int, _Sender](inf, (BURST + 1) / RATE, clock.now)

    def judge(self, user_id: int) -> Verdict:
        """Count one command or press."""
        now = self._now()
        sender = self._senders.get(user_id)
        if sender is None or sender.clear_at < now:
            sender = _Sender(now)
        self._senders[user_id] = sender
        if sender.clear_at - now < BURST / RATE:
            sender.clear_at = max(sender.clear_at, now) + 1 / RATE
            return Verdict.SERVE
        if now < sender.quiet_until:
            return Verdict.DROP
        sender.quiet_until = now + WARN_EVERY
        return Verdict.WARN

    def moved(self, user_id: int) -> None:
        """Play is no flood, however fast: the game sets its pace."""
        if sender := self._senders.get(user_id):
            sender.clear_at -= TAPS_A_MOVE / RATE
