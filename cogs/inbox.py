"""Keeping up with several games: the inbox's own buttons, *Next game*, *Away* and *I'm back*."""

from bot.discord.reply import Reply
from bot.features.slow.feature import SlowFeature
from bot.features.slow.inbox import waiting
from bot.features.slow.screens import away_screen
from bot.runtime.clock import Clock
from bot.tables.messages.table_messages import TableMessages
from bot.tables.service import TableService
from cogs.base import Buttons, Cog, Declarations
from data.preferences import PreferenceStore


class Inbox(Cog):
    slow: SlowFeature
    tables: TableService
    messages: TableMessages
    preferences: PreferenceStore
    clock: Clock

    def declare(self) -> Declarations:
        yield Buttons(inbox=self.inbox, next=self.next_game, away=self.away, allback=self.come_back)

    async def inbox(self, reply: Reply, page: str | None = None) -> None:
        """Without a page it was pressed on a hand, which must stay."""
        screen = await self.slow.screen(reply, await self.slow.entries(reply), int(page or 0))
        await (reply.private if page is None else reply.show)(screen)

    async def next_game(self, reply: Reply) -> None:
        entries = await self.slow.entries(reply)
        if due := [each.table for each in waiting(entries) if each.opens_here]:
            await self.messages.show_hand(
                reply, await self.tables.own_table(reply.person.id, due[0].id)
            )
        else:
            await reply.private(await self.slow.screen(reply, entries))

    async def away(self, reply: Reply, days: str | None = None) -> None:
        if days is not None:
            await self.slow.go_away(reply.person.id, int(days))
        chosen = await self.preferences.of_player(reply.person.id)
        await reply.show(away_screen(chosen, self.clock.now(), reply.t))

    async def come_back(self, reply: Reply) -> None:
        await self.slow.come_back(reply.person.id)
        await self.inbox(reply, "0")
