"""When to try a channel again after Discord has refused us there."""

from bot.runtime.clock import MINUTE

PAUSES = (10, 30, MINUTE, 3 * MINUTE, 7 * MINUTE, 15 * MINUTE)


class Denial:
    """Each refusal counts towards a ban, so the pauses between tries grow."""

    def __init__(self) -> None:
        self.count = 0
        self.until = 0.0

    def note(self, now: float) -> None:
        self.until = now + PAUSES[min(self.count, len(PAUSES) - 1)]
        self.count += 1

    @property
    def is_lasting(self) -> bool:
        return self.count >= len(PAUSES)
