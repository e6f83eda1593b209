"""Lists a person's tables, and has every process's tables learn of their preferences."""

import asyncio
from collections.abc import Callable

from bot.discord.reply import Reply
from bot.features.feature import Feature, Job
from bot.features.services import Services
from bot.features.slow import away, inbox
from bot.features.slow.screens import inbox_screen
from bot.runtime.clock import MINUTE
from bot.tables.table import Phase, Table
from bot.tables.views.play import play_screen
from bot.ui.screen import Screen
from data.preferences import Preferences

OVERLAP = MINUTE
"""A change is dated before its commit, and by another process's clock."""


class SlowFeature(Feature):
    def __init__(self, services: Services) -> None:
        self._preferences, self._tables = services.preferences, services.table_service
        self._shards, self._now = services.database.shards, services.clock.now
        self._membership = services.delivery.membership
        self._followed_until = 0.0
        self.jobs = (Job("Following preferences", MINUTE, self.catch_up),)

    async def entries(self, reply: Reply) -> list[inbox.InboxEntry]:
        """In the bot's DM, of every scope but the servers that they have left."""

        def opens_here(table: Table) -> bool:
            is_foreign_lobby = table.phase is Phase.LOBBY and table.scope_id != reply.scope_id
            return self._shards.has(table.scope_id) and not is_foreign_lobby

        def is_here(table: Table) -> bool:
            """A daily that was begun in a chat is in the person's own scope."""
            return table.scope_id == reply.scope_id or table.channel_id == reply.channel_id

        everywhere = await self._tables.tables_of(reply.person.id)
        if reply.in_dm:
            left = await self._left(reply.person.id, {each.scope_id for each in everywhere})
            tables = [each for each in everywhere if each.scope_id not in left]
        else:
            tables = list(filter(is_here, everywhere))
        return inbox.entries(tables, reply.person.id, opens_here)

    async def _left(self, user_id: int, scope_ids: set[int]) -> set[int]:
        answers = await asyncio.gather(*(self._membership.has_left(s, user_id) for s in scope_ids))
        return {each for each, has_left in zip(scope_ids, answers, strict=True) if has_left}

    async def screen(self, reply: Reply, entries: list[inbox.InboxEntry], page: int = 0) -> Screen:
        if not entries:
            return play_screen(reply.t("refused-no-table"), reply.scope_id, reply.t)
        chosen = await self._preferences.of_player(reply.person.id)
        return inbox_screen(entries, page, chosen, self._now(), reply.channel_id, reply.t)

    async def go_away(self, user_id: int, days: int) -> None:
        await self.choose(user_id, lambda chosen: away.begin(chosen, days, self._now()))

    async def come_back(self, user_id: int) -> None:
        await self.choose(user_id, lambda chosen: away.come_back(chosen, self._now()))

    async def choose(
        self, user_id: int, change: Callable[[Preferences], Preferences]
    ) -> Preferences:
        """Our own tables learn of it at once."""
        chosen = await self._preferences.change_player(user_id, change)
        await self._tables.follow_preferences(user_id)
        return chosen

    async def catch_up(self) -> None:
        """With what was chosen in another process, or just before a kill."""
        began = self._now()
        for user_id in await self._preferences.changed_since(self._followed_until):
            await self._tables.follow_preferences(user_id)
        self._followed_until = began - OVERLAP
