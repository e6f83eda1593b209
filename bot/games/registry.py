"""The installed games, with what the bot needs beyond their rules."""

from bot.games.plugin import GamePlugin
from engine.plugins import installed_games

PLUGINS: dict[str, GamePlugin] = installed_games().plugins
RENDERERS = {name: plugin.renderer for name, plugin in PLUGINS.items()}
LESSONS = {name: renderer.lesson for name, renderer in RENDERERS.items() if renderer.lesson}
