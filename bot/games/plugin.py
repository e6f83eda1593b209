"""A game, as a package offers it through the `yozure.games` entry point."""

from dataclasses import dataclass
from pathlib import Path

from bot.games.renderer import AnyRenderer
from engine.game import AnyGame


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

    def check(self) -> None:
        """Raise `ValueError` with what keeps the game from being offered."""
