"""What Discord tells us unasked, and the regular sweep."""

import asyncio
import logging
from contextlib import suppress

import discord
from discord.ext import tasks

from bot.client import Yozure
from bot.delivery.layout import first_route
from bot.refusal import Refusal
from bot.scenes import routes
from bot.tables.manager import SWEEP
from cogs.base import Cog
from data.database import StoreError

log = logging.getLogger(__name__)


class Upkeep(Cog):
    async def cog_load(self) -> None:
        self._connected: set[int] = set()
        self._sweeping = asyncio.Lock()
        self._sweep_regularly.start()

    async def cog_unload(self) -> None:
        self._sweep_regularly.cancel()

    @property
    def _is_connected(self) -> bool:
        return len(self._connected) == self.bot.shard_count

    @tasks.loop(seconds=SWEEP)
    async def _sweep_regularly(self) -> None:
        if self._is_connected:
            await self._sweep()

    async def _sweep(self) -> None:
        async with self._sweeping:
            try:
                await self.services.manager.start_clocks()
                if not self._is_connected:
                    self.services.manager.stop_clocks()
                await self.services.sweep()
            except StoreError as error:
                log.warning("The sweep could not use the database, and will try again: %s", error)
            except Exception:
                log.exception("The sweep failed")

    @Cog.listener("on_shard_ready")
    @Cog.listener("on_shard_resumed")
    async def shard_connected(self, shard_id: int) -> None:
        self._connected.add(shard_id)
        if self._is_connected:
            await self._sweep()

    @Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._connected.discard(shard_id)
        self.services.manager.stop_clocks()

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        # If our own messages counted, two tables in a channel would leapfrog for ever.
        if message.author != self.bot.user:
            self.services.courier.chatted(message.channel.id)
        elif not message.flags.ephemeral:
            action, arguments = routes.split(first_route(message))
            if action in ("join", "hand", "rematch"):
                self.services.courier.posted(int(arguments[0]), message.id)

    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, event.message_id)

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for message_id in event.message_ids:
            await self._deleted(event.channel_id, message_id)

    async def _deleted(self, channel_id: int, message_id: int) -> None:
        if table_id := await self.services.post.placements.table_shown_in(message_id):
            with suppress(Refusal):
                await self.services.manager.get(table_id)
                self.services.courier.deleted(channel_id, message_id)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        threads = [thread.id for thread in channel.guild.threads if thread.parent_id == channel.id]
        await self.services.desk.close_unreachable(channel.guild.id, {channel.id, *threads})

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.services.desk.close_unreachable(event.guild_id, {event.thread_id})

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.services.desk.close_unreachable(guild.id)


async def setup(bot: Yozure) -> None:
    await bot.add_cog(Upkeep(bot))
