"""A table's messages in its channel: posting them once, remembering them, deleting them."""

import asyncio
from collections.abc import Sequence

import discord

from bot.clock import Clock
from bot.delivery.faults import Fault, fault_of
from bot.delivery.gate import Gate
from bot.delivery.layout import Layout, uploads
from bot.delivery.reply import PATIENCE
from bot.scenes.screen import Screen
from bot.tables.table import Table
from data.placements import Placement, PlacementStore
from engine.dealer import derive


class Channel:
    def __init__(
        self,
        client: discord.Client,
        table: Table,
        placement: Placement,
        store: PlacementStore,
        clock: Clock,
        gate: Gate,
    ) -> None:
        self._channel = client.get_partial_messageable(table.channel_id, guild_id=table.guild_id)
        self._table_id, self._secret = table.id, derive(table.seed, "nonce")
        self._store, self._clock, self.gate = store, clock, gate
        self.placement = placement
        self.suspects: set[int] = set()
        """Messages with this table's buttons that may be stale copies."""
        self._unsaved = False
        # Unless the table is new, an earlier process may have sent something and died.
        self._certain = table.version == 1

    def message(self, message_id: int) -> discord.PartialMessage:
        return self._channel.get_partial_message(message_id)

    async def send(
        self, screen: Screen, occasion: str, mention: Sequence[int] = ()
    ) -> tuple[int, bool]:
        """The message's id, and whether it is certain to be new.

        Discord posts one message for one nonce, so trying an occasion again leaves no twin.
        """
        certain, self._certain = self._certain, False
        users = [discord.Object(user_id) for user_id in mention]
        async with asyncio.timeout(PATIENCE):
            message = await self._channel.send(
                view=Layout(screen),
                files=uploads(screen),
                nonce=derive(self._secret, occasion)[:24],
                allowed_mentions=discord.AllowedMentions(users=users),
            )
        self._certain = True
        return message.id, certain

    async def place(self, message_id: int) -> None:
        """Make this the table's message, and the one before it litter."""
        placement = self.placement
        if placement.message_id not in (None, message_id):
            self.discard(placement.message_id)
        placement.message_id = message_id
        placement.posted_at = max(self._clock.now(), placement.posted_at + 0.001)
        await self.save()

    def discard(self, message_id: int | None) -> None:
        if message_id and message_id not in self.placement.litter:
            self.placement.litter.append(message_id)

    async def save(self) -> None:
        self._unsaved = True
        await self._store.save(self._table_id, self.placement)
        self._unsaved = False

    async def tidy(self) -> None:
        placement = self.placement
        for message_id in self.suspects - {placement.message_id, placement.ping_id}:
            self.discard(message_id)
        self.suspects.clear()
        while placement.litter:
            await self.gate.enter()
            try:
                async with asyncio.timeout(PATIENCE):
                    await self.message(placement.litter[0]).delete()
            except discord.HTTPException as error:
                if fault_of(error) in (Fault.PASSING, Fault.FORBIDDEN):
                    raise
            placement.litter.pop(0)
            self._unsaved = True
        if self._unsaved:
            await self.save()
