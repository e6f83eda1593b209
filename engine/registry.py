"""The games on offer, in the order that players see them."""

from engine.game import AnyGame

_ALL: tuple[AnyGame, ...] = ()

GAMES = {game.name: game for game in _ALL}
