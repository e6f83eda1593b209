"""The surface of a channel that the bot is in, where it can post, ping and delete unasked."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial
from typing import Any, Protocol

import discord

from bot.discord.delivery import DeliveryContext
from bot.discord.faults import Fault, fault_of
from bot.discord.layout import Plain
from bot.discord.outbox import Denial
from bot.discord.reply import REQUEST_TIMEOUT
from bot.discord.surface import Surface
from bot.ui.screen import Screen
from data.message_refs import MessageRefs, MessageRefStore
from engine.dealer import derive

log = logging.getLogger(__name__)


class Subject(Protocol):
    """What a public message shows: a table or an event."""

    id: int
    scope_id: int
    channel_id: int
    version: int

    @property
    def is_open(self) -> bool: ...

    @property
    def seed_hash(self) -> str: ...


class ChannelSurface(Surface):
    def __init__(
        self, delivery: DeliveryContext, of: Subject, refs: MessageRefs, store: MessageRefStore
    ) -> None:
        super().__init__(refs, partial(store.save, of.id), delivery.clock)
        self._channel = delivery.client.get_partial_messageable(of.channel_id)
        self._outbox, self._limiter = delivery.outbox, delivery.channel_limiter
        self._secret = derive(of.seed_hash, "nonce")
        # Unless it is new, an earlier process may have sent something and died.
        self._certain = of.version == 1

    @property
    def can_post(self) -> bool:
        return not self.is_denied

    @property
    def can_ping(self) -> bool:
        return not self.is_denied

    async def send(self, **fields: Any) -> tuple[int | None, bool]:
        if self.refs.message_id:
            # So that a later process asks for the same new message.
            self.refs.is_moving = True
            await self._try_to_save()
        certain, self._certain = self._certain, False
        message_id = await self._post(f"table/{self.refs.posted_at}", (), **fields)
        if message_id is None:
            log.info("A message in channel %d was deleted, and is posted again", self._channel.id)
            # The next nonce, at which a later process would arrive too.
            self.refs.posted_at += 0.001
        self._certain = message_id is not None
        return message_id, certain

    async def edit(self, **fields: Any) -> None:
        assert self.refs.message_id is not None
        message = self._channel.get_partial_message(self.refs.message_id)
        async with asyncio.timeout(REQUEST_TIMEOUT):
            await message.edit(**fields, allowed_mentions=discord.AllowedMentions.none())

    async def ping(self, screen: Screen, occasion: str, mention: Sequence[int]) -> None:
        if self.refs.unconfirmed != occasion:
            await self._withdraw()
            self.refs.unconfirmed = occasion
            await self._try_to_save()
        view = Plain(screen)
        message_id = await self._confirm(occasion, mention, content=view.content, view=view)
        self.refs.ping_ids.append(message_id or 0)

    async def _withdraw(self) -> None:
        """Only sending a ping's nonce again tells us its id, and keeps it from landing late."""
        if occasion := self.refs.unconfirmed:
            self._discard(await self._confirm(occasion, (), content="…"))

    async def _confirm(self, occasion: str, mention: Sequence[int], **fields: Any) -> int | None:
        await self._limiter.enter()
        try:
            message_id = await self._post(occasion, mention, **fields)
        except discord.HTTPException as error:
            if fault_of(error) is not Fault.PASSING:
                self.refs.unconfirmed, self._unsaved = None, True
            raise
        self.refs.unconfirmed, self._unsaved = None, True
        return message_id

    async def _post(self, occasion: str, mention: Sequence[int], **fields: Any) -> int | None:
        sent = await self._outbox.post(self._channel.id, self._secret, occasion, mention, **fields)
        self.denial = Denial()
        return sent

    async def tidy(self) -> None:
        refs = self.refs
        if unwanted := refs.unconfirmed:
            async with self._outbox.turn(self._channel.id, is_urgent=False):
                if refs.unconfirmed == unwanted:
                    await self._withdraw()
        if self.is_placed:
            for message_id in self.maybe_stale - refs.in_use:
                self._discard(message_id)
            self.maybe_stale.clear()
        while refs.pending_deletes:
            try:
                async with self._outbox.turn_to("delete", self._channel.id):
                    await self._limiter.enter()
                    async with asyncio.timeout(REQUEST_TIMEOUT):
                        await self._channel.get_partial_message(refs.pending_deletes[0]).delete()
            except discord.HTTPException as error:
                if fault_of(error) in (Fault.PASSING, Fault.FORBIDDEN):
                    raise
            refs.pending_deletes.pop(0)
            self._unsaved = True
        if self._unsaved:
            await self.save()
