"""The baseline for a press: one durable commit and one edit. `/count` posts the button."""

import asyncio
import os

import aiosqlite
import discord
from discord import ui
from discord.ext import commands
from discord.gateway import DiscordWebSocket
from yarl import URL


def counter(presses):
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.TextDisplay(str(presses)))
    view.add_item(ui.ActionRow(ui.Button(label="Press", custom_id="press")))
    view.stop()
    return view


class BareBot(commands.AutoShardedBot):
    def __init__(self, database):
        intents = discord.Intents(guilds=True, guild_messages=True)
        super().__init__(commands.when_mentioned, intents=intents, max_messages=None)
        self.database = database
        self.writing = asyncio.Lock()

    async def setup_hook(self):
        @self.tree.command(description="Post a button that counts its presses")
        async def count(interaction: discord.Interaction):
            await interaction.response.send_message(view=counter(0))

        await self.tree.sync()

    async def before_identify_hook(self, shard_id, *, initial=False):
        """The loopback server needs no pause between shards."""

    async def on_interaction(self, interaction):
        if interaction.type is discord.InteractionType.component:
            async with self.writing:
                row = await self.database.execute("INSERT INTO presses DEFAULT VALUES")
                await self.database.commit()
            await interaction.response.edit_message(view=counter(row.lastrowid))


async def main():
    discord.http.Route.BASE = os.environ["YOZURE_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = URL(os.environ["YOZURE_GATEWAY_URL"])
    discord.utils.setup_logging()
    async with aiosqlite.connect(os.environ["YOZURE_DATABASE"]) as database:
        await database.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
            "CREATE TABLE IF NOT EXISTS presses (number INTEGER PRIMARY KEY)"
        )
        async with BareBot(database) as bot:
            await bot.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    asyncio.run(main())
