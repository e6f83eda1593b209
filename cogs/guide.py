"""Help, rules and the log of a game."""

import asyncio

from bot.discord.reply import Reply
from bot.games.registry import LESSONS
from bot.i18n.refusal import Refusal
from bot.tables import positions
from bot.tables.attendance import Attendance
from bot.tables.table import Setup, Table
from bot.tables.views import past_game, rulebook, seat_names
from bot.tables.views.log import log_screen
from bot.tables.views.play import call_me_row, play_button
from bot.ui.custom_ids import custom_id
from bot.ui.screen import Block, Button, Screen, Style
from cogs.base import Cog
from data import scopes
from engine.registry import GAMES

MOST_WITH_TUTORIAL = 7
"""With more games, a message has room for only two buttons each."""


def _usual_setup(name: str, reply: Reply) -> Setup:
    game = GAMES[name]
    return Setup(name, game.default_seats, game.check(game.default_seats, {}), reply.t.language)


class Guide(Cog):
    async def cog_load(self) -> None:
        self.command("help", self.help)
        for name in GAMES:
            self.command("rules", self.usual_rules, game=name)
        self.on_press(rules=self.rules, page=self.page, log=self.log)

    async def help(self, reply: Reply) -> None:
        t = reply.t
        blocks: list[Block] = []
        for name in GAMES:
            tutorial = Button(t("button-tutorial"), custom_id("tutorial", name), Style.BLUE)
            rules = rulebook.rules_button(_usual_setup(name, reply), t)
            has_tutorial = name in LESSONS and len(GAMES) <= MOST_WITH_TUTORIAL
            blocks += [
                f"**{seat_names.game_title(name, t)}** `/{name} start`\n{t(f'{name}-blurb')}",
                (play_button(name, t), *[tutorial] * has_tutorial, rules),
            ]
        example = next(name for name, game in GAMES.items() if game.daily)
        here = "help-dm" if reply.in_dm else "help-chat"
        commands = t("help" if scopes.server_of(reply.scope_id) else here, game=example)
        await reply.private(Screen([*blocks, commands, call_me_row(reply.scope_id, t)]))

    async def usual_rules(self, reply: Reply, name: str) -> None:
        await reply.private(rulebook.rules_screen(_usual_setup(name, reply), 0, reply.t))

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
            await self._at_table(self._log_of_table, reply, table_id, *filter(None, [page]))

    async def _log_of_table(self, reply: Reply, table: Table, page: str | None = None) -> None:
        if table.state is None:
            raise Refusal("refused-not-started")
        t, view = reply.t, table.position.view(None)
        names = seat_names.names(table, t)
        about = table.id, table.setup.game, seat_names.title(table, t), view, names
        await _show_log(reply, page, log_screen(*about, int(page) if page else None, t))

    async def _log_of_record(self, reply: Reply, game_id: int, page: str | None) -> None:
        """An ended table is soon let go, and its hands stay on screen."""
        await self.access.check_game(reply, game_id)
        game, t = await self.services.history.game(reply.scope_id, game_id), reply.t
        if game is None:
            raise Refusal("refused-table-over")
        record = await self.access.record(game, lacking="refused-table-over")
        end = await asyncio.to_thread(positions.after, record, len(positions.moves_of(record)))
        attendance = await asyncio.to_thread(Attendance, game.people, record)
        names = past_game.names_by_seat(game, attendance, t)
        about = game.id, game.game, past_game.title(game, t), end.view(None), names
        await _show_log(reply, page, log_screen(*about, int(page) if page else None, t))


async def _show_log(reply: Reply, page: str | None, screen: Screen) -> None:
    await (reply.update if page else reply.private)(screen)


setup = Guide.setup
