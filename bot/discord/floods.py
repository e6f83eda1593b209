"""Keeps one person's flood of commands and presses from costing anyone else theirs."""

from collections import OrderedDict
from dataclasses import dataclass
from enum import Enum, auto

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
        self._senders: OrderedDict[int, _Sender] = OrderedDict()

    def judge(self, user_id: int) -> Verdict:
        """Count one command or press."""
        now, senders = self._now(), self._senders
        while senders and next(iter(senders.values())).clear_at < now:
            senders.popitem(last=False)
        sender = senders.setdefault(user_id, _Sender(now))
        senders.move_to_end(user_id)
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
