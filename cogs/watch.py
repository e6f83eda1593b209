"""Watching: a private view of a public table, and the hands of its deals that are over."""

import asyncio
from functools import partial

from bot.discord.reply import Reply
from bot.features.watch import screens
from bot.features.watch.deals import PastDeals
from bot.i18n.refusal import Refusal
from bot.tables import seating
from bot.tables.messages.table_messages import TableMessages
from bot.tables.service import TableService
from bot.tables.table import Phase, Table
from bot.tables.views.hand import HandState
from cogs.base import Cog, Declarations, TableButtons
from data.tables import TableStore


def _require_public(table: Table) -> None:
    """A daily deal is the same for all who play it that day, so even its player may not."""
    if not table.is_public:
        raise Refusal("refused-unknown-button")


class Watch(Cog):
    tables: TableService
    store: TableStore
    messages: TableMessages

    def declare(self) -> Declarations:
        yield TableButtons(watch=self.watch, pasthands=self.past_hands, onlook=self.give_up_seat)

    async def watch(self, reply: Reply, table: Table) -> None:
        """Someone who has a seat there gets their hand."""
        _require_public(table)
        if table.phase is Phase.LOBBY:
            raise Refusal("refused-not-started")
        hand = self.messages.hand(table, reply.person.id)
        if not table.is_seated(reply.person.id):
            hand.hand_state = HandState(watching=partial(screens.live_screen, reply.person.id))
        await hand.answer(reply, reply.on_private_message)

    async def past_hands(self, reply: Reply, table: Table, move: str | None = None) -> None:
        """A new message, so that the live one goes on; or, given a move, the one pressed."""
        deals, t = await self._deals(reply, table), reply.t
        if seating.takes_substitutes(table) and reply.person.id not in table.onlookers:
            await reply.private(screens.warning_screen(table, t))
            return
        number = None if move is None else int(move)
        screen = await asyncio.to_thread(screens.past_screen, table, deals, number, t)
        await (reply.private if move is None else reply.show)(screen)

    async def give_up_seat(self, reply: Reply, table: Table) -> None:
        deals = await self._deals(reply, table)
        table = await self.tables.change(table.id, seating.become_onlooker, reply.person.id)
        await reply.show(await asyncio.to_thread(screens.past_screen, table, deals, None, reply.t))

    async def _deals(self, reply: Reply, table: Table) -> PastDeals:
        _require_public(table)
        if not table.is_open:
            raise Refusal("watch-refused-ended")
        if table.player(reply.person.id):
            raise Refusal("refused-has-played")
        deals = PastDeals(table, await self.store.steps(table.id))
        if not deals.moves:
            raise Refusal("watch-refused-no-deal")
        return deals
