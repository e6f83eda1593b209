"""The bot. It holds the services and the features, and loads the cogs."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import discord
from discord import app_commands

from bot.app import application, registration
from bot.app.features import Features
from bot.app.jobs import Jobs, attempt
from bot.app.settings import Settings
from bot.discord.client import Client
from bot.discord.probe import ConnectionProbe
from bot.discord.reply import scope_of
from bot.features.services import Services
from bot.runtime.clock import Clock, DiscordClock
from data.db.connection import StoreError
from data.db.database import Database
from data.db.rewriting import rewrite_if_due
from data.db.shards import Shards


class Yozure(Client):
    def __init__(
        self, settings: Settings, database: Database, clock: Clock | None = None, **options: Any
    ) -> None:
        if settings.shard_count:
            shards = settings.share
            options |= {"shard_count": shards.total, "shard_ids": list(shards.ids)}
        super().__init__(
            database,
            settings.gateway_url,
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            guild_ready_timeout=0.5,
            **options,
        )
        self.settings = settings
        clock = clock or DiscordClock(lambda: discord.utils.utcnow().timestamp())
        self.services = Services(
            self, database, clock, lambda: self.features.all, settings.cpu_pause, settings.pictures
        )
        self.features: Features = Features(self, settings, self.services)
        self.jobs = Jobs(self.services, settings)
        self._probe = ConnectionProbe(self, clock, self.trace)

    async def load_cogs(self) -> None:
        await self.load_extension("cogs.wiring")

    async def setup_hook(self) -> None:
        await application.claim(self, self.services.database)
        await self.load_cogs()
        await self.features.privacy.eraser.erase_again()
        await attempt("Erasing people", self.features.privacy.eraser.catch_up())
        self.jobs.start(has_servers=False)
        if 0 in self.services.database.shards.ids:
            await registration.register(self.tree, self.services.database)

    def shard_launched(self, shard_id: int) -> None:
        self.services.uptime.watch(self.shard(shard_id), self._probe)

    def shard(self, shard_id: int) -> Shards:
        return Shards(self.shard_count, (shard_id,))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        made_at = interaction.created_at.timestamp()
        self.services.clock.correct(earliest=made_at)
        self.services.uptime.heard_from(scope_of(interaction), made_at)

    async def close(self) -> None:
        # First, so that the last messages can go out.
        await self.shut_down()
        await super().close()

    async def shut_down(self) -> None:
        await self.jobs.stop()
        await self.services.shut_down()

    async def on_message(self, message: discord.Message) -> None:
        """There are no prefix commands to look for."""


@asynccontextmanager
async def open_bot(settings: Settings, **options: Any) -> AsyncIterator[Yozure]:
    """The bot with its database open, not yet connected."""
    async with Database.open(settings.location, settings.share) as database:
        bot = Yozure(settings, database, **options)
        try:
            yield bot
        finally:
            for name in list(bot.cogs):
                await bot.remove_cog(name)
            await bot.shut_down()
        # If it fails, it is still due at the next start.
        with suppress(StoreError):
            await rewrite_if_due(database)
