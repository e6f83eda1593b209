"""Speaking to one reader, who is "you"."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.games.renderer import Names
from bot.i18n import Translator


@dataclass(frozen=True)
class Wording:
    t: Translator
    names: Names
    reader: int | None

    def under(self, names: Names) -> "Wording":
        """With earlier names. Whoever had the reader's seat before them is not "you"."""
        is_same = self.reader is not None and names[self.reader] == self.names[self.reader]
        return Wording(self.t, names, self.reader if is_same else None)

    def name(self, seat: int) -> str:
        return self.t("yozure-you") if seat == self.reader else self.names[seat]

    def several(self, seats: Iterable[int]) -> str:
        """Names in a row, the reader's first."""
        ordered = sorted(seats, key=lambda seat: seat != self.reader)
        return self.t("yozure-comma").join(map(self.name, ordered))

    def about(self, seat: int, key: str, **arguments: str | int) -> str:
        """A message that has a `$name`, and may choose its grammar by `$who`."""
        who = "you" if seat == self.reader else "other"
        return self.t(key, name=self.name(seat), who=who, **arguments)
