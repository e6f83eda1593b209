"""`/settings` for a server."""

import logging
from collections.abc import Callable

import discord
from msgspec.structs import replace

from bot.app.client import Yozure
from bot.discord.permissions import missing_for_threads, spell
from bot.discord.reply import Reply
from bot.features.daily.feature import DailyFeature
from bot.features.daily.mornings import HOUR_OF_POST
from bot.features.settings.options import ChannelId, TextChannelId, ZoneName
from bot.features.settings.screens import MOST_CHANNELS, settings_screen, zone_note
from bot.i18n import LANGUAGES, zones
from bot.i18n.refusal import Refusal
from bot.ui.names import safe
from cogs.access import require_moderator
from cogs.base import Cog, Param
from data.db.database import StoreError
from data.preferences import ServerSettings

log = logging.getLogger(__name__)

HOSTS = "host"


class Settings(Cog):
    def __init__(self, bot: Yozure, daily: DailyFeature) -> None:
        super().__init__(bot)
        self._daily, self._mornings = daily.deals, daily.mornings

    async def cog_load(self) -> None:
        languages = {HOSTS: "settings-language-host"} | {c: f"language-{c}" for c in LANGUAGES}
        self.command(
            "settings",
            self.settings,
            Param("language", "settings-param-language", choices=languages),
            Param("time_zone", "settings-param-time-zone", ZoneName),
            Param("add_channel", "settings-param-channel", ChannelId),
            Param("threads", "settings-param-threads", bool),
            Param("morning_post", "settings-param-morning", TextChannelId),
            moderators=True,
        )
        self.on_press(disallow=self.disallow, anywhere=self.anywhere, nomorning=self.stop_morning)

    async def settings(
        self,
        reply: Reply,
        language: str | None = None,
        time_zone: str | None = None,
        add_channel: int | None = None,
        threads: bool | None = None,
        morning_post: int | None = None,
    ) -> None:
        def change(server: ServerSettings) -> ServerSettings:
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

        if morning_post:
            _require_writable(reply, morning_post)
        before = await self.services.preferences.of_server(reply.scope_id)
        server = await self.services.preferences.change_server(reply.scope_id, change)
        if morning_post:
            await self._mornings.start(
                reply.scope_id, morning_post, reply.t.language, server.time_zone
            )
        note = ""
        if server.time_zone != before.time_zone:
            note = zone_note(await self._daily.follows_zone_from(reply.scope_id), reply.t)
        await self._show(reply, server, note)

    async def stop_morning(self, reply: Reply) -> None:
        require_moderator(reply)
        await self._mornings.store.stop(reply.scope_id)
        await self._show(reply, await self.services.preferences.of_server(reply.scope_id))

    async def disallow(self, reply: Reply, channel_id: str) -> None:
        await self._keep_channels(reply, lambda each: each != int(channel_id))

    async def anywhere(self, reply: Reply) -> None:
        await self._keep_channels(reply, lambda _: False)

    async def _keep_channels(self, reply: Reply, test: Callable[[int], bool]) -> None:
        require_moderator(reply)
        server = await self.services.preferences.change_server(reply.scope_id, _keeping(test))
        await self._show(reply, server)

    async def _show(self, reply: Reply, server: ServerSettings, note: str = "") -> None:
        guild, now = reply.interaction.guild, self.services.clock.now()
        channel_id = await self._mornings.store.channel(reply.scope_id)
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
        for guild in self.bot.guilds:
            if guild.shard_id == shard_id:
                await self.forget_deleted_channels(guild)

    @Cog.listener("on_guild_available")
    @Cog.listener("on_guild_join")
    async def forget_deleted_channels(self, guild: discord.Guild) -> None:
        """Once the last allowed channel is gone, tables may open anywhere again."""
        if guild.unavailable:
            return
        try:
            await self.services.preferences.change_server(guild.id, _keeping(guild.get_channel))
        except StoreError as error:
            log.warning("Server %d may still list a deleted channel: %s", guild.id, error)


def _require_writable(reply: Reply, channel_id: int) -> None:
    guild = reply.interaction.guild
    channel = guild and guild.get_channel(channel_id)
    held = channel.permissions_for(channel.guild.me) if channel else discord.Permissions.none()
    if missing := [name for name in ("view_channel", "send_messages") if not getattr(held, name)]:
        names = spell(missing, reply.t)
        raise Refusal("settings-morning-barred", channel=f"<#{channel_id}>", names=names)


def _keeping(test: Callable[[int], object]) -> Callable[[ServerSettings], ServerSettings]:
    return lambda server: replace(server, channels=tuple(filter(test, server.channels)))


def _zone(typed: str) -> str:
    if zone := zones.find(typed):
        return zone
    examples = " ".join(f"`{name}`" for name in zones.suggest(typed, most=3))
    key = "settings-vague-zone" if zones.keeping(typed) else "settings-unknown-zone"
    raise Refusal(key, typed=safe(typed, 40), examples=examples)


async def setup(bot: Yozure) -> None:
    await bot.add_cog(Settings(bot, bot.features.daily))
