"""`/<game> daily`, and each day's board."""

from bot.discord.reply import Reply
from bot.discord.sharing import Sharing
from bot.features.daily.board_screen import day_screen
from bot.features.daily.boards import DailyBoards
from bot.features.daily.deals import Daily
from bot.features.daily.post_screens import shared_day_screen
from bot.i18n.refusal import Refusal
from bot.tables.messages.table_messages import TableMessages
from bot.tables.views.controls import countdown
from bot.tables.views.play import play_screen
from bot.ui.screen import Screen
from cogs.base import Buttons, Cog, Command, Declarations, Param
from data import scopes
from engine.registry import GAMES


def _scope(reply: Reply) -> int:
    """Outside servers, a person's attempts and streak go with them from chat to chat."""
    return scopes.server_of(reply.scope_id) or scopes.of_person(reply.person.id)


class DailyDeals(Cog):
    deals: Daily
    boards: DailyBoards
    messages: TableMessages
    sharing: Sharing

    def declare(self) -> Declarations:
        for name, game in GAMES.items():
            if game.daily:
                yield Command(
                    "daily", self.enter, [Param("board", "param-daily-board", bool)], name
                )
        yield Buttons(daily=self.open_board, day=self.turn_to)
        yield Buttons(dailyplay=self.play, postday=self.post, dailynext=self.play_next)

    async def enter(self, reply: Reply, name: str, board: bool = False) -> None:
        await (self.open_board if board else self.play)(reply, name)

    async def play(self, reply: Reply, name: str, _posted_for: str = "") -> None:
        table = await self.deals.enter(
            _scope(reply), reply.channel_id, reply.person, name, reply.t.language
        )
        if table:
            await self.messages.show_hand(reply, table)
        else:
            await reply.private(await self._board(reply, name, None, 0, reply.t("daily-spent")))

    async def play_next(self, reply: Reply, after: str) -> None:
        """The next game's deal that they have yet to finish today, or else when there is one."""
        names = [name for name, game in GAMES.items() if game.daily]
        first, moments = names.index(after) + 1 if after in names else 0, []
        for name in names[first:] + names[:first]:
            today = await self.deals.today(_scope(reply), name)
            if not today.opens_at and await self.deals.may_play(
                _scope(reply), name, reply.person.id
            ):
                await self.play(reply, name)
                return
            moments.append(today.opens_at or today.closes_at)
        text = reply.t("daily-all-spent", when=countdown(min(moments)))
        await reply.private(play_screen(text, reply.scope_id, reply.t))

    async def open_board(self, reply: Reply, name: str, day: str | None = None) -> None:
        await reply.private(await self._board(reply, name, day, 0))

    async def turn_to(self, reply: Reply, name: str, day: str, page: str) -> None:
        await reply.show(await self._board(reply, name, day, int(page)))

    async def post(self, reply: Reply, name: str, day: str) -> None:
        board = await self.boards.board(_scope(reply), name, day, reply.person.id)
        if not board.entries:
            raise Refusal("daily-nobody")
        t = await self.sharing.translator_for(reply)
        await self.sharing.post(reply, shared_day_screen(board, reply.person, t))

    async def _board(
        self, reply: Reply, name: str, day: str | None, page: int, note: str = ""
    ) -> Screen:
        board = await self.boards.board(_scope(reply), name, day, reply.person.id)
        return day_screen(board, page, reply.person.id, note, reply.t)
