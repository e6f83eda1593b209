"""The games on offer, in the order that players see them."""

from engine.game import AnyGame
from engine.plugins import installed_games

GAMES: dict[str, AnyGame] = {name: each.game for name, each in installed_games().plugins.items()}
