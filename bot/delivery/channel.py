"""A table's messages in its channel: posting them once, remembering them, deleting them."""

import asyncio
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import discord

from bot.clock import Clock
from bot.delivery.faults import Fault, fault_of
from bot.delivery.gate import Gate
from bot.delivery.layout import Layout, uploads
from bot.delivery.reply import PATIENCE
from bot.scenes.screen import Screen
from bot.tables.table import Table
from data.database import StoreError
from data.placements import Placement, PlacementStore
from engine.dealer import derive

T = TypeVar("T")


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
        self._http = client.http
        self._table_id, self._secret = table.id, derive(table.seed, "nonce")
        self._store, self._clock, self.gate = store, clock, gate
        self.placement = placement
        self.suspects: set[int] = set()
        """Messages with this table's buttons that may be stale copies."""
        self._unsaved = False
        # Unless the table is new, an earlier process may have sent something and died.
        self._certain = table.version == 1

    async def _request(self, request: Coroutine[Any, Any, T]) -> T:
        """Give up after `PATIENCE`, but never during a global rate limit.

        Only the request that met that limit lifts it again. If it is cancelled while it waits,
        discord.py holds back every later request for ever.
        """
        task = asyncio.create_task(request)
        try:
            while not (await asyncio.wait([task], timeout=PATIENCE))[0]:
                if self._http._global_over.is_set():
                    raise TimeoutError
            return task.result()
        finally:
            task.cancel()

    async def edit(self, **fields: Any) -> None:
        assert self.placement.message_id is not None
        message = self._channel.get_partial_message(self.placement.message_id)
        await self._request(message.edit(**fields))

    async def send(
        self, screen: Screen, occasion: str, mention: Sequence[int] = (), view: Layout | None = None
    ) -> tuple[int, bool]:
        """The message's id, and whether it is certain to be new.

        Discord posts one message for one nonce, so trying an occasion again leaves no twin.
        """
        certain, self._certain = self._certain, False
        users = [discord.Object(user_id) for user_id in mention]
        message = await self._request(
            self._channel.send(
                view=view or Layout(screen),
                files=uploads(screen),
                nonce=derive(self._secret, occasion)[:24],
                allowed_mentions=discord.AllowedMentions(users=users),
            )
        )
        self._certain = True
        return message.id, certain

    async def place(self, message_id: int) -> None:
        """Make this the table's message, and the one before it litter."""
        placement = self.placement
        if placement.message_id not in (None, message_id):
            self.discard(placement.message_id)
        placement.message_id, placement.is_moving = message_id, False
        placement.posted_at = max(self._clock.now(), placement.posted_at + 0.001)
        await self.save()

    async def begin_move(self) -> None:
        """Note that a new message is due, so that a later process asks for the same one."""
        if self.placement.message_id:
            self.placement.is_moving = True
            # A full disk must not keep the table from its players.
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
        placement = self.placement
        for message_id in self.suspects - {placement.message_id, placement.ping_id}:
            self.discard(message_id)
        self.suspects.clear()
        while placement.litter:
            await self.gate.enter()
            try:
                await self._request(self._channel.get_partial_message(placement.litter[0]).delete())
            except discord.HTTPException as error:
                if fault_of(error) in (Fault.PASSING, Fault.FORBIDDEN):
                    raise
            placement.litter.pop(0)
            self._unsaved = True
        if self._unsaved:
            await self.save()
