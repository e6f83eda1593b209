"""Showing leaderboards and statistics, and posting them to a channel."""

from collections.abc import Callable

from bot.discord.reply import Reply
from bot.discord.sharing import Sharing
from bot.features.standings.entries import Span, span_of
from bot.features.standings.pages import Filters, Leaderboard, Pages, Sort, Stats
from bot.features.standings.screens.leaderboard import (
    leaderboard_screen,
    overview_screen,
    shared_leaderboard_screen,
    shared_overview_screen,
)
from bot.features.standings.screens.stats import rating_chart, stats_screen
from bot.i18n import Translator
from bot.i18n.refusal import Refusal
from bot.ui.names import Person, safe
from bot.ui.render_queue import RenderQueue
from bot.ui.screen import Image
from data.counting import Opponents
from engine.registry import GAMES

TOP = 3

Titles = Callable[[Translator], str]


class StandingsReplies:
    def __init__(self, pages: Pages, sharing: Sharing, render_queue: RenderQueue) -> None:
        self._pages, self._sharing, self._render_queue = pages, sharing, render_queue

    async def leaderboard(
        self,
        reply: Reply,
        game: str,
        by: str = Sort.RATING,
        period: str = Span.ALL,
        games: str = Opponents.ALL,
        page: str = "0",
    ) -> None:
        board = await self._board(reply, game, by, period, games, page)
        await reply.show(leaderboard_screen(board, reply.t))

    async def post_leaders(self, reply: Reply, *which: str) -> None:
        board = await self._board(reply, *which)
        t = await self._sharing.translator_for(reply)
        if not board.lines:
            raise Refusal("standings-none-match")
        await self._sharing.post(reply, shared_leaderboard_screen(board, reply.person, t))

    async def _board(
        self, reply: Reply, game: str, by: str, period: str, games: str, page: str
    ) -> Leaderboard:
        filters = Filters(Sort(by), span_of(period), Opponents(games))
        post = None if reply.on_private_message else reply.interaction.message
        as_of = post.created_at.timestamp() if post else None
        return await self._pages.leaderboard(
            reply.scope_id, game, filters, reply.person.id, int(page), as_of=as_of
        )

    async def overview(self, reply: Reply) -> None:
        await reply.private(overview_screen(await self._tops(reply), reply.t))

    async def post_top(self, reply: Reply) -> None:
        boards, t = await self._tops(reply), await self._sharing.translator_for(reply)
        if not any(board.lines for board in boards):
            raise Refusal("standings-none-match")
        await self._sharing.post(reply, shared_overview_screen(boards, reply.person, t))

    async def _tops(self, reply: Reply) -> list[Leaderboard]:
        return [
            await self._pages.leaderboard(reply.scope_id, game, Filters(), reply.person.id, 0, TOP)
            for game in GAMES
        ]

    async def stats(self, reply: Reply, game: str, whose: Person, titles: Titles) -> None:
        stats, t = await self._stats(reply, game, whose), reply.t
        chart = await self._chart(stats, t)
        await reply.show(stats_screen(stats, chart, t, whose.id == reply.person.id, titles(t)))

    async def post_stats(self, reply: Reply, game: str, titles: Titles) -> None:
        """Only ever one's own."""
        stats = await self._stats(reply, game, reply.person)
        t = await self._sharing.translator_for(reply)
        may_attach = reply.interaction.app_permissions.attach_files
        chart = await self._chart(stats, t) if may_attach else None
        await self._sharing.post(reply, stats_screen(stats, chart, t, titles=titles(t)))

    async def _stats(self, reply: Reply, game: str, whose: Person) -> Stats:
        stats = await self._pages.stats(reply.scope_id, game, whose.id)
        if stats is None:
            raise Refusal("stats-none", name=safe(whose.name), game=game)
        return stats

    async def _chart(self, stats: Stats, t: Translator) -> Image | None:
        chart = rating_chart(stats, t)
        return await self._render_queue.paint(chart) if chart else None
