"""`/tables`: moderators list a server's open tables, and close them."""

from contextlib import suppress

from bot.discord.reply import Reply
from bot.i18n.refusal import Refusal
from bot.tables.table import Closure
from bot.tables.views.table_list import confirm_close_screen, table_list_screen
from cogs.access import require_moderator
from cogs.base import Cog


class Moderation(Cog):
    async def cog_load(self) -> None:
        self.command("tables", self.list_tables, moderators=True)
        self.on_press(tables=self.list_tables, closing=self.confirm, close=self.close)

    async def list_tables(self, reply: Reply, page: str = "0", note: str = "") -> None:
        require_moderator(reply)
        tables = await self.tables.open_tables(reply.scope_id)
        await reply.show(table_list_screen(tables, int(page), note, reply.t))

    async def confirm(self, reply: Reply, table_id: str) -> None:
        table = await self.access.table_to_moderate(reply, int(table_id))
        await reply.update(confirm_close_screen(table, reply.t))

    async def close(self, reply: Reply, table_id: str) -> None:
        require_moderator(reply)
        note = reply.t("refused-table-over")
        with suppress(Refusal):
            table = await self.access.table_to_moderate(reply, int(table_id))
            await self.tables.close(table.id, Closure.MODERATOR)
            note = reply.t("tables-closed", id=table_id)
        await self.list_tables(reply, note=note)


setup = Moderation.setup
