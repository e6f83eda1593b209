"""`/<game> daily`, and each day's board."""

from bot.client import Yozure
from bot.delivery.reply import Reply
from bot.refusal import Refusal
from bot.scenes.daily import DayBoard, day_screen
from bot.scenes.screen import Screen
from cogs.base import Cog
from engine.registry import GAMES


class DailyDeals(Cog):
    async def cog_load(self) -> None:
        self._store, self._daily = self.services.daily_deals, self.services.daily
        for name, game in GAMES.items():
            if game.daily:
                self.command("daily", self.enter, game=name)
        self.route(daily=self.latest_board, day=self.turn_to)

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
