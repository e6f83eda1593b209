"""Leaderboards and statistics."""

from functools import partial

import discord

from bot.discord.reply import Reply, person_of
from bot.features.events.screens.honours import titles_text
from bot.features.events.service import EventService
from bot.features.standings.entries import Span
from bot.features.standings.pages import Sort
from bot.features.standings.replies import StandingsReplies
from bot.features.standings.screens.leaderboard import (
    sort_key,
)
from bot.tables.access import Access
from cogs.base import Buttons, Cog, Command, Declarations, Param
from data.counting import Opponents
from engine.registry import GAMES


class Standings(Cog):
    access: Access
    replies: StandingsReplies
    events: EventService

    def declare(self) -> Declarations:
        player = Param("player", "param-stats-player", discord.User)
        for game in GAMES:
            yield Command("leaderboard", self.replies.leaderboard, _filter_params(game), game)
            yield Command("stats", self.stats, [player], game)
        yield Command("leaderboard", self.replies.overview)
        yield Buttons(leaders=self.replies.leaderboard, postleaders=self.replies.post_leaders)
        yield Buttons(posttop=self.replies.post_top, stats=self.stats, poststats=self.post_stats)

    async def stats(self, reply: Reply, game: str, player: discord.User | None = None) -> None:
        whose = person_of(player) if player else reply.person
        won = await self.events.titles(reply.scope_id, game, whose.id)
        if whose.id != reply.person.id:
            won = [each for each in won if await self.access.sees_channel(reply, each.channel_id)]
        await self.replies.stats(reply, game, whose, partial(titles_text, won))

    async def post_stats(self, reply: Reply, game: str) -> None:
        won = await self.events.titles(reply.scope_id, game, reply.person.id)
        await self.replies.post_stats(reply, game, partial(titles_text, won))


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
