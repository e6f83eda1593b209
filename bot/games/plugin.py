"""A game, as a package offers it through the `yozure.games` entry point."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from fluent.syntax import ast, parse

from bot.games.renderer import AnyRenderer
from bot.i18n import add_locales
from engine.game import AnyGame, State, Strategy
from engine.lesson import LEARNER

COMMANDS = {
    *("event", "export", "hand", "help", "leaderboard", "lobbies"),
    *("preferences", "privacy", "settings", "tables", "void"),
}
START_OPTIONS = {"players", "cpu", "pace", "language", "hints", "name", "reply", "interaction"}
"""What `/GAME start` and its handler take besides the game's own options."""


@dataclass(frozen=True)
class GamePlugin:
    game: AnyGame
    renderer: AnyRenderer
    folder: Path
    """It holds `locales/en.ftl`, and may hold other languages and `cpu_ratings.jsonl`."""
    order: int = 100
    """Games are listed by this, and then by name."""

    @property
    def locales(self) -> Path:
        return self.folder / "locales"

    @property
    def cpu_ratings(self) -> Path:
        return self.folder / "cpu_ratings.jsonl"

    def prepare(self) -> None:
        """Take in its strings, or raise `ValueError` with why it cannot be offered."""
        game, english = self.game, self.locales / "en.ftl"
        _check_name(game.name, COMMANDS)
        for option in game.options:
            _check_name(option.name, START_OPTIONS)
        _check_members("state", game.state_type, State)
        _check_members("strategy", game.strategy, Strategy)
        game.check(game.default_seats, {})
        for file in self.locales.glob("*.ftl"):
            file.read_text(encoding="utf-8")  # Or it would break its language for every game.
        text = english.read_text(encoding="utf-8-sig") if english.is_file() else ""
        entries = parse(text, with_spans=False).body
        present = {entry.id.name for entry in entries if isinstance(entry, ast.Message)}
        keys = (f"{game.name}-{key}" for key in dict.fromkeys(self._keys()))
        if missing := [key for key in keys if key not in present]:
            raise ValueError(f"{english} lacks {', '.join(missing)}")
        add_locales(self.locales)

    def _keys(self) -> Iterator[str]:
        """The messages that the bot itself asks for, each after the game's name."""
        game = self.game
        yield from ("name", "blurb")
        yield from (f"refused-{reason}" for reason in game.reasons)
        yield from (f"figure-{figure}" for figure in game.figures)
        for option in game.options:
            key = f"option-{option.name}"
            yield from (key, f"{key}-about")
            yield from (f"{key}-{value}" for value in option.values if isinstance(value, str))
        if not game.has_winner:
            yield from ("result-loser", "result-you-lost")
            yield from ("daily-aim", "daily-legend", "daily-faults") if game.daily else ()
        if lesson := self.renderer.lesson:
            yield from (f"lesson-{step.topic}" for step in lesson.moves if step.seat == LEARNER)
            yield "lesson-end"


def _check_members(part: str, supplied: object, protocol: type) -> None:
    wanted = (name for name in vars(protocol) if not name.startswith("_"))
    if missing := [name for name in wanted if not hasattr(supplied, name)]:
        raise ValueError(f"its {part} lacks {', '.join(missing)}")


def _check_name(name: str, taken: Collection[str]) -> None:
    if name in taken:
        raise ValueError(f"the name {name!r} is taken")
    if not re.fullmatch("[a-z][a-z0-9_]{0,19}", name):
        raise ValueError(f"the name {name!r} must be up to 20 of a-z, 0-9 and _, a letter first")
