"""The host's changes to a lobby: its terms, and when it starts."""

from bot.discord.reply import Reply
from bot.tables import seating
from bot.tables.table import Table
from bot.tables.views.terms import changes_of, terms_form
from bot.ui import form
from cogs.base import Cog


class Terms(Cog):
    async def cog_load(self) -> None:
        self.on_table_press(
            terms=self.ask, setterms=self.change, whenfull=self.when_full, tonight=self.tonight
        )

    async def ask(self, reply: Reply, table: Table, page: str) -> None:
        seating.require_host(table, reply.person.id)
        await reply.form(terms_form(table, int(page), reply.t, await self.tables.paces(table)))

    async def change(self, reply: Reply, table: Table, *answers: str) -> None:
        changes = changes_of(table.game, form.answers(answers))
        await self._redraw(reply, await self.tables.set_terms(table.id, reply.person.id, changes))

    async def when_full(self, reply: Reply, table: Table, on: str) -> None:
        table = await self.tables.set_start_when_full(table.id, reply.person.id, on == "1")
        await self._redraw(reply, table)

    async def tonight(self, reply: Reply, table: Table, enough: str) -> None:
        await self._redraw(
            reply, await self.tables.wait_for(table.id, reply.person.id, int(enough))
        )

    async def _redraw(self, reply: Reply, table: Table) -> None:
        await self.show_hand(reply, table, in_place=reply.on_private_message)


setup = Terms.setup
