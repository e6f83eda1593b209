"""The sentences with which a coach sets its move beside another. Every game's hints use them."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.i18n import Translator
from engine.cpu.coach import Advice

CLEAR = 0.1
"""A smaller difference between two chances may be sampling noise."""
CLEAR_POINTS, CLEAR_VALUE = 0.15, 0.02


@dataclass(frozen=True)
class Comparison:
    game: str
    ours: Advice
    theirs: Advice
    instead: str
    """The other move, as a phrase such as "with 🏮3"."""
    t: Translator

    def say(self, key: str, **arguments: str | int) -> str:
        return self.t(f"why-{self.game}-{key}", **arguments)

    def gap(self, mark: str) -> float:
        return self.ours.odds.get(mark, 0) - self.theirs.odds.get(mark, 0)

    def clearest(self, worths: Mapping[str, float]) -> str | None:
        """The chance that speaks most for our move, if any does. A bad mark's worth is negative."""
        gains = {m: self.gap(m) * worth for m, worth in worths.items() if abs(self.gap(m)) >= CLEAR}
        mark = max(gains, key=gains.__getitem__, default=None)
        return self.chances(mark) if mark and gains[mark] > 0 else None

    def chances(self, mark: str, key: str | None = None) -> str:
        ours, theirs = (percent(advice.odds.get(mark, 0)) for advice in (self.ours, self.theirs))
        return self._figures(self.say(key or mark), f"{ours}%", f"{theirs}%")

    def points(self, key: str, sign: int = 1) -> str | None:
        """The points to come, if ours are clearly better. `sign` is -1 to show penalties."""
        if self.ours.points - self.theirs.points < CLEAR_POINTS:
            return None
        ours, theirs = (f"{sign * advice.points:z.1f}" for advice in (self.ours, self.theirs))
        return self._figures(self.say(key), ours, theirs)

    def outlook(self) -> str:
        """For when nothing in the cards tells the two apart."""
        if self.ours.value - self.theirs.value < CLEAR_VALUE:
            return self.t("why-close", instead=self.instead)
        ours, theirs = f"{self.ours.value:.0%}", f"{self.theirs.value:.0%}"
        return self._figures(self.say("outlook"), ours, theirs)

    def _figures(self, what: str, ours: str, theirs: str) -> str:
        return self.t("why-figures", what=what, ours=ours, theirs=theirs, instead=self.instead)


def unrivalled(game: str, choices: int, advice: Advice, t: Translator) -> str:
    """For advice with no other move beside it."""
    if choices == 1:
        return t("why-only")
    return t("why-alone", what=t(f"why-{game}-outlook"), percent=percent(advice.value))


def percent(chance: float) -> int:
    """To the nearest 5, since it comes from samples."""
    return 5 * round(chance * 20)
