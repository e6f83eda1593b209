"""Bringing a dormant table back, in a chat that the bot is not in."""

from bot.discord.reply import Reply
from bot.tables.table import Table
from cogs.base import Cog


class Chats(Cog):
    async def cog_load(self) -> None:
        self.on_table_press(resume=self.resume)

    async def resume(self, reply: Reply, table: Table) -> None:
        """Any press brings it back, so this one has only to say if it is back already."""
        pressed = reply.interaction.message
        if table.is_public and pressed:
            shown = self.services.table_messages.message(table)
            if shown.surface.is_placed and shown.message_id != pressed.id:
                await reply.say("dormant-elsewhere")


setup = Chats.setup
