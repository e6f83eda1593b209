"""The options that `/settings` takes, and what they change."""

from collections.abc import Callable

import discord
from discord import ChannelType, app_commands
from msgspec.structs import replace

from bot.discord.permissions import spell
from bot.discord.reply import Reply
from bot.features.settings.screens import MOST_CHANNELS
from bot.i18n import zones
from bot.i18n.refusal import Refusal
from bot.ui.names import safe
from data.preferences import ServerSettings

HOSTS = "host"


async def zone_choices(
    interaction: discord.Interaction, typed: str
) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=name, value=name) for name in zones.suggest(typed, most=25)]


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


def changed(
    server: ServerSettings,
    language: str | None = None,
    time_zone: str | None = None,
    add_channel: int | None = None,
    threads: bool | None = None,
) -> ServerSettings:
    if language is not None:
        server = replace(server, language=None if language == HOSTS else language)
    if time_zone is not None:
        server = replace(server, time_zone=_zone(time_zone))
    if add_channel is not None and add_channel not in server.channels:
        if len(server.channels) >= MOST_CHANNELS:
            raise Refusal("settings-too-many-channels", limit=MOST_CHANNELS)
        server = replace(server, channels=(*server.channels, add_channel))
    if threads is not None:
        server = replace(server, threads=threads)
    return server


def require_writable(reply: Reply, channel_id: int) -> None:
    guild = reply.interaction.guild
    channel = guild and guild.get_channel(channel_id)
    held = channel.permissions_for(channel.guild.me) if channel else discord.Permissions.none()
    if missing := [name for name in ("view_channel", "send_messages") if not getattr(held, name)]:
        names = spell(missing, reply.t)
        raise Refusal("settings-morning-barred", channel=f"<#{channel_id}>", names=names)


def keeping(test: Callable[[int], object]) -> Callable[[ServerSettings], ServerSettings]:
    return lambda server: replace(server, channels=tuple(filter(test, server.channels)))


def _zone(typed: str) -> str:
    if zone := zones.find(typed):
        return zone
    examples = " ".join(f"`{name}`" for name in zones.suggest(typed, most=3))
    key = "settings-vague-zone" if zones.keeping(typed) else "settings-unknown-zone"
    raise Refusal(key, typed=safe(typed, 40), examples=examples)
