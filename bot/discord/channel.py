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
from bot.runtime.rate_limiter import Gate
from bot.tables.table import Table
from bot.ui.screen import Screen
from data.db.database import StoreError
from data.event import Event
from data.message_refs import Placement, PlacementStore
from engine.dealer import derive

log = logging.getLogger(__name__)


class Channel:
    def __init__(
        self,
        client: discord.Client,
        table: Table | Event,
        placement: Placement,
        store: PlacementStore,
        clock: Clock,
        gate: Gate,
        queue: SendQueue,
    ) -> None:
        self._channel = client.get_partial_messageable(table.channel_id, guild_id=table.guild_id)
        self._table_id, self._secret = table.id, derive(table.seed, "nonce")
        self._store, self._clock, self.gate = store, clock, gate
        self.placement, self.queue = placement, queue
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
        return self.placement.message_id is not None and not self.placement.is_moving

    @property
    def may_ask_again(self) -> bool:
        return self.denial.count < 2 or self._clock.now() >= self.denial.until

    def deny(self) -> None:
        self.is_denied = True
        self.denial.note(self._clock.now())

    async def edit(self, **fields: Any) -> None:
        assert self.placement.message_id is not None
        message = self._channel.get_partial_message(self.placement.message_id)
        async with asyncio.timeout(PATIENCE):
            await message.edit(**fields, allowed_mentions=discord.AllowedMentions.none())

    async def send(self, screen: Screen, view: Layout) -> tuple[int | None, bool]:
        """The message's id, and whether it is certain to be new. Without an id, send again."""
        certain, self._certain = self._certain, False
        occasion = f"table/{self.placement.posted_at}"
        message_id = await self._send(occasion, (), view=view, files=uploads(screen))
        if message_id is None:
            log.info("A message in channel %d was deleted, and is posted again", self._channel.id)
            # The next nonce, at which a later process would arrive too.
            self.placement.posted_at += 0.001
        else:
            self._certain = True
        return message_id, certain

    async def call(self, screen: Screen, occasion: str, mention: Sequence[int]) -> int | None:
        """Send a message that these people's phones will show. It takes a turn in the `queue`.

        Gives its id, which is the caller's to save; or None if it came and has been deleted.
        """
        if self.placement.unconfirmed != occasion:
            await self._withdraw()
            self.placement.unconfirmed = occasion
            await self._try_to_save()
        view = Plain(screen)
        return await self._confirm(occasion, mention, content=view.content, view=view)

    async def _withdraw(self) -> None:
        """Only sending a ping's nonce again tells us its id, and keeps it from landing late."""
        if occasion := self.placement.unconfirmed:
            self.discard(await self._confirm(occasion, (), content="…"))

    async def _confirm(self, occasion: str, mention: Sequence[int], **fields: Any) -> int | None:
        await self.gate.enter()
        try:
            message_id = await self._send(occasion, mention, **fields)
        except discord.HTTPException as error:
            if fault_of(error) is not Fault.PASSING:
                self.placement.unconfirmed, self._unsaved = None, True
            raise
        self.placement.unconfirmed, self._unsaved = None, True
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
        placement = self.placement
        if placement.message_id not in (None, message_id):
            self.discard(placement.message_id)
        placement.message_id, placement.is_moving = message_id, False
        placement.posted_at = max(self._clock.now(), placement.posted_at + 0.001)
        await self._try_to_save()

    async def begin_move(self) -> None:
        """Note that a new message is due, so that a later process asks for the same one."""
        if self.placement.message_id:
            self.placement.is_moving = True
            await self._try_to_save()

    async def _try_to_save(self) -> None:
        """A full disk must not keep the table from its players. `tidy` tries again."""
        with suppress(StoreError):
            await self.save()

    def discard(self, message_id: int | None) -> None:
        if message_id and message_id not in self.placement.litter:
            self.placement.litter.append(message_id)

    async def save(self) -> None:
        self._unsaved = True
        await self._store.save(self._table_id, self.placement)
        self._unsaved = False

    async def tidy(self) -> None:
        """To follow the pings that are due, so that one still unconfirmed is no longer wanted."""
        placement = self.placement
        if unwanted := placement.unconfirmed:
            async with self.queue.spare_turn():
                if placement.unconfirmed == unwanted:
                    await self._withdraw()
        if self.is_placed:
            for message_id in self.suspects - {placement.message_id, placement.ping_id}:
                self.discard(message_id)
            self.suspects.clear()
        while placement.litter:
            await self.gate.enter()
            try:
                async with asyncio.timeout(PATIENCE):
                    await self._channel.get_partial_message(placement.litter[0]).delete()
            except discord.HTTPException as error:
                if fault_of(error) in (Fault.PASSING, Fault.FORBIDDEN):
                    raise
            placement.litter.pop(0)
            self._unsaved = True
        if self._unsaved:
            await self.save()
