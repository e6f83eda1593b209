"""The command's option for house rules, which offers those of the game that has been chosen."""

import discord
from discord import app_commands

from bot.features.events import house_rules
from bot.i18n import language_of, translator
from engine.registry import GAMES

MOST_CHOICES = 25


async def rule_choices(
    interaction: discord.Interaction, typed: str
) -> list[app_commands.Choice[str]]:
    game, t = interaction.namespace.game, translator(language_of(interaction.locale.value))
    offers = house_rules.suggest(game, typed, t) if game in GAMES else []
    return [app_commands.Choice(name=each, value=each) for each in offers[:MOST_CHOICES]]
