"""What the cogs are handed, and what they declare."""

import inspect
from dataclasses import fields

from bot.app.client import Yozure
from bot.features.services import Services
from bot.games.plugin import COMMANDS
from cogs.base import Cog
from engine.registry import GAMES


async def test_a_cog_gets_only_what_it_uses_and_no_game_can_take_a_commands_name(club):
    cogs = [type(cog) for cog in club.bot.cogs.values() if isinstance(cog, Cog)]
    handed = [(cog, field) for cog in cogs for field in fields(cog)]
    assert handed and not {field.type for _, field in handed} & {Yozure, Services}
    sources = {cog: inspect.getsource(inspect.getmodule(cog)) for cog in cogs}
    assert [
        (cog, each.name) for cog, each in handed if f"self.{each.name}" not in sources[cog]
    ] == []
    assert {command.name for command in club.bot.tree.get_commands()} == {*COMMANDS, *GAMES}
