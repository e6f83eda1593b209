"""`/<game> daily`, and each day's board."""

from bot.app.client import Yozure
from bot.discord.reply import Reply
from bot.features.daily.board_screen import day_screen
from bot.features.daily.feature import DailyFeature
from bot.features.daily.post_screens import shared_day_screen
from bot.i18n.refusal import Refusal
from bot.tables.views.controls import countdown
from bot.tables.views.play import play_screen
from bot.ui.screen import Screen
from cogs.base import Cog, Param
from data import scopes
from engine.registry import GAMES


def _scope(reply: Reply) -> int:
    """Outside servers, a person's attempts and streak go with them from chat to chat."""
    return scopes.server_of(reply.scope_id) or scopes.of_person(reply.person.id)


class DailyDeals(Cog):
    def __init__(self, bot: Yozure, daily: DailyFeature) -> None:
        super().__init__(bot)
        self._daily, self._boards = daily.deals, daily.boards

    async def cog_load(self) -> None:
        for name, game in GAMES.items():
            if game.daily:
                self.command(
                    "daily", self.enter, Param("board", "param-daily-board", bool), game=name
                )
        self.on_press(daily=self.open_board, day=self.turn_to)
        self.on_press(dailyplay=self.play, postday=self.post, dailynext=self.play_next)

    async def enter(self, reply: Reply, name: str, board: bool = False) -> None:
        await (self.open_board if board else self.play)(reply, name)

    async def play(self, reply: Reply, name: str, _posted_for: str = "") -> None:
        table = await self._daily.enter(
            _scope(reply), reply.channel_id, reply.person, name, reply.t.language
        )
        if table:
            await self.show_hand(reply, table)
        else:
            await reply.private(await self._board(reply, name, None, 0, reply.t("daily-spent")))

    async def play_next(self, reply: Reply, after: str) -> None:
        """The next game's deal that they have yet to finish today, or else when there is one."""
        names = [name for name, game in GAMES.items() if game.daily]
        first, moments = names.index(after) + 1 if after in names else 0, []
        for name in names[first:] + names[:first]:
            today = await self._daily.today(_scope(reply), name)
            if not today.opens_at and await self._daily.may_play(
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
        board = await self._boards.board(_scope(reply), name, day, reply.person.id)
        if not board.entries:
            raise Refusal("daily-nobody")
        t = await self.services.sharing.translator_for(reply)
        await self.services.sharing.post(reply, shared_day_screen(board, reply.person, t))

    async def _board(
        self, reply: Reply, name: str, day: str | None, page: int, note: str = ""
    ) -> Screen:
        board = await self._boards.board(_scope(reply), name, day, reply.person.id)
        return day_screen(board, page, reply.person.id, note, reply.t)


async def setup(bot: Yozure) -> None:
    await bot.add_cog(DailyDeals(bot, bot.features.daily))
