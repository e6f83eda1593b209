"""The Discord client. It holds the services, and loads the cogs by name."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any

import discord
import yarl
from discord import app_commands
from discord.ext import commands
from discord.gateway import DiscordWebSocket

from bot import registration
from bot.clock import Clock
from bot.services import Services
from bot.settings import Settings
from data.database import Database
from engine.registry import GAMES

COGS = (
    "presses",
    "upkeep",
    "lobby",
    "hand",
    "guide",
    "preferences",
    "moderation",
    "standings",
    "history",
    "daily",
    "settings",
    "export",
    "privacy",
    "departures",
)


class Yozure(commands.AutoShardedBot):
    def __init__(
        self, settings: Settings, database: Database, clock: Clock | None = None, **options: Any
    ) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            guild_ready_timeout=0.5,
            **options,
        )
        self.settings = settings
        clock = clock or Clock(lambda: discord.utils.utcnow().timestamp())
        self.services = Services(self, settings, database, clock)
        self.routes: dict[str, Callable[..., Awaitable[None]]] = {}
        """What each action of a button does. Cogs fill it."""
        self.groups = {
            name: app_commands.Group(name=name, description=registration.localised(f"{name}-blurb"))
            for name in GAMES
        }
        """Each game's command, to which cogs add subcommands."""

    async def load_cogs(self) -> None:
        for name in COGS:
            await self.load_extension(f"cogs.{name}")
        for group in self.groups.values():
            self.tree.add_command(group)

    async def setup_hook(self) -> None:
        await self.load_cogs()
        await registration.register(self.tree, self.services.database)

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        if self.settings.gateway_url:
            gateway = yarl.URL(self.settings.gateway_url)
        # A shard that starts afresh dials the default, whatever it was launched with.
        DiscordWebSocket.DEFAULT_GATEWAY = gateway
        await super().launch_shard(gateway, shard_id, initial=initial)

    async def close(self) -> None:
        # First, so that the last messages can go out.
        await self.services.shut_down()
        await super().close()

    async def on_message(self, message: discord.Message) -> None:
        """There are no prefix commands to look for."""


@asynccontextmanager
async def open_bot(settings: Settings, **options: Any) -> AsyncIterator[Yozure]:
    """The bot with its database open, not yet connected."""
    async with Database.open(settings.database) as database:
        bot = Yozure(settings, database, **options)
        try:
            yield bot
        finally:
            for name in list(bot.cogs):
                await bot.remove_cog(name)
            await bot.services.shut_down()
