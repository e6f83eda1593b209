"""`/<game> history`, with each past game's replay, record and review."""

import asyncio

import discord

from bot.app.client import Yozure
from bot.discord.reply import PATIENCE, Reply, Token
from bot.features.coach import practice
from bot.features.coach.screens import notice_screen, review_screen
from bot.features.history import screens as history_screens
from bot.features.history.replay import replay_screen
from bot.features.history.screens import HistoryPage
from bot.i18n.refusal import Refusal
from bot.runtime.workers import WorkerFailed
from bot.tables.views.controls import countdown
from bot.ui import paging
from bot.ui.screen import Screen
from cogs.base import Cog, Param
from data.archive import PastGame
from data.history import Sealed
from engine.record import Record
from engine.registry import GAMES


class History(Cog):
    async def cog_load(self) -> None:
        self._store = self.services.history
        self._reviews = self.services.reviews
        for name in GAMES:
            player = Param("player", "history-param-player", discord.User)
            self.command("history", self.open, player, game=name)
        self.on_press(history=self.list_games)
        self.game_route(
            past=self.show_game,
            details=self.details,
            replay=self.replay,
            record=self.download,
            review=self.review,
            reviewed=self.review,
            again=self.try_again,
        )

    async def open(self, reply: Reply, name: str, player: discord.User | None = None) -> None:
        await self.list_games(reply, name, str((player or reply.person).id), "0")

    async def list_games(self, reply: Reply, name: str, user_id: str, page: str) -> None:
        whose = (reply.scope_id, name, int(user_id))
        number, pages = paging.clamp(
            int(page), await self._store.count(*whose), history_screens.PAGE
        )
        games = await self._store.recent(
            *whose, skip=number * history_screens.PAGE, limit=history_screens.PAGE
        )
        history_page = HistoryPage(int(user_id), number)
        await reply.show(history_screens.list_screen(name, games, history_page, pages, reply.t))

    async def show_game(self, reply: Reply, game_id: str, user_id: str, page: str) -> None:
        await reply.show(await self._page(reply, game_id, HistoryPage(int(user_id), int(page))))

    async def details(self, reply: Reply, game_id: str) -> None:
        """From a result, which stays where it is."""
        await reply.private(await self._page(reply, game_id, HistoryPage(reply.person.id, 0)))

    async def _page(self, reply: Reply, game_id: str, history_page: HistoryPage) -> Screen:
        game = await self._game(reply, game_id)
        try:
            record, why_not = await self._record(game), ""
        except Refusal as refusal:
            record, why_not = None, reply.t(refusal.key, **refusal.arguments)
        page = (game, record, why_not, reply.person.id, history_page, reply.t)
        return await asyncio.to_thread(history_screens.game_screen, *page)

    async def replay(
        self,
        reply: Reply,
        game_id: str,
        made: str,
        user_id: str,
        page: str,
        review_page: str | None = None,
    ) -> None:
        game, history_page = await self._game(reply, game_id), HistoryPage(int(user_id), int(page))
        record = await self._record(game)
        back = None if review_page is None else int(review_page)
        position = (game, record, int(made), history_page, reply.t, back)
        await reply.show(await asyncio.to_thread(replay_screen, *position))

    async def download(self, reply: Reply, game_id: str) -> None:
        game = await self._game(reply, game_id)
        await reply.private(history_screens.record_screen(game, await self._record(game), reply.t))

    async def review(self, reply: Reply, game_id: str, page: str | None = None) -> None:
        """A new message; or, given a page, the one that was pressed."""
        game, user_id, t = await self._game(reply, game_id), reply.person.id, reply.t
        player = game.participant(user_id)
        if player is None:
            raise Refusal("review-stranger", game=game.game)
        record, token = await self._record(game), None

        async def show(screen: Screen) -> None:
            nonlocal token
            token = await (_redraw(reply, token, screen) if token else _send(reply, screen, page))

        waiting = notice_screen(game, t("review-waiting"), t)
        try:
            review = await self._reviews.review(
                user_id, game.id, record, tuple(player.own_moves), on_queued=lambda: show(waiting)
            )
        except WorkerFailed:
            await show(notice_screen(game, t("review-failed"), t))
        else:
            seats, number = len(record.seats), int(page or 0)
            await show(review_screen(game, seats, review, number, user_id, t, record))

    async def try_again(self, reply: Reply, game_id: str, number: str) -> None:
        game, person = await self._game(reply, game_id), reply.person
        record = await self._record(game)
        decision = (game, record, int(number), person.id, reply.t.language)
        setup, opening = await asyncio.to_thread(practice.from_decision, *decision)
        # The game's own seed, so that the later deals are the same too.
        table = await self.services.table_service.open(
            reply.scope_id, reply.channel_id, person, setup, record.seed, opening
        )
        await self.services.table_messages.hand(table, person.id).answer(reply, in_place=False)

    async def _game(self, reply: Reply, game_id: str) -> PastGame:
        if game := await self._store.game(reply.scope_id, int(game_id)):
            return game
        raise Refusal("history-gone")

    async def _record(self, game: PastGame) -> Record:
        try:
            record = await self._store.record(game, self.services.clock.now())
        except Sealed as sealed:
            raise Refusal("history-sealed", when=countdown(sealed.until)) from None
        if record is None:
            raise Refusal("history-unfinished")
        return record


async def _send(reply: Reply, screen: Screen, page: str | None) -> Token:
    return await (reply.private if page is None else reply.show)(screen)


async def _redraw(reply: Reply, token: Token, screen: Screen) -> Token:
    async with asyncio.timeout(PATIENCE):
        await reply.emoji.send(screen, lambda view: token.edit(view=view))
    return token


async def setup(bot: Yozure) -> None:
    await bot.add_cog(History(bot))
