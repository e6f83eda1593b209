"""Reviews of past games, and trying a decision again."""

import asyncio

from bot.discord.reply import REQUEST_TIMEOUT, Reply, Token
from bot.features.coach import practice
from bot.features.coach.reviews import Reviews
from bot.features.coach.screens import notice_screen, review_screen
from bot.i18n.refusal import Refusal
from bot.runtime.workers import WorkerFailed
from bot.tables.access import Access
from bot.tables.messages.table_messages import TableMessages
from bot.tables.service import TableService
from bot.ui.screen import Screen
from cogs.base import Cog, Declarations, GameButtons


class Coach(Cog):
    reviews: Reviews
    access: Access
    tables: TableService
    messages: TableMessages

    def declare(self) -> Declarations:
        yield GameButtons(review=self.review, reviewed=self.review, again=self.try_again)

    async def review(self, reply: Reply, game_id: str, page: str | None = None) -> None:
        """A new message; or, given a page, the one that was pressed."""
        game, user_id, t = await self.access.past_game(reply, game_id), reply.person.id, reply.t
        player = game.participant(user_id)
        if player is None:
            raise Refusal("review-stranger", game=game.game)
        record, token = await self.access.record(game), None

        async def show(screen: Screen) -> None:
            nonlocal token
            token = await (_redraw(reply, token, screen) if token else _send(reply, screen, page))

        waiting = notice_screen(game, t("review-waiting"), t)
        try:
            review = await self.reviews.review(
                user_id, game.id, record, tuple(player.own_moves), on_queued=lambda: show(waiting)
            )
        except WorkerFailed:
            await show(notice_screen(game, t("review-failed"), t))
        else:
            shown = (game, review, int(page or 0), user_id, t, record)
            await show(await asyncio.to_thread(review_screen, *shown))

    async def try_again(self, reply: Reply, game_id: str, number: str) -> None:
        game, person = await self.access.past_game(reply, game_id), reply.person
        record = await self.access.record(game)
        decision = (game, record, int(number), person.id, reply.t.language)
        setup, opening = await asyncio.to_thread(practice.from_decision, *decision)
        # The game's own seed, so that the later deals are the same too.
        table = await self.tables.open(
            reply.scope_id, reply.channel_id, person, setup, record.seed, opening
        )
        await self.messages.show_hand(reply, table)


async def _send(reply: Reply, screen: Screen, page: str | None) -> Token:
    return await (reply.private if page is None else reply.show)(screen)


async def _redraw(reply: Reply, token: Token, screen: Screen) -> Token:
    async with asyncio.timeout(REQUEST_TIMEOUT):
        await reply.emoji.send(screen, lambda view: token.edit(view=view))
    return token
