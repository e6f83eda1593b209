"""The kinds of option that `/settings` takes."""

import discord
from discord import ChannelType, app_commands

from bot.i18n import zones


class ZoneName(app_commands.Transformer[discord.Client]):
    @property
    def max_value(self) -> int:
        return 100

    async def transform(self, interaction: discord.Interaction, value: str, /) -> str:
        return value

    async def autocomplete(
        self, interaction: discord.Interaction, value: int | float | str, /
    ) -> list[app_commands.Choice[int | float | str]]:
        names = zones.suggest(str(value), most=25)
        return [app_commands.Choice(name=name, value=name) for name in names]


class ChannelId(app_commands.Transformer[discord.Client]):
    """Threads and forum posts go by their channel, so they are not offered."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        return [ChannelType.text, ChannelType.news, ChannelType.voice, ChannelType.forum]

    async def transform(
        self, interaction: discord.Interaction, value: app_commands.AppCommandChannel, /
    ) -> int:
        return value.id


class TextChannelId(ChannelId):
    @property
    def channel_types(self) -> list[ChannelType]:
        return [ChannelType.text, ChannelType.news]
