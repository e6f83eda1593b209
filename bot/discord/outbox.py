"""New messages in channels: in what order they go, and how each is posted only once."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple
from weakref import WeakValueDictionary

import discord

from bot.discord.faults import Fault, fault_of
from bot.discord.reply import REQUEST_TIMEOUT
from bot.runtime.clock import MINUTE
from engine.dealer import derive

PAUSES = (10, 30, MINUTE, 3 * MINUTE, 7 * MINUTE, 15 * MINUTE)


class Denial(NamedTuple):
    """Discord's refusals in a row. Each counts towards a ban, so the pauses between tries grow."""

    refusals: int = 0
    until: float = 0.0

    def again(self, now: float) -> "Denial":
        return Denial(self.refusals + 1, now + PAUSES[min(self.refusals, len(PAUSES) - 1)])


class RoleId(int):
    """Among those whom a post may notify, this one is a role."""


@dataclass
class _Queue:
    sending: asyncio.Lock = field(default_factory=asyncio.Lock)
    giving_way: asyncio.Lock = field(default_factory=asyncio.Lock)
    urgent: int = 0


class Outbox:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._queues: WeakValueDictionary[int, _Queue] = WeakValueDictionary()
        self._changing: WeakValueDictionary[tuple[int, str], asyncio.Lock] = WeakValueDictionary()
        self.denials: dict[int, Denial] = {}
        """By channel, for single posts. A message that is kept up has its own."""

    @asynccontextmanager
    async def turn(self, channel_id: int, is_urgent: bool = True) -> AsyncIterator[None]:
        """A channel takes about one new message a second. They go singly, the urgent ones first.

        In discord.py's own queue they would time out, and be out of date when they arrived.
        """
        queue = self._queues.setdefault(channel_id, _Queue())
        if is_urgent:
            queue.urgent += 1
            try:
                async with queue.sending:
                    yield
            finally:
                queue.urgent -= 1
            return
        async with queue.giving_way:
            while True:
                async with queue.sending:
                    if not queue.urgent:
                        yield
                        return

    def turn_to(self, change: Literal["edit", "delete"], channel_id: int) -> asyncio.Lock:
        """These go singly too. Once one times out in discord.py's queue, the rest meet a 429."""
        return self._changing.setdefault((channel_id, change), asyncio.Lock())

    async def post(
        self, channel_id: int, secret: str, occasion: str, mention: Sequence[int], **fields: Any
    ) -> int | None:
        """The id of this occasion's one message; None if an earlier try's has been deleted."""
        allowed = discord.AllowedMentions.none()
        allowed.users = [discord.Object(each) for each in mention if not isinstance(each, RoleId)]
        allowed.roles = [discord.Object(each) for each in mention if isinstance(each, RoleId)]
        try:
            async with asyncio.timeout(REQUEST_TIMEOUT):
                message = await self._client.get_partial_messageable(channel_id).send(
                    **fields, allowed_mentions=allowed, nonce=derive(secret, occasion)[:24]
                )
        except discord.HTTPException as error:
            if fault_of(error) is Fault.MESSAGE_GONE:
                return None
            raise
        return message.id
