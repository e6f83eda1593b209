"""Leaderboards, statistics, voiding a result, and what a table says of the standings."""

import logging

import discord
from discord import app_commands
from discord.ext import tasks

from bot.client import Yozure
from bot.delivery.reply import Reply
from bot.locales import Words
from bot.refusal import Refusal
from bot.scenes import stakes
from bot.scenes import voiding as void_scene
from bot.scenes.leaderboard import leaderboard_screen, overview_screen, sort_key
from bot.scenes.names import safe
from bot.scenes.stats import rating_chart, stats_screen
from bot.standings.entries import Span
from bot.standings.keeper import Keeper
from bot.standings.pages import Filters, Pages, Sort
from bot.standings.tally import tally
from bot.tables.table import Table
from cogs.base import Cog, Param, require_moderator
from data import counting, standings, voiding
from data.counting import Company
from data.database import StoreError
from engine.registry import GAMES

log = logging.getLogger(__name__)

TOP = 3


class Standings(Cog):
    async def cog_load(self) -> None:
        self._database = self.services.database
        self._keeper = Keeper(self._database, self.services.preferences)
        self._pages = Pages(self._database, self._keeper, self.services.clock)
        player = Param("player", "param-stats-player", discord.User)
        for game in GAMES:
            self.command("leaderboard", self.leaderboard, *_filter_params(game), game=game)
            self.command("stats", self.stats, player, game=game)
        self.command("leaderboard", self.overview)
        table = Param("table", "param-void-table", app_commands.Range[int, 1])
        self.command("void", self.ask_void, table, moderators=True)
        self.route(leaders=self.leaderboard, stats=self.stats)
        self.route(voids=self.ask_void, voiding=self.ask_void, void=self.void)
        self.services.post.footnotes.append(self.footnote)
        self._tidy.start()

    async def cog_unload(self) -> None:
        self._tidy.cancel()
        await self._keeper.close()

    @tasks.loop(minutes=10)
    async def _tidy(self) -> None:
        try:
            await self._keeper.tidy()
        except StoreError as error:
            log.warning("Standings could not use the database, and will try again: %s", error)

    async def leaderboard(
        self,
        reply: Reply,
        game: str,
        by: str = Sort.RATING,
        period: str = Span.ALL,
        games: str = Company.ALL,
        page: str = "0",
    ) -> None:
        filters = Filters(Sort(by), Span(period), Company(games))
        board = await self._pages.leaderboard(
            reply.guild_id, game, filters, reply.person.id, int(page)
        )
        await reply.show(leaderboard_screen(board, reply.t))

    async def overview(self, reply: Reply) -> None:
        boards = [
            await self._pages.leaderboard(reply.guild_id, game, Filters(), reply.person.id, 0, TOP)
            for game in GAMES
        ]
        await reply.private(overview_screen(boards, reply.t))

    async def stats(self, reply: Reply, game: str, player: discord.User | None = None) -> None:
        whose = player or reply.interaction.user
        stats = await self._pages.stats(reply.guild_id, game, whose.id)
        if stats is None:
            raise Refusal("stats-none", name=safe(whose.display_name), game=game)
        chart = rating_chart(stats, reply.t)
        image = await self.services.post.painter.paint(chart) if chart else None
        await reply.show(stats_screen(stats, image, reply.t))

    async def ask_void(self, reply: Reply, table: int | str | None = None) -> None:
        require_moderator(reply)
        if table is None:
            void_games = await voiding.void_games(self._database, reply.guild_id, void_scene.LISTED)
            await reply.show(void_scene.void_list_screen(void_games, reply.t))
        else:
            case = await self._case(reply, int(table))
            await reply.show(void_scene.confirm_screen(case, reply.t))

    async def void(self, reply: Reply, table: str, is_void: str) -> None:
        require_moderator(reply)
        case = (await self._case(reply, int(table)))._replace(is_void=is_void == "1")
        await voiding.set_void(self._database, reply.guild_id, case.id, case.is_void)
        await reply.update(void_scene.done_screen(case, reply.t))
        await self._keeper.tidy()

    async def _case(self, reply: Reply, game_id: int) -> voiding.Case:
        case = await voiding.find(self._database, reply.guild_id, game_id)
        if case is None:
            raise Refusal("void-no-result", id=str(game_id))
        return case

    async def footnote(self, table: Table, t: Words) -> str:
        if not table.is_public:
            return ""
        try:
            if table.is_open:
                await self._keeper.prepare(table.guild_id, table.setup.game)
                notes = [await self._tally(table, t), stakes.lobby_stakes(table, t)]
            else:
                notes = [await self._changes(table, t), await self._tally(table, t)]
        except StoreError as error:
            log.warning("Table %d is shown without its standings: %s", table.id, error)
            return ""
        except Exception:
            log.exception("Table %d is shown without its standings", table.id)
            return ""
        return "\n".join(filter(None, notes))

    async def _changes(self, table: Table, t: Words) -> str:
        if table.state is None:
            return ""
        books = await self._keeper.books(table.guild_id, table.setup.game)
        if books is None:
            return ""
        changes = await standings.changes(self._database, books.ledger.id, table.id)
        if not changes and books.is_recomputing:
            return f"-# {t('standings-recomputing')}"
        return stakes.changes_text(table, changes, t)

    async def _tally(self, table: Table, t: Words) -> str:
        if table.sitting is None:
            return ""
        finishes = await counting.sitting(self._database, table.sitting, table.id)
        return stakes.tally_text(table, tally(finishes), t) if finishes else ""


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
            choices={each.value: f"standings-company-{each}" for each in Company},
        ),
    )


async def setup(bot: Yozure) -> None:
    await bot.add_cog(Standings(bot))
