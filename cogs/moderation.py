"""`/tables` and `/void`: moderators close open tables, and void results."""

from contextlib import suppress

from discord import app_commands
from msgspec.structs import replace

from bot.discord.reply import Reply
from bot.features.events.screens.voiding import void_effects
from bot.features.events.service import EventService
from bot.features.standings.screens import voiding
from bot.features.standings.void_marks import VoidMarks
from bot.i18n.refusal import Refusal
from bot.tables.access import Access, require_moderator
from bot.tables.service import TableService
from bot.tables.table import Closure
from bot.tables.views.table_list import confirm_close_screen, table_list_screen
from cogs.base import Buttons, Cog, Command, Declarations, GameButtons, Param
from data.voiding import VoidStore


class Moderation(Cog):
    access: Access
    tables: TableService
    voids: VoidStore
    marks: VoidMarks
    events: EventService

    def declare(self) -> Declarations:
        yield Command("tables", self.list_tables, moderators=True)
        yield Buttons(tables=self.list_tables, closing=self.confirm, close=self.close)
        table = Param("table", "param-void-table", app_commands.Range[int, 1])
        yield Command("void", self.ask_void, [table], moderators=True)
        yield Buttons(voids=self.ask_void)
        yield GameButtons(voiding=self.ask_void, void=self.void)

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

    async def ask_void(self, reply: Reply, table: int | str | None = None) -> None:
        require_moderator(reply)
        if table is None:
            void_games = await self.voids.void_games(reply.scope_id, voiding.LISTED)
            await reply.show(voiding.void_list_screen(void_games, reply.t))
        else:
            game = await self.marks.game(reply.scope_id, int(table))
            event = await self.events.of_game(game.id)
            effects = void_effects(event, game, reply.t)
            await reply.show(voiding.confirm_screen(game, effects, reply.t))

    async def void(self, reply: Reply, table: str, is_void: str) -> None:
        require_moderator(reply)
        game = replace(await self.marks.game(reply.scope_id, int(table)), is_void=is_void == "1")
        await self.voids.set_void(reply.scope_id, game.id, game.is_void)
        try:
            await reply.update(voiding.done_screen(game, reply.t))
        finally:
            await self.events.result_changed(game.id)
            is_marked = await self.marks.follow(reply.scope_id, game)
        if not is_marked:
            await reply.say("void-unmarked")
