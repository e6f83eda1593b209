"""Routes every press by its id, so that buttons work for as long as their message exists."""

from collections import OrderedDict
from typing import NamedTuple

import discord

from bot.client import Yozure
from bot.delivery.layout import pressed_route
from bot.delivery.reply import Reply
from bot.refusal import Refusal
from bot.scenes import routes
from cogs.base import Cog, answer

HAMMER_PRESSES = 8
HAMMER_SECONDS = 5


class _Streak(NamedTuple):
    route: str
    since: float
    presses: int


class Presses(Cog):
    async def cog_load(self) -> None:
        self._streaks: OrderedDict[int, _Streak] = OrderedDict()

    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await answer(self.services, interaction, self._press)

    async def _press(self, reply: Reply) -> None:
        route = pressed_route(reply.interaction)
        if self._count(reply.person.id, route) > HAMMER_PRESSES:
            raise Refusal("refused-hammering")
        action, arguments = routes.split(route)
        if action not in self.bot.routes:
            raise Refusal("refused-unknown-button")
        await self.bot.routes[action](reply, *arguments)

    def _count(self, user_id: int, route: str) -> int:
        """How often in a row this person has just pressed this button."""
        now, streaks = self.services.clock.now(), self._streaks
        while streaks and next(iter(streaks.values())).since < now - HAMMER_SECONDS:
            streaks.popitem(last=False)
        streak = streaks.get(user_id)
        if streak and streak.route == route:
            streaks[user_id] = streak._replace(presses=streak.presses + 1)
        else:
            streaks[user_id] = _Streak(route, now, 1)
            streaks.move_to_end(user_id)
        return streaks[user_id].presses


async def setup(bot: Yozure) -> None:
    await bot.add_cog(Presses(bot))
