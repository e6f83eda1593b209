"""What the `yozure.games` entry point finds."""

from pathlib import Path

from bot.games.plugin import GamePlugin
from bot.games.tokyoline import RENDERER
from engine.games.tokyoline import TOKYOLINE

PLUGIN = GamePlugin(TOKYOLINE, RENDERER, Path(__file__).parent, order=3)
