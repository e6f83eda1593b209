"""What the `yozure.games` entry point finds."""

from pathlib import Path

from bot.games.koira import RENDERER
from bot.games.plugin import GamePlugin
from engine.games.koira import KOIRA

PLUGIN = GamePlugin(KOIRA, RENDERER, Path(__file__).parent, order=2)
