"""What Discord tells us unasked, for the events' messages."""

import discord

from bot.discord.layout import first_custom_id
from bot.features.events.messages import event_shown_in
from bot.ui import custom_ids
from cogs.base import Cog


class EventUpkeep(Cog):
    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.bot.user:
            self.services.event_messages.chatted(message.channel.id)
        elif event_id := event_shown_in(message):
            self.services.event_messages.posted(event_id, message.id)
        elif not message.flags.ephemeral:
            action, arguments = custom_ids.split(first_custom_id(message))
            if action == "event":
                self.services.table_messages.posted(int(arguments[1]), message.id)

    @Cog.listener()
    async def on_raw_message_delete(self, deletion: discord.RawMessageDeleteEvent) -> None:
        self.services.event_messages.deleted(deletion.channel_id, {deletion.message_id})

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, deletion: discord.RawBulkMessageDeleteEvent) -> None:
        self.services.event_messages.deleted(deletion.channel_id, deletion.message_ids)
