"""Our card emoji at Discord: uploading them, and doing without them."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable, Collection
from hashlib import sha256
from typing import TypeVar

import discord

from bot.discord.faults import FAILURES, Fault, describe, fault_of
from bot.discord.layout import Layout
from bot.games.registry import RENDERERS
from bot.ui.drawing.emoji import Emoji
from bot.ui.screen import Screen

log = logging.getLogger(__name__)

T = TypeVar("T")


_RELEASED_NAME = re.compile(r"([A-Z]{1,2}\d{0,2}|[2-9TJQKA]?[cdhs])_[0-9a-f]{5}")
"""As in `R2_c8834`, from before emoji were named in words."""


def art_of(game: str) -> list[Emoji]:
    """First comes one that is never shown, whose name changes whenever any of the art does."""
    cards = list(RENDERERS[game].card_emoji.art.values())
    version = sha256(repr(cards).encode()).hexdigest()[:5]
    return [Emoji(f"{game}_art_{version}", cards[0].layers), *cards] if cards else []


class ApplicationEmoji:
    """A game's emoji are used only while all of them are there, so no message mixes two looks."""

    def __init__(self) -> None:
        self.ids: dict[str, int] = {}
        """By name."""
        self._ready: set[str] = set()
        self._refreshing = asyncio.Lock()

    def is_ready(self, game: str | None) -> bool:
        return game in self._ready

    async def refresh(self, client: discord.Client, upload: bool) -> None:
        """See what Discord has. The one process that may `upload` adds what is missing."""
        try:
            async with self._refreshing:
                found = await client.fetch_application_emojis()
                self.ids = {each.name: each.id for each in found}
                self._update_ready()
                if upload:
                    await self._delete_redrawn(found)
                    await self._upload_missing(client)
                    for emoji in found:
                        if _RELEASED_NAME.fullmatch(emoji.name):
                            await emoji.delete()
        except FAILURES as error:
            log.warning("Cards stay in Unicode until their emoji are there: %s", describe(error))

    async def send(self, screen: Screen, request: Callable[[Layout], Awaitable[T]]) -> T:
        """If Discord refuses it with emoji, it goes again at once without, as do later ones."""
        if not self.is_ready(screen.game):
            return await request(Layout(screen))
        try:
            return await request(Layout(screen, self.ids))
        except discord.HTTPException as error:
            if fault_of(error) is not Fault.REJECTED:
                raise
            answer = await request(Layout(screen))
            log.warning("Discord refused an emoji of %s: %s", screen.game, describe(error))
            self._ready.discard(str(screen.game))
            return answer

    def _update_ready(self) -> None:
        self._ready = {
            game for game in RENDERERS if all(each.name in self.ids for each in art_of(game))
        }

    async def _delete_redrawn(self, found: Collection[discord.Emoji]) -> None:
        """Only earlier art of our own. The host may keep other emoji in the application."""
        for game in RENDERERS:
            names = {each.name for each in art_of(game)}
            versions = (each for each in found if re.fullmatch(f"{game}_art_[0-9a-f]+", each.name))
            if earlier := [each for each in versions if each.name not in names]:
                # The version goes last, so that a later try finishes the job.
                for emoji in (*(each for each in found if each.name in names), *earlier):
                    await emoji.delete()
                    del self.ids[emoji.name]

    async def _upload_missing(self, client: discord.Client) -> None:
        for game in RENDERERS:
            missing = [each for each in art_of(game) if each.name not in self.ids]
            for emoji in missing:
                image = await asyncio.to_thread(emoji.draw)
                made = await client.create_application_emoji(name=emoji.name, image=image)
                self.ids[emoji.name] = made.id
            if missing:
                log.info("Uploaded %d emoji for %s", len(missing), game)
                self._update_ready()
