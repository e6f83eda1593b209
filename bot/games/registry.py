"""The installed games, with what the bot needs beyond their rules."""

from bot.games.plugin import GamePlugin
from engine.plugins import ByGame, installed_games

PLUGINS: dict[str, GamePlugin] = installed_games().plugins
RENDERERS = ByGame({name: plugin.renderer for name, plugin in PLUGINS.items()})
LESSONS = ByGame({name: each.lesson for name, each in RENDERERS.items() if each.lesson})
