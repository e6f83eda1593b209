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
