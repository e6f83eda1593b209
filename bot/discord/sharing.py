"""*Post to channel*: a private page, shown to everyone."""

import asyncio
from collections import OrderedDict

import discord

from bot.discord import permissions
from bot.discord.layout import Layout, pressed_custom_id, uploads
from bot.discord.reply import PATIENCE, Reply
from bot.i18n import Translator, translator
from bot.i18n.refusal import Refusal
from bot.runtime.clock import MINUTE, Clock
from bot.ui.screen import Screen
from data.preferences import PreferenceStore

AGAIN_AFTER = MINUTE


class Sharing:
    def __init__(self, preferences: PreferenceStore, clock: Clock) -> None:
        self._preferences, self._now = preferences, clock.now
        self._recent: OrderedDict[tuple[int, int, str], float] = OrderedDict()

    async def translator_for(self, reply: Reply) -> Translator:
        language = (await self._preferences.of_server(reply.scope_id)).language
        return translator(language) if language else reply.t

    async def post(self, reply: Reply, screen: Screen) -> None:
        """Only where the person may write themselves, and not twice for a double tap."""
        interaction, now = reply.interaction, self._now()
        if not all(getattr(interaction.permissions, p) for p in permissions.needed(interaction)):
            raise Refusal("post-not-allowed")
        while self._recent and next(iter(self._recent.values())) < now - AGAIN_AFTER:
            self._recent.popitem(last=False)
        key = (reply.channel_id, reply.person.id, pressed_custom_id(interaction))
        if key in self._recent:
            raise Refusal("post-just-now")
        self._recent[key] = now
        await reply.defer()
        try:
            async with asyncio.timeout(PATIENCE):
                await interaction.followup.send(view=Layout(screen), files=uploads(screen))
        except (discord.HTTPException, discord.RateLimited):
            self._recent.pop(key, None)
            raise
