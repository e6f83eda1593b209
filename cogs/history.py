"""`/<game> history`, with each past game's replay and record."""

import asyncio

import discord

from bot.discord.reply import Reply
from bot.features.history import screens
from bot.features.history.replay import replay_screen
from bot.i18n.refusal import Refusal
from bot.tables.access import Access
from bot.tables.views.past_game import HistoryPage
from bot.ui import paging
from bot.ui.screen import Screen
from cogs.base import Buttons, Cog, Command, Declarations, GameButtons, Param
from data.history import HistoryStore
from engine.registry import GAMES


class History(Cog):
    access: Access
    store: HistoryStore

    def declare(self) -> Declarations:
        for name in GAMES:
            player = Param("player", "history-param-player", discord.User)
            yield Command("history", self.open, [player], name)
        yield Buttons(history=self.list_games)
        yield GameButtons(
            past=self.show_game, details=self.details, replay=self.replay, record=self.download
        )

    async def open(self, reply: Reply, name: str, player: discord.User | None = None) -> None:
        await self.list_games(reply, name, str((player or reply.person).id), "0")

    async def list_games(self, reply: Reply, name: str, user_id: str, page: str) -> None:
        whose = (reply.scope_id, name, int(user_id))
        number, pages = paging.clamp(int(page), await self.store.count(*whose), screens.PAGE)
        games = await self.store.recent(*whose, skip=number * screens.PAGE, limit=screens.PAGE)
        history_page = HistoryPage(int(user_id), number)
        await reply.show(screens.list_screen(name, games, history_page, pages, reply.t))

    async def show_game(self, reply: Reply, game_id: str, user_id: str, page: str) -> None:
        await reply.show(await self._page(reply, game_id, HistoryPage(int(user_id), int(page))))

    async def details(self, reply: Reply, game_id: str) -> None:
        """From a result, which stays where it is."""
        await reply.private(await self._page(reply, game_id, HistoryPage(reply.person.id, 0)))

    async def _page(self, reply: Reply, game_id: str, history_page: HistoryPage) -> Screen:
        game = await self.access.past_game(reply, game_id)
        try:
            record, why_not = await self.access.record(game), ""
        except Refusal as refusal:
            record, why_not = None, reply.t(refusal.key, **refusal.arguments)
        page = (game, record, why_not, reply.person.id, history_page, reply.t)
        return await asyncio.to_thread(screens.game_screen, *page)

    async def replay(
        self,
        reply: Reply,
        game_id: str,
        made: str,
        user_id: str,
        page: str,
        review_page: str | None = None,
    ) -> None:
        game = await self.access.past_game(reply, game_id)
        history_page = HistoryPage(int(user_id), int(page))
        record = await self.access.record(game)
        back = None if review_page is None else int(review_page)
        position = (game, record, int(made), history_page, reply.t, back)
        await reply.show(await asyncio.to_thread(replay_screen, *position))

    async def download(self, reply: Reply, game_id: str) -> None:
        game = await self.access.past_game(reply, game_id)
        await reply.private(screens.record_screen(game, await self.access.record(game), reply.t))
