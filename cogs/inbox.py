"""Keeping up with several games: the inbox's own buttons, *Next game*, *Away* and *I'm back*."""

from bot.app.client import Yozure
from bot.discord.reply import Reply
from bot.features.slow.feature import SlowFeature
from bot.features.slow.inbox import waiting
from bot.features.slow.screens import away_screen
from cogs.base import Cog


class Inbox(Cog):
    def __init__(self, bot: Yozure, slow: SlowFeature) -> None:
        super().__init__(bot)
        self._slow = slow

    async def cog_load(self) -> None:
        self.on_press(inbox=self.inbox, next=self.next_game, away=self.away, allback=self.come_back)

    async def inbox(self, reply: Reply, page: str | None = None) -> None:
        """Without a page it was pressed on a hand, which must stay."""
        screen = await self._slow.screen(reply, await self._slow.entries(reply), int(page or 0))
        await (reply.private if page is None else reply.show)(screen)

    async def next_game(self, reply: Reply) -> None:
        entries = await self._slow.entries(reply)
        if due := [each.table for each in waiting(entries) if each.opens_here]:
            await self.show_hand(reply, await self.tables.own_table(reply.person.id, due[0].id))
        else:
            await reply.private(await self._slow.screen(reply, entries))

    async def away(self, reply: Reply, days: str | None = None) -> None:
        if days is not None:
            await self._slow.go_away(reply.person.id, int(days))
        chosen = await self.services.preferences.of_player(reply.person.id)
        await reply.show(away_screen(chosen, self.services.clock.now(), reply.t))

    async def come_back(self, reply: Reply) -> None:
        await self._slow.come_back(reply.person.id)
        await self.inbox(reply, "0")


async def setup(bot: Yozure) -> None:
    await bot.add_cog(Inbox(bot, bot.features.slow))
