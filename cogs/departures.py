"""Watches for servers that remove the bot or invite it back."""

import logging
from collections.abc import Awaitable

import discord
from discord.ext import tasks

from bot.care.departures import Departures
from bot.client import Yozure
from cogs.base import Cog
from data.database import StoreError

log = logging.getLogger(__name__)


class DepartureWatch(Cog):
    async def cog_load(self) -> None:
        self._departures = Departures(self.services, lambda id: self.bot.get_guild(id) is not None)

    async def cog_unload(self) -> None:
        self._review.cancel()

    @Cog.listener()
    async def on_ready(self) -> None:
        """Only now has every shard listed its servers, those in an outage among them."""
        if not self._review.is_running():
            self._review.start()

    @tasks.loop(hours=6)
    async def _review(self) -> None:
        await _attempt(self._departures.review())

    @Cog.listener("on_guild_join")
    @Cog.listener("on_guild_available")
    @Cog.listener("on_guild_remove")
    async def came_or_went(self, guild: discord.Guild) -> None:
        if self.bot.is_ready():
            await _attempt(self._departures.note(guild.id))


async def _attempt(work: Awaitable[None]) -> None:
    try:
        await work
    except StoreError as error:
        log.warning("Removed servers could not be dealt with, and will be later: %s", error)
    except Exception:
        log.exception("Dealing with removed servers failed")


async def setup(bot: Yozure) -> None:
    await bot.add_cog(DepartureWatch(bot))
