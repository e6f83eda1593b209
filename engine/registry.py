"""The games on offer, in the order that players see them."""

from engine.game import AnyGame
from engine.games.koira import KOIRA
from engine.games.tokyoline import TOKYOLINE
from engine.games.yozure import YOZURE

_ALL: tuple[AnyGame, ...] = (
    YOZURE,
    KOIRA,
    TOKYOLINE,
)

GAMES = {game.name: game for game in _ALL}
