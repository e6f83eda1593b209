"""`/<game> daily`, and each day's board."""

import logging

from discord.ext import tasks

from bot.client import Yozure
from bot.delivery.reply import Reply
from bot.history.daily import Daily
from bot.refusal import Refusal
from bot.scenes.daily import DayBoard, day_screen
from bot.scenes.screen import Screen
from cogs.base import Cog
from data.daily import DailyStore
from data.database import StoreError
from engine.registry import GAMES

log = logging.getLogger(__name__)


class DailyDeals(Cog):
    async def cog_load(self) -> None:
        services = self.services
        self._store = DailyStore(services.database)
        self._daily = Daily(self._store, services.desk, services.preferences, services.clock)
        for name, game in GAMES.items():
            if game.daily:
                self.command("daily", self.enter, game=name)
        self.route(daily=self.latest_board, day=self.turn_to)
        self._forget_ended.start()

    async def cog_unload(self) -> None:
        self._forget_ended.cancel()

    @tasks.loop(minutes=10)
    async def _forget_ended(self) -> None:
        try:
            await self._store.forget_ended(self.services.clock.now())
        except StoreError as error:
            log.warning("Old daily attempts could not be dropped yet: %s", error)

    async def enter(self, reply: Reply, name: str) -> None:
        table = await self._daily.enter(
            reply.guild_id, reply.channel_id, reply.person, name, reply.t.language
        )
        if table:
            await self.services.courier.hand(table, reply.person.id).answer(reply, in_place=False)
        else:
            await self.latest_board(reply, name, note=reply.t("daily-spent"))

    async def latest_board(self, reply: Reply, name: str, note: str = "") -> None:
        day = await self._store.last_day(reply.guild_id, name)
        if day is None:
            raise Refusal("daily-nobody")
        await reply.private(await self._board(reply, name, day, 0, note))

    async def turn_to(self, reply: Reply, name: str, day: str, page: str) -> None:
        await reply.show(await self._board(reply, name, day, int(page)))

    async def _board(self, reply: Reply, name: str, day: str, page: int, note: str = "") -> Screen:
        running = await self._store.running(reply.guild_id, name, self.services.clock.now())
        board = DayBoard(
            name,
            day,
            running.closes_at if running and running.day == day else None,
            await self._store.board(reply.guild_id, name, day),
            *await self._store.neighbours(reply.guild_id, name, day),
        )
        return day_screen(board, page, reply.person.id, note, reply.t)


async def setup(bot: Yozure) -> None:
    await bot.add_cog(DailyDeals(bot))
