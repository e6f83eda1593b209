"""`/settings` for a server."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.discord.permissions import missing_for_threads, spell
from bot.discord.reply import Reply
from bot.features.daily.deals import Daily
from bot.features.daily.mornings import HOUR_OF_POST, Mornings
from bot.features.settings import options
from bot.features.settings.screens import settings_screen, zone_note
from bot.i18n.sources import LANGUAGES
from bot.runtime.clock import Clock
from bot.tables.access import require_moderator
from cogs.base import Buttons, Cog, Command, Declarations, Param
from data.db.connection import StoreError
from data.preferences import PreferenceStore, ServerSettings

log = logging.getLogger(__name__)

_LANGUAGES = {options.HOSTS: "settings-language-host"} | {c: f"language-{c}" for c in LANGUAGES}
_ZONE = app_commands.Range[str, None, 100]
PARAMS = (
    Param("language", "settings-param-language", choices=_LANGUAGES),
    Param("time_zone", "settings-param-time-zone", _ZONE, autocomplete=options.zone_choices),
    Param("add_channel", "settings-param-channel", options.ChannelId),
    Param("threads", "settings-param-threads", bool),
    Param("morning_post", "settings-param-morning", options.TextChannelId),
)


class Settings(Cog):
    client: discord.Client
    preferences: PreferenceStore
    clock: Clock
    daily: Daily
    mornings: Mornings

    def declare(self) -> Declarations:
        yield Command("settings", self.settings, PARAMS, moderators=True)
        yield Buttons(disallow=self.disallow, anywhere=self.anywhere, nomorning=self.stop_morning)

    async def settings(self, reply: Reply, morning_post: int | None = None, **chosen: Any) -> None:
        if morning_post:
            options.require_writable(reply, morning_post)
        before = await self.preferences.of_server(reply.scope_id)
        change = partial(options.changed, **chosen)
        server = await self.preferences.change_server(reply.scope_id, change)
        if morning_post:
            await self.mornings.start(
                reply.scope_id, morning_post, reply.t.language, server.time_zone
            )
        note = ""
        if server.time_zone != before.time_zone:
            note = zone_note(await self.daily.follows_zone_from(reply.scope_id), reply.t)
        await self._show(reply, server, note)

    async def stop_morning(self, reply: Reply) -> None:
        require_moderator(reply)
        await self.mornings.store.stop(reply.scope_id)
        await self._show(reply, await self.preferences.of_server(reply.scope_id))

    async def disallow(self, reply: Reply, channel_id: str) -> None:
        await self._keep_channels(reply, lambda each: each != int(channel_id))

    async def anywhere(self, reply: Reply) -> None:
        await self._keep_channels(reply, lambda _: False)

    async def _keep_channels(self, reply: Reply, test: Callable[[int], bool]) -> None:
        require_moderator(reply)
        server = await self.preferences.change_server(reply.scope_id, options.keeping(test))
        await self._show(reply, server)

    async def _show(self, reply: Reply, server: ServerSettings, note: str = "") -> None:
        guild, now = reply.interaction.guild, self.clock.now()
        channel_id = await self.mornings.store.channel(reply.scope_id)
        morning = (channel_id, HOUR_OF_POST) if channel_id else None
        names = {channel.id: channel.name for channel in guild.channels} if guild else {}
        here = guild.get_channel(reply.channel_id) if guild else None
        lacking = spell(missing_for_threads(here), reply.t) if here else ""
        await reply.show(settings_screen(server, names, now, reply.t, lacking, morning, note))

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.forget_deleted_channels(channel.guild)

    @Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        for guild in self.client.guilds:
            if guild.shard_id == shard_id:
                await self.forget_deleted_channels(guild)

    @Cog.listener("on_guild_available")
    @Cog.listener("on_guild_join")
    async def forget_deleted_channels(self, guild: discord.Guild) -> None:
        """Once the last allowed channel is gone, tables may open anywhere again."""
        if guild.unavailable:
            return
        try:
            await self.preferences.change_server(guild.id, options.keeping(guild.get_channel))
        except StoreError as error:
            log.warning("Server %d may still list a deleted channel: %s", guild.id, error)
