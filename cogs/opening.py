"""`/<game> start`, and every other way to open a table."""

from functools import partial

from discord import app_commands

from bot.games.registry import LESSONS
from bot.i18n.sources import LANGUAGES
from bot.tables.opening import Opener
from bot.tables.table import Pace
from cogs.base import Buttons, Cog, Command, Declarations, GameButtons, Param
from engine.cpu.levels import levels_for
from engine.game import AnyGame
from engine.options import Option
from engine.registry import GAMES


def _start_params(game: AnyGame) -> list[Param]:
    least, most = game.seats[0], game.seats[-1]
    limits = {"least": least, "most": most, "usual": game.default_seats}
    return [
        Param("players", "param-players", _range(least, most), arguments=limits),
        Param("cpu", "param-cpu", choices={level: f"level-{level}" for level in levels_for(game)}),
        Param("pace", "param-pace", choices={pace: f"pace-{pace}" for pace in Pace}),
        Param("language", "param-language", choices={c: f"language-{c}" for c in LANGUAGES}),
        Param("hints", "param-hints", bool),
        *(_option_param(game, option) for option in game.options),
    ]


def _option_param(game: AnyGame, option: Option) -> Param:
    key = f"{game.name}-option-{option.name}"
    if isinstance(option.default, bool):
        return Param(option.name, f"{key}-about", bool)
    if isinstance(option.default, int):
        numbers = [int(value) for value in option.values]
        return Param(option.name, f"{key}-about", _range(min(numbers), max(numbers)))
    return Param(option.name, f"{key}-about", choices={str(v): f"{key}-{v}" for v in option.values})


def _range(least: int, most: int) -> object:
    return app_commands.Range.__class_getitem__((int, least, most))  # type: ignore[attr-defined]


class Opening(Cog):
    opener: Opener

    def declare(self) -> Declarations:
        opener = self.opener
        for name, game in GAMES.items():
            yield Command("start", opener.open, _start_params(game), name)
            if name in LESSONS:
                yield Command("tutorial", opener.tutorial, game=name)
        yield Buttons(play=opener.play, real=partial(opener.play, hints=True))
        yield Buttons(reopen=opener.reopen, tutorial=opener.tutorial)
        yield GameButtons(rematch=opener.rematch)
