"""Leaderboards, statistics, voiding a result, and what a table says of the standings."""

import discord
from discord import app_commands
from msgspec.structs import replace

from bot.app.client import Yozure
from bot.discord.reply import Reply, person_of
from bot.features.events.screens.honours import titles_text
from bot.features.events.screens.voiding import void_effects
from bot.features.events.service import EventService
from bot.features.standings.entries import Span, span_of
from bot.features.standings.feature import StandingsFeature
from bot.features.standings.pages import Filters, Leaderboard, Sort, Stats
from bot.features.standings.screens import voiding
from bot.features.standings.screens.leaderboard import (
    leaderboard_screen,
    overview_screen,
    shared_leaderboard_screen,
    shared_overview_screen,
    sort_key,
)
from bot.features.standings.screens.stats import rating_chart, stats_screen
from bot.i18n import Translator
from bot.i18n.refusal import Refusal
from bot.ui.names import safe
from bot.ui.screen import Image
from cogs.access import require_moderator
from cogs.base import Cog, Param
from data.archive import PastGame
from data.counting import Opponents
from engine.registry import GAMES

TOP = 3


class Standings(Cog):
    def __init__(self, bot: Yozure, standings: StandingsFeature, events: EventService) -> None:
        super().__init__(bot)
        self._pages, self._updater, self._events = standings.pages, standings.updater, events
        self._voids, self._void_marks = standings.voids, standings.void_marks

    async def cog_load(self) -> None:
        player = Param("player", "param-stats-player", discord.User)
        for game in GAMES:
            self.command("leaderboard", self.leaderboard, *_filter_params(game), game=game)
            self.command("stats", self.stats, player, game=game)
        self.command("leaderboard", self.overview)
        table = Param("table", "param-void-table", app_commands.Range[int, 1])
        self.command("void", self.ask_void, table, moderators=True)
        self.on_press(leaders=self.leaderboard, stats=self.stats)
        self.on_press(
            postleaders=self.post_leaders, posttop=self.post_top, poststats=self.post_stats
        )
        self.on_press(voids=self.ask_void)
        self.on_game_press(voiding=self.ask_void, void=self.void)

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
        t = await self.services.sharing.translator_for(reply)
        if not board.lines:
            raise Refusal("standings-none-match")
        await self.services.sharing.post(reply, shared_leaderboard_screen(board, reply.person, t))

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
        boards, t = await self._tops(reply), await self.services.sharing.translator_for(reply)
        if not any(board.lines for board in boards):
            raise Refusal("standings-none-match")
        await self.services.sharing.post(reply, shared_overview_screen(boards, reply.person, t))

    async def _tops(self, reply: Reply) -> list[Leaderboard]:
        return [
            await self._pages.leaderboard(reply.scope_id, game, Filters(), reply.person.id, 0, TOP)
            for game in GAMES
        ]

    async def stats(self, reply: Reply, game: str, player: discord.User | None = None) -> None:
        whose = player or reply.interaction.user
        stats = await self._stats(reply, game, whose)
        chart = await self._chart(stats, reply.t)
        won = await self._events.titles(reply.scope_id, game, whose.id)
        if whose.id != reply.person.id:
            won = [each for each in won if await self.access.sees_channel(reply, each.channel_id)]
        titles = titles_text(won, reply.t)
        await reply.show(stats_screen(stats, chart, reply.t, whose.id == reply.person.id, titles))

    async def post_stats(self, reply: Reply, game: str) -> None:
        """Only ever one's own."""
        stats = await self._stats(reply, game, reply.interaction.user)
        t = await self.services.sharing.translator_for(reply)
        may_attach = reply.interaction.app_permissions.attach_files
        chart = await self._chart(stats, t) if may_attach else None
        titles = titles_text(await self._events.titles(reply.scope_id, game, reply.person.id), t)
        await self.services.sharing.post(reply, stats_screen(stats, chart, t, titles=titles))

    async def _stats(self, reply: Reply, game: str, whose: discord.User | discord.Member) -> Stats:
        stats = await self._pages.stats(reply.scope_id, game, whose.id)
        if stats is None:
            raise Refusal("stats-none", name=safe(person_of(whose).name), game=game)
        return stats

    async def _chart(self, stats: Stats, t: Translator) -> Image | None:
        chart = rating_chart(stats, t)
        return await self.services.delivery.render_queue.paint(chart) if chart else None

    async def ask_void(self, reply: Reply, table: int | str | None = None) -> None:
        require_moderator(reply)
        if table is None:
            void_games = await self._voids.void_games(reply.scope_id, voiding.LISTED)
            await reply.show(voiding.void_list_screen(void_games, reply.t))
        else:
            game = await self._game(reply, int(table))
            event = await self._events.of_game(game.id)
            effects = void_effects(event, game, reply.t)
            await reply.show(voiding.confirm_screen(game, effects, reply.t))

    async def void(self, reply: Reply, table: str, is_void: str) -> None:
        require_moderator(reply)
        game = replace(await self._game(reply, int(table)), is_void=is_void == "1")
        await self._voids.set_void(reply.scope_id, game.id, game.is_void)
        try:
            await reply.update(voiding.done_screen(game, reply.t))
        finally:
            await self._events.result_changed(game.id)
            await self._updater.tidy()
            if not game.is_void:
                # Its message shows its rating changes again.
                await self._updater.settled()
            is_marked = await self._void_marks.redraw(reply.scope_id, game.id)
        if not is_marked:
            await reply.say("void-unmarked")

    async def _game(self, reply: Reply, game_id: int) -> PastGame:
        game = await self.services.history.game(reply.scope_id, game_id)
        if game is None or not game.starters:
            raise Refusal("void-no-result", id=str(game_id))
        return game


def _filter_params(game: str) -> tuple[Param, ...]:
    return (
        Param("by", "param-standings-by", choices={by.value: sort_key(game, by) for by in Sort}),
        Param(
            "period",
            "param-standings-period",
            choices={span.value: f"standings-span-{span}" for span in Span},
        ),
        Param(
            "games",
            "param-standings-games",
            choices={each.value: f"standings-opponents-{each}" for each in Opponents},
        ),
    )


async def setup(bot: Yozure) -> None:
    await bot.add_cog(Standings(bot, bot.features.standings, bot.features.events.service))
