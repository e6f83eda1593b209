"""Help, rules and the log of a game."""

import asyncio

from bot.discord.reply import Reply
from bot.i18n.refusal import Refusal
from bot.tables import positions
from bot.tables.access import Access
from bot.tables.attendance import Attendance
from bot.tables.table import Table
from bot.tables.views import past_game, rulebook, seat_names
from bot.tables.views.log import log_screen
from bot.tables.views.play import help_screen
from bot.ui.screen import Screen
from cogs.base import Buttons, Cog, Command, Declarations
from data.history import HistoryStore
from engine.registry import GAMES


class Guide(Cog):
    access: Access
    history: HistoryStore

    def declare(self) -> Declarations:
        yield Command("help", self.help)
        for name in GAMES:
            yield Command("rules", self.usual_rules, game=name)
        yield Buttons(rules=self.rules, page=self.page, log=self.log)

    async def help(self, reply: Reply) -> None:
        await reply.private(help_screen(reply.scope_id, reply.t))

    async def usual_rules(self, reply: Reply, name: str) -> None:
        await reply.private(rulebook.rules_screen(rulebook.usual_setup(name, reply.t), 0, reply.t))

    async def rules(self, reply: Reply, name: str, seats: str, options: str) -> None:
        setup = rulebook.unpack(name, seats, options, reply.t)
        await reply.private(rulebook.rules_screen(setup, 0, reply.t))

    async def page(self, reply: Reply, name: str, seats: str, options: str, page: str) -> None:
        setup = rulebook.unpack(name, seats, options, reply.t)
        await reply.update(rulebook.rules_screen(setup, int(page), reply.t))

    async def log(self, reply: Reply, table_id: str, page: str | None = None) -> None:
        """A new message; or, given a page, the one that was pressed."""
        try:
            await self.access.table(reply, int(table_id))
        except Refusal:
            await self._log_of_record(reply, int(table_id), page)
        else:
            await self.access.at_table(self._log_of_table, reply, table_id, *filter(None, [page]))

    async def _log_of_table(self, reply: Reply, table: Table, page: str | None = None) -> None:
        if table.state is None:
            raise Refusal("refused-not-started")
        t, view = reply.t, table.position.view(None)
        names = seat_names.in_news(table, t)
        about = table.id, table.setup.game, seat_names.title(table, t), view, names
        await _show_log(reply, page, log_screen(*about, int(page) if page else None, t))

    async def _log_of_record(self, reply: Reply, game_id: int, page: str | None) -> None:
        """An ended table is soon let go, and its hands stay on screen."""
        await self.access.check_game(reply, game_id)
        game, t = await self.history.game(reply.scope_id, game_id), reply.t
        if game is None:
            raise Refusal("refused-table-over")
        record = await self.access.record(game, lacking="refused-table-over")
        moves = len(positions.moves_of(record))
        end = await asyncio.to_thread(positions.after, record, moves)
        attendance = await asyncio.to_thread(Attendance, game.people, record)
        names = past_game.names_in_log(game, attendance, moves, t)
        about = game.id, game.game, past_game.title(game, t), end.view(None), names
        await _show_log(reply, page, log_screen(*about, int(page) if page else None, t))


async def _show_log(reply: Reply, page: str | None, screen: Screen) -> None:
    await (reply.update if page else reply.private)(screen)
