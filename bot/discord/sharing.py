"""*Post to channel*: a private page, shown to everyone."""

import asyncio
from math import inf

import discord
from cachetools import TTLCache

from bot.discord import permissions
from bot.discord.layout import Layout, pressed_custom_id, uploads
from bot.discord.reply import REQUEST_TIMEOUT, Reply
from bot.i18n import Translator, translator
from bot.i18n.refusal import Refusal
from bot.runtime.clock import MINUTE, Clock
from bot.ui.screen import Screen
from data.preferences import PreferenceStore

AGAIN_AFTER = MINUTE


class Sharing:
    def __init__(self, preferences: PreferenceStore, clock: Clock) -> None:
        self._preferences = preferences
        self._recent = TTLCache[tuple[int, int, str], bool](inf, AGAIN_AFTER, clock.now)

    async def translator_for(self, reply: Reply) -> Translator:
        language = (await self._preferences.of_server(reply.scope_id)).language
        return translator(language) if language else reply.t

    async def post(self, reply: Reply, screen: Screen) -> None:
        """Only where the person may write themselves, and not twice for a double tap."""
        interaction = reply.interaction
        if not permissions.may_post(interaction):
            raise Refusal("post-not-allowed")
        key = (reply.channel_id, reply.person.id, pressed_custom_id(interaction))
        if key in self._recent:
            raise Refusal("post-just-now")
        self._recent[key] = True
        await reply.defer()
        try:
            async with asyncio.timeout(REQUEST_TIMEOUT):
                await interaction.followup.send(view=Layout(screen), files=uploads(screen))
        except (discord.HTTPException, discord.RateLimited):
            self._recent.pop(key, None)
            raise
