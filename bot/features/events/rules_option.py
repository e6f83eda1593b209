"""The command's option for house rules, which offers those of the game that has been chosen."""

import discord
from discord import app_commands

from bot.features.events import house_rules
from bot.i18n import language_of, translator
from engine.registry import GAMES

MOST_CHOICES = 25


class HouseRules(app_commands.Transformer[discord.Client]):
    @property
    def max_value(self) -> int:
        return 400

    async def transform(self, interaction: discord.Interaction, value: str, /) -> str:
        return value

    async def autocomplete(
        self, interaction: discord.Interaction, value: int | float | str, /
    ) -> list[app_commands.Choice[int | float | str]]:
        game, t = interaction.namespace.game, translator(language_of(interaction.locale.value))
        offers = house_rules.suggest(game, str(value), t) if game in GAMES else []
        return [app_commands.Choice(name=each, value=each) for each in offers[:MOST_CHOICES]]
