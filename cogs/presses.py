"""Routes every press by its id, so that buttons work for as long as their message exists."""

import logging
from collections.abc import Iterator
from itertools import count
from math import inf

import discord
from cachetools import TTLCache

from bot.discord.layout import pressed_custom_id
from bot.discord.modal import submitted_custom_id
from bot.discord.reply import Reply
from bot.i18n.refusal import Refusal
from bot.runtime.clock import MINUTE
from bot.ui import custom_ids
from cogs.base import Cog, answer

log = logging.getLogger(__name__)

MOST_UNANSWERED = 150
"""Beyond it a press is dropped. Queueing instead would soon make every answer too late."""
MOST_PRESSES = 8
PRESS_WINDOW = 5
_CUSTOM_ID = {
    discord.InteractionType.component: pressed_custom_id,
    discord.InteractionType.modal_submit: submitted_custom_id,
}


class Presses(Cog):
    async def cog_load(self) -> None:
        self._streaks = TTLCache[int, tuple[str, Iterator[int]]](
            inf, PRESS_WINDOW, self.services.clock.now
        )
        self._warned_at = 0.0

    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _CUSTOM_ID:
            return
        if len(self.services.unanswered) < MOST_UNANSWERED:
            await answer(self.bot, interaction, self._press)
        elif (now := self.services.clock.now()) > self._warned_at + MINUTE:
            self._warned_at = now
            log.warning("Presses come faster than they can be answered, so some are dropped")

    async def _press(self, reply: Reply) -> None:
        custom_id = _CUSTOM_ID[reply.interaction.type](reply.interaction)
        if self._count(reply.person.id, custom_id) > MOST_PRESSES:
            raise Refusal("refused-hammering")
        action, arguments = custom_ids.split(custom_id)
        if action not in self.bot.buttons:
            raise Refusal("refused-unknown-button")
        await self.bot.buttons[action](reply, *arguments)

    def _count(self, user_id: int, custom_id: str) -> int:
        """How often in a row this person has just pressed this button."""
        streak = self._streaks.get(user_id)
        if streak is None or streak[0] != custom_id:
            streak = self._streaks[user_id] = (custom_id, count(1))
        return next(streak[1])


setup = Presses.setup
