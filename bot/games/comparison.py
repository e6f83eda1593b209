"""The sentences with which a coach sets its move beside another. Every game's hints use them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bot.i18n import Translator
from engine.cpu.coach import Advice
from engine.cpu.evidence import POINTS, VALUE


class Reason(NamedTuple):
    text: str
    figure: str = ""
    """The measured figure that it rests on. None does if the rules alone make it true."""


@dataclass(frozen=True)
class Comparison:
    game: str
    ours: Advice
    theirs: Advice
    instead: str
    """The other move, as a phrase such as "with 🏮3"."""
    t: Translator

    def say(self, figure: str, key: str, **arguments: str | int) -> Reason:
        return Reason(self.t(f"why-{self.game}-{key}", **arguments), figure)

    def gap(self, mark: str) -> float:
        return self.ours.odds.get(mark, 0) - self.theirs.odds.get(mark, 0)

    def cause(self, aims: Mapping[str, int]) -> str | None:
        """Which of these marks separates the two moves, if any does.

        An aim is 1 for what a player wants more often, and -1 for what they want less often.
        """
        return next((m for m in self.ours.causes if self.gap(m) * aims.get(m, 0) > 0), None)

    def chances(self, mark: str, key: str | None = None) -> Reason:
        ours, theirs = (percent(advice.odds.get(mark, 0)) for advice in (self.ours, self.theirs))
        return self._figures(mark, key or mark, f"{ours}%", f"{theirs}%")

    def points(self, key: str, sign: int = 1) -> Reason | None:
        """The points to come, if they separate the two. `sign` is -1 to show penalties."""
        if POINTS not in self.ours.causes or self.ours.points < self.theirs.points:
            return None
        ours, theirs = (f"{sign * advice.points:z.1f}" for advice in (self.ours, self.theirs))
        return self._figures(POINTS, key, ours, theirs)

    def outlook(self) -> Reason:
        """The plain chances, for when no one thing accounts for them."""
        ours, theirs = f"{self.ours.value:.0%}", f"{self.theirs.value:.0%}"
        if not self.ours.is_close:
            return self._figures(VALUE, "outlook", ours, theirs)
        what = self.t(f"why-{self.game}-outlook")
        return Reason(self.t("why-close", what=what, ours=ours, instead=self.instead), VALUE)

    def _figures(self, figure: str, key: str, ours: str, theirs: str) -> Reason:
        what = self.t(f"why-{self.game}-{key}")
        text = self.t("why-figures", what=what, ours=ours, theirs=theirs, instead=self.instead)
        return Reason(text, figure)


def percent(chance: float) -> int:
    """To the nearest 5, since it comes from samples; but what is rare is not called impossible."""
    return 5 * round(chance * 20) if 0.05 < chance < 0.95 else round(chance * 100)
