"""What the `yozure.games` entry point finds."""

from pathlib import Path

from bot.games.plugin import GamePlugin
from bot.games.yozure import RENDERER
from engine.games.yozure import YOZURE

PLUGIN = GamePlugin(YOZURE, RENDERER, Path(__file__).parent, order=1)
