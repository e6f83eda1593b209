"""The Discord client. It holds the services and the features, and loads the cogs by name."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

import aiohttp
import discord
import yarl
from discord import app_commands
from discord.ext import commands
from discord.gateway import DiscordWebSocket, ReconnectWebSocket

from bot.app import application
from bot.app.features import Features
from bot.app.jobs import Jobs, attempt
from bot.app.settings import Settings
from bot.discord import registration
from bot.discord.limits import Cooldowns
from bot.discord.logins import Logins
from bot.discord.probe import ConnectionProbe
from bot.features.privacy.restored import erase_again
from bot.features.services import Services
from bot.runtime.clock import Clock, DiscordClock
from data.db.database import Database, StoreError
from data.db.rewriting import rewrite_if_due
from data.db.shards import Shards
from engine.registry import GAMES

COGS = (
    "presses",
    "upkeep",
    "lobby",
    "invitations",
    "hand",
    "guide",
    "moderation",
    "standings",
    "history",
    "coach",
    "daily",
    "events",
    "settings",
    "exports",
    "privacy",
)
_EVENT_TASKS = ("discord.py: on_", "CommandTree-invoker")


class Yozure(commands.AutoShardedBot):
    def __init__(
        self, settings: Settings, database: Database, clock: Clock | None = None, **options: Any
    ) -> None:
        if settings.shard_count:
            shards = settings.share
            options |= {"shard_count": shards.total, "shard_ids": list(shards.ids)}
        self._trace = options.setdefault("http_trace", aiohttp.TraceConfig())
        if database.locks:
            _only_while_ours(self._trace, database.locks.confirm)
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
        clock = clock or DiscordClock(lambda: discord.utils.utcnow().timestamp())
        self.services = Services(
            self, database, clock, lambda: self.features.all, settings.cpu_pause, settings.pictures
        )
        self.features: Features = Features(self, settings, self.services)
        self.jobs = Jobs(self.services, settings)
        self._probe = ConnectionProbe(self, clock, self._trace)
        self.logins = Logins(self)
        self._identifies_at_once = 1
        self._last_session: dict[int, list[discord.Guild]] = {}
        self.buttons: dict[str, Callable[..., Awaitable[None]]] = {}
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

    async def login(self, token: str) -> None:
        # Only now, so that whoever else traces requests sees each 429 before it is raised.
        Cooldowns(self._trace)
        await super().login(token)

    async def setup_hook(self) -> None:
        await application.claim(self, self.services.database)
        await self.load_cogs()
        privacy = self.features.privacy
        await erase_again(self.services.database, privacy.erased, privacy.eraser)
        await attempt("Erasing people", privacy.eraser.catch_up())
        self.jobs.start(has_servers=False)
        if 0 in self.services.database.shards.ids:
            await registration.register(self.tree, self.services.database)

    async def launch_shards(self) -> None:
        gateway, self._identifies_at_once = await self.logins.wait_for_enough()
        # Given a shard count, discord.py would not ask where the gateway is.
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)
        await super().launch_shards()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if shard_id in self.shards:
            await self.logins.require_one()
        if locks := self.services.database.locks:
            with suppress(StoreError):
                bucket = (shard_id or 0) % self._identifies_at_once
                await asyncio.sleep(await locks.identify_wait(bucket))
                return
        await super().before_identify_hook(shard_id, initial=initial)

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        if self.settings.gateway_url:
            gateway = yarl.URL(self.settings.gateway_url)
        # A shard that starts afresh dials the default, whatever it was launched with.
        DiscordWebSocket.DEFAULT_GATEWAY = gateway
        await super().launch_shard(gateway, shard_id, initial=initial)
        # Or a close before HELLO would end the client, if it followed another failure.
        self.shards[shard_id]._parent._handled_exceptions += (ReconnectWebSocket,)
        self.services.uptime.watch(self.shard(shard_id), self._probe)

    def shard(self, shard_id: int) -> Shards:
        return Shards(self.shard_count, (shard_id,))

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._last_session[shard_id] = [each for each in self.guilds if each.shard_id == shard_id]

    async def on_shard_connect(self, shard_id: int) -> None:
        """discord.py replaces each server that a new session lists, and keeps those that left."""
        for guild in self._last_session.pop(shard_id, ()):
            if self.get_guild(guild.id) is guild:
                self._connection.parse_guild_delete({"id": guild.id})

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        made_at = interaction.created_at.timestamp()
        self.services.clock.correct(earliest=made_at)
        self.services.uptime.heard_from(interaction.guild_id or 0, made_at)

    async def close(self) -> None:
        # First, so that the last messages can go out.
        await self.shut_down()
        # A press that is still being answered would find the HTTP session closed.
        cancel_listeners()
        await super().close()

    async def shut_down(self) -> None:
        await self.jobs.stop()
        await self.services.shut_down()

    async def on_message(self, message: discord.Message) -> None:
        """There are no prefix commands to look for."""


def cancel_listeners() -> list[asyncio.Task[Any]]:
    """Returns those that have yet to end. None is cancelled twice, so each can tidy up."""
    tasks = [task for task in asyncio.all_tasks() if task.get_name().startswith(_EVENT_TASKS)]
    for task in tasks:
        if not task.cancelling():
            task.cancel()
    return tasks


def _only_while_ours(trace: aiohttp.TraceConfig, confirm: Callable[[], Awaitable[None]]) -> None:
    """A process that wakes from a freeze must not draw its stale tables over its successor's."""

    async def before_request(*_: object) -> None:
        try:
            await confirm()
        except StoreError as error:
            raise ConnectionError(str(error)) from None

    trace.on_request_start.append(before_request)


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
