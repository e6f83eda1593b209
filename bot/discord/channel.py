"""A table's or an event's messages in its channel: posted once, remembered, and deleted."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import discord

from bot.discord.denial import Denial
from bot.discord.faults import Fault, fault_of
from bot.discord.layout import Layout, Plain, uploads
from bot.discord.reply import PATIENCE
from bot.discord.sending import SendQueue, send_once
from bot.runtime.clock import Clock
from bot.runtime.rate_limiter import RateLimiter
from bot.tables.table import Table
from bot.ui.screen import Screen
from data.db.database import StoreError
from data.event import Event
from data.message_refs import MessageRefs, MessageRefStore
from engine.dealer import derive

log = logging.getLogger(__name__)


class Channel:
    def __init__(
        self,
        client: discord.Client,
        table: Table | Event,
        refs: MessageRefs,
        store: MessageRefStore,
        clock: Clock,
        limiter: RateLimiter,
        queue: SendQueue,
    ) -> None:
        self._channel = client.get_partial_messageable(table.channel_id, guild_id=table.scope_id)
        self._table_id, self._secret = table.id, derive(table.seed, "nonce")
        self._store, self._clock, self.limiter = store, clock, limiter
        self.refs, self.queue = refs, queue
        self.suspects: set[int] = set()
        """Messages with this table's buttons that may be stale copies."""
        self.is_denied = False
        """Discord refuses us this channel, so only tokens are used."""
        self.denial = Denial()
        self._unsaved = False
        # Unless the table is new, an earlier process may have sent something and died.
        self._certain = table.version == 1

    @property
    def is_placed(self) -> bool:
        """Whether the message is there, with no other on its way to replace it."""
        return self.refs.message_id is not None and not self.refs.is_moving

    @property
    def may_ask_again(self) -> bool:
        return self.denial.count < 2 or self._clock.now() >= self.denial.until

    def deny(self) -> None:
        self.is_denied = True
        self.denial.note(self._clock.now())

    async def edit(self, **fields: Any) -> None:
        assert self.refs.message_id is not None
        message = self._channel.get_partial_message(self.refs.message_id)
        async with asyncio.timeout(PATIENCE):
            await message.edit(**fields, allowed_mentions=discord.AllowedMentions.none())

    async def send(self, screen: Screen, view: Layout) -> tuple[int | None, bool]:
        """The message's id, and whether it is certain to be new. Without an id, send again."""
        certain, self._certain = self._certain, False
        occasion = f"table/{self.refs.posted_at}"
        message_id = await self._send(occasion, (), view=view, files=uploads(screen))
        if message_id is None:
            log.info("A message in channel %d was deleted, and is posted again", self._channel.id)
            # The next nonce, at which a later process would arrive too.
            self.refs.posted_at += 0.001
        else:
            self._certain = True
        return message_id, certain

    async def call(self, screen: Screen, occasion: str, mention: Sequence[int]) -> int | None:
        """Send a message that these people's phones will show. It takes a turn in the `queue`.

        Gives its id, which is the caller's to save; or None if it came and has been deleted.
        """
        if self.refs.unconfirmed != occasion:
            await self._withdraw()
            self.refs.unconfirmed = occasion
            await self._try_to_save()
        view = Plain(screen)
        return await self._confirm(occasion, mention, content=view.content, view=view)

    async def _withdraw(self) -> None:
        """Only sending a ping's nonce again tells us its id, and keeps it from landing late."""
        if occasion := self.refs.unconfirmed:
            self.discard(await self._confirm(occasion, (), content="…"))

    async def _confirm(self, occasion: str, mention: Sequence[int], **fields: Any) -> int | None:
        await self.limiter.enter()
        try:
            message_id = await self._send(occasion, mention, **fields)
        except discord.HTTPException as error:
            if fault_of(error) is not Fault.PASSING:
                self.refs.unconfirmed, self._unsaved = None, True
            raise
        self.refs.unconfirmed, self._unsaved = None, True
        return message_id

    async def _send(self, occasion: str, mention: Sequence[int], **fields: Any) -> int | None:
        allowed = discord.AllowedMentions(users=[discord.Object(each) for each in mention])
        message_id = await send_once(
            self._channel, self._secret, occasion, allowed_mentions=allowed, **fields
        )
        self.denial = Denial()
        return message_id

    async def place(self, message_id: int) -> None:
        """Make this the table's message, and the one before it litter."""
        refs = self.refs
        if refs.message_id not in (None, message_id):
            self.discard(refs.message_id)
        refs.message_id, refs.is_moving = message_id, False
        refs.posted_at = max(self._clock.now(), refs.posted_at + 0.001)
        await self._try_to_save()

    async def begin_move(self) -> None:
        """Note that a new message is due, so that a later process asks for the same one."""
        if self.refs.message_id:
            self.refs.is_moving = True
            await self._try_to_save()

    async def _try_to_save(self) -> None:
        """A full disk must not keep the table from its players. `tidy` tries again."""
        with suppress(StoreError):
            await self.save()

    def discard(self, message_id: int | None) -> None:
        if message_id and message_id not in self.refs.pending_deletes:
            self.refs.pending_deletes.append(message_id)

    async def save(self) -> None:
        self._unsaved = True
        await self._store.save(self._table_id, self.refs)
        self._unsaved = False

    async def tidy(self) -> None:
        """To follow the pings that are due, so that one still unconfirmed is no longer wanted."""
        refs = self.refs
        if unwanted := refs.unconfirmed:
            async with self.queue.spare_turn():
                if refs.unconfirmed == unwanted:
                    await self._withdraw()
        if self.is_placed:
            for message_id in self.suspects - {refs.message_id, refs.ping_id}:
                self.discard(message_id)
            self.suspects.clear()
        while refs.pending_deletes:
            await self.limiter.enter()
            try:
                async with asyncio.timeout(PATIENCE):
                    await self._channel.get_partial_message(refs.pending_deletes[0]).delete()
            except discord.HTTPException as error:
                if fault_of(error) in (Fault.PASSING, Fault.FORBIDDEN):
                    raise
            refs.pending_deletes.pop(0)
            self._unsaved = True
        if self._unsaved:
            await self.save()
