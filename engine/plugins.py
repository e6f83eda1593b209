"""Finding the installed games. One that is broken is left out."""

from functools import cache
from importlib.metadata import entry_points
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")

MOST_GAMES = 9
"""As many as one message has room to offer."""


class NotInstalled(KeyError):
    """Something stored, or an old button, names a game that is not installed."""


class ByGame(dict[str, T]):
    def __missing__(self, name: str) -> T:
        raise NotInstalled(name)


class Installed(NamedTuple):
    plugins: dict[str, Any]
    """Each `GamePlugin` by its game's name, in the order that players see them."""
    broken: list[str]
    """A sentence for each one that was left out."""


@cache
def installed_games() -> Installed:
    """Not to be called while a game's own modules are being imported."""
    plugins: dict[str, Any] = {}
    broken = []
    # Ours come first, so that no other package can take their names.
    points = entry_points(group="yozure.games")
    for point in sorted(points, key=lambda p: (not p.dist or p.dist.name != "yozure", p.value)):
        try:
            plugin = point.load()
            if not hasattr(plugin, "prepare"):
                raise TypeError("the entry point must name a GamePlugin")
            if plugin.game.name in plugins:
                raise ValueError(f"another game is called {plugin.game.name}")
            if len(plugins) == MOST_GAMES:
                raise ValueError(f"one bot offers at most {MOST_GAMES} games")
            plugin.prepare()
            plugins[plugin.game.name] = plugin
        except Exception as error:
            why = f"{type(error).__name__}: {error}"
            broken.append(f"The game {point.name} ({point.value}) is left out. {why}")
    if not plugins:
        raise ImportError(" ".join(["No game was found: install Yozure again with pip.", *broken]))
    return Installed(dict(sorted(plugins.items(), key=lambda p: (p[1].order, p[0]))), broken)
