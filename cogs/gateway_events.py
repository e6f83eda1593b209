"""What Discord tells us unasked."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import discord

from bot.app.jobs import Jobs, attempt
from bot.discord.delivery import DeliveryContext
from bot.features.feature import Feature
from bot.i18n.refusal import Refusal
from bot.tables.access import thread_of
from bot.tables.manager import Manager
from bot.tables.messages.table_messages import TableMessages
from bot.tables.service import TableService
from bot.tables.uptime import Uptime
from cogs.base import Cog
from data.db.shards import Shards
from data.threads import ThreadStore


class GatewayEvents(Cog):
    jobs: Jobs
    shard: Callable[[int], Shards]
    uptime: Uptime
    delivery: DeliveryContext

    @Cog.listener("on_shard_ready")
    @Cog.listener("on_shard_resumed")
    async def shard_connected(self, shard_id: int) -> None:
        await self.uptime.shard_connected(self.shard(shard_id))

    @Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.uptime.shard_lost(self.shard(shard_id))

    @Cog.listener("on_guild_unavailable")
    @Cog.listener("on_guild_available")
    async def outage_began_or_ended(self, guild: discord.Guild) -> None:
        self.uptime.server_changed(guild.id, not guild.unavailable)

    @Cog.listener()
    async def on_ready(self) -> None:
        """Only now has every shard listed its servers, those in an outage among them."""
        self.jobs.start(has_servers=True)

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        self.delivery.heard(message)

    @Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        self.delivery.admitted(thread.id)

    @Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        self.delivery.admitted(event.thread_id)

    @Cog.listener()
    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, channel: discord.abc.GuildChannel
    ) -> None:
        me = channel.guild.me
        if before.permissions_for(me) != channel.permissions_for(me):
            threads = [each.id for each in channel.guild.threads if each.parent_id == channel.id]
            self.delivery.admitted(channel.id, *threads)

    @Cog.listener()
    async def on_guild_role_update(self, before: discord.Role, role: discord.Role) -> None:
        if before.permissions != role.permissions and role in role.guild.me.roles:
            self.delivery.admitted_to(role.guild)

    @Cog.listener()
    async def on_member_update(self, _before: discord.Member, member: discord.Member) -> None:
        if member == member.guild.me:
            self.delivery.admitted_to(member.guild)


class Deletions(Cog):
    manager: Manager
    tables: TableService
    messages: TableMessages
    delivery: DeliveryContext
    threads: ThreadStore
    features: Sequence[Feature]

    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await attempt("Following a deletion", self._deleted(event.channel_id, {event.message_id}))

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await attempt("Following a deletion", self._deleted(event.channel_id, event.message_ids))

    async def _deleted(self, channel_id: int, message_ids: set[int]) -> None:
        # First for the messages in memory, which needs no database.
        self.delivery.deleted(channel_id, message_ids)
        for message_id in message_ids:
            if table_id := await self.messages.store.table_shown_in(message_id):
                with suppress(Refusal):
                    table = await self.manager.get(table_id)
                    self.messages.message(table).deleted(message_ids)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await attempt("Closing tables and events", self._close_with_threads(channel))

    async def _close_with_threads(self, channel: discord.abc.GuildChannel) -> None:
        """discord.py reports the deletion of only those threads that were not archived."""
        threads = await self.threads.under(channel.guild.id, channel.id)
        await self._close(channel.guild.id, {channel.id, *threads})

    @Cog.listener()
    async def on_thread_update(self, _before: discord.Thread, thread: discord.Thread) -> None:
        """It is about to leave the cache, and its table or event may not have stored it."""
        if thread.archived:
            saving = self.threads.save_if_used(thread.guild.id, thread.id, thread_of(thread))
            await attempt("Storing a thread", saving)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._close(event.guild_id, {event.thread_id})

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._close(guild.id)

    async def _close(self, scope_id: int, channel_ids: set[int] | None = None) -> None:
        await attempt("Closing tables", self.tables.close_unreachable(scope_id, channel_ids))
        if channel_ids:
            for feature in self.features:
                await attempt(
                    "Following a deletion", feature.channels_deleted(scope_id, channel_ids)
                )
