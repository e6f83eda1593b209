"""New messages in a channel: in what order they go, and how each is posted only once."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import discord

from bot.discord.faults import Fault, fault_of
from bot.discord.reply import PATIENCE
from engine.dealer import derive


async def send_once(
    channel: discord.abc.Messageable, secret: str, occasion: str, **fields: Any
) -> int | None:
    """The id of this occasion's one message; None if an earlier try's has since been deleted."""
    try:
        async with asyncio.timeout(PATIENCE):
            message = await channel.send(**fields, nonce=derive(secret, occasion)[:24])
    except discord.HTTPException as error:
        if fault_of(error) is Fault.MESSAGE_GONE:
            return None
        raise
    return message.id


class SendQueue:
    """A channel takes about one new message a second. They go singly, and turn pings last.

    In discord.py's own queue they would time out, and be out of date when they arrived.
    """

    def __init__(self) -> None:
        self._sending, self._giving_way = asyncio.Lock(), asyncio.Lock()
        self._urgent = 0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        self._urgent += 1
        try:
            async with self._sending:
                yield
        finally:
            self._urgent -= 1

    @asynccontextmanager
    async def spare_turn(self) -> AsyncIterator[None]:
        """Once nobody waits for a `turn`."""
        async with self._giving_way:
            while True:
                async with self._sending:
                    if not self._urgent:
                        yield
                        return
