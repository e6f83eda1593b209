"""The games on offer, in the order that players see them."""

from engine.game import AnyGame
from engine.plugins import ByGame, installed_games

GAMES = ByGame[AnyGame]({name: each.game for name, each in installed_games().plugins.items()})
