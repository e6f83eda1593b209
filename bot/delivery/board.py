"""Keeps a table's public message up to date and within reach, and clears old copies away."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import discord

from bot.clock import MINUTE, Clock
from bot.delivery.channel import Channel
from bot.delivery.emoji import ApplicationEmoji
from bot.delivery.faults import FAILURES, Fault, fault_of
from bot.delivery.gate import Gate
from bot.delivery.layout import Layout, uploads
from bot.delivery.painter import Easel, Painter
from bot.delivery.ping import Pinger
from bot.delivery.reply import PATIENCE, Reply, Token
from bot.delivery.writer import Writer
from bot.locales import Words, words
from bot.refusal import Refusal
from bot.scenes.board import board_picture, board_screen
from bot.scenes.screen import Image, Screen
from bot.tables.table import Closure, Phase, Table
from data.database import StoreError
from data.placements import PlacementStore
from data.preferences import PreferenceStore

log = logging.getLogger(__name__)

TOO_OLD = 55 * MINUTE
BURIED = 10
"""Messages below the table at which it is posted again."""

Footnote = Callable[[Table, Words], Awaitable[str]]
"""Further lines for a lobby or an ended table, such as rating changes."""


@dataclass
class Post:
    """What all boards share."""

    client: discord.Client
    clock: Clock
    placements: PlacementStore
    preferences: PreferenceStore
    painter: Painter
    channel_gate: Gate
    token_gate: Gate
    hand_gate: Gate
    gap: float
    """The least time between two edits of one message."""
    close: Callable[[int, Closure], Awaitable[object]]
    footnotes: list[Footnote] = field(default_factory=list)
    emoji: ApplicationEmoji = field(default_factory=ApplicationEmoji)

    @property
    def delay(self) -> float:
        """For how many seconds public edits are queueing."""
        return max(self.channel_gate.delay, self.token_gate.delay)


class Board(Writer):
    def __init__(
        self, table: Table, post: Post, channel: Channel, has_hand: Callable[[int], bool]
    ) -> None:
        super().__init__(table, post.clock)
        self._post, self._channel, self._t = post, channel, words(table.setup.language)
        self._pinger = Pinger(channel, post.clock, post.preferences, has_hand, self.poke)
        self._easel = Easel(post.painter, post.clock)
        self._token: Token | None = None
        self._uploaded: Image | None = None
        self._sending_image: Image | None = None
        self._posting = False
        self._chatter = 0
        self._chased_at: int | None = None
        self.blocked = False
        """Discord has denied us the channel. Nothing is tried until someone presses."""

    @property
    def message_id(self) -> int | None:
        return self._channel.placement.message_id

    def show(self, table: Table) -> None:
        self.table = table
        self._pinger.watch(table)
        self.poke()

    def resume(self, is_current: bool) -> None:
        """Take up a table that has come into memory."""
        self._pinger.watch(self.table)
        placement = self._channel.placement
        if not is_current or placement.litter or placement.is_moving:
            self.poke()

    async def announce(self, reply: Reply) -> None:
        """Post a new lobby as the response to its command, if it has not been posted yet."""
        if self._lock.locked() or self.message_id:
            return
        async with self._lock:
            self.stop()
            try:
                screen = await self._screen(self.table)
                if message_id := await reply.public(screen):
                    self._token, self._shown = reply.token, screen
                    await self._channel.place(message_id)
                    return
            except (*FAILURES, StoreError) as error:
                if fault_of(error) is Fault.AUTOMOD:
                    self._anonymous = True
            self.poke()

    async def acknowledge(self, reply: Reply) -> None:
        """Accept a press on this message, and edit through its token from now on."""
        await reply.defer()
        if reply.interaction.message and reply.interaction.message.id == self.message_id:
            self._token = reply.token

    def pressed(self, message_id: int | None, may_post: bool, may_attach: bool) -> None:
        """A press tells us what we may do now, and may come from a copy that we lost track of."""
        self._easel.allowed = may_attach
        if self.blocked and may_post:
            self.blocked = False
            self.poke()
        if message_id:
            self.noticed(message_id)

    def noticed(self, message_id: int) -> None:
        """A message has this table's buttons. If it is not one that we keep up, it must go."""
        placement = self._channel.placement
        if message_id not in (placement.message_id, placement.ping_id):
            self._channel.suspects.add(message_id)
            self.poke()

    def chatted(self) -> None:
        self._chatter += 1
        # An idle table follows the chat down once, and then waits for its next move.
        if self._chatter >= BURIED and self.table.is_open and self._chased_at != self.table.version:
            self._chased_at = self.table.version
            self.poke()

    def deleted(self) -> None:
        self._channel.placement.message_id = None
        self.poke()

    def close(self) -> None:
        super().close()
        self._pinger.stop()

    @property
    def _must_post(self) -> bool:
        too_old = self._clock.now() - self._channel.placement.posted_at > TOO_OLD
        buried = self._chatter >= BURIED and self.table.phase is not Phase.CLOSED
        return self._is_astray or too_old or buried

    @property
    def _is_astray(self) -> bool:
        return self.message_id is None or self._channel.placement.is_moving

    @property
    def _live_token(self) -> Token | None:
        token = self._token
        return token if token and self._clock.now() < token.expires else None

    async def _wait_turn(self) -> None:
        await self._clock.sleep_until(self._written_at + self._post.gap)
        by_token = self._live_token and not self._must_post
        await (self._post.token_gate if by_token else self._post.channel_gate).enter()

    async def _write(self) -> None:
        if self.blocked or self.table.closure is Closure.UNREACHABLE:
            return
        await self._draw()
        self._posting, self._sending_image = True, None
        await self._pinger.tend(self.table)
        await self._channel.tidy()

    async def _screen(self, table: Table, image: Image | None = None) -> Screen:
        notes = []
        if table.phase is not Phase.PLAYING:
            notes = [await footnote(table, self._t) for footnote in self._post.footnotes]
        return board_screen(table, self._t, image, "\n".join(filter(None, notes)))

    async def _image(self, table: Table) -> Image | None:
        if not self._easel.is_ready:
            return None
        try:
            return await self._easel.image(board_picture(table, self._t), self._post.delay)
        except Exception:
            log.exception("Table %d goes on without its picture", table.id)
            self._easel.allowed = False
            return None

    async def _draw(self) -> None:
        table = self._shown_table(self._t)
        image = await self._image(table)
        screen = await self._screen(table, image)
        displaced = self._is_astray or self._chatter >= BURIED
        if screen == self._shown and not displaced:
            return
        self._posting, self._sending_image = self._must_post, image
        self._shown, self._written_at = None, self._clock.now()
        write = self._send if self._posting else self._edit
        await self._post.emoji.send(screen, lambda view: write(screen, view, image))

    async def _send(self, screen: Screen, view: Layout, image: Image | None) -> None:
        await self._channel.begin_move()
        occasion = f"table/{self._channel.placement.posted_at}"
        message_id, certain = await self._channel.send(screen, occasion, view=view)
        self._token, self._chatter = None, 0
        # Discord may have answered with an earlier try's message, which shows an older table.
        self._shown, self._uploaded = (screen, image) if certain else (None, None)
        self._dirty |= not certain
        await self._channel.place(message_id)

    async def _edit(self, screen: Screen, view: Layout, image: Image | None) -> None:
        fields: dict[str, Any] = {"view": view}
        if image is None or image != self._uploaded or self._doubting:
            fields["attachments"] = uploads(screen)
        self._uploaded = None
        if token := self._live_token:
            async with asyncio.timeout(PATIENCE):
                await token.edit(**fields)
        else:
            await self._channel.edit(**fields)
        self._shown, self._uploaded = screen, image

    async def _recover(self, fault: Fault) -> bool:
        if fault is Fault.TOKEN_DEAD or (fault is Fault.FORBIDDEN and self._live_token):
            retry, self._token = self._token is not None, None
            return retry
        if fault in (Fault.MESSAGE_GONE, Fault.THREAD_SHUT) and not self._posting:
            self._channel.placement.is_moving = True
            return True
        if fault in (Fault.FORBIDDEN, Fault.REJECTED) and self._sending_image:
            self._easel.allowed = False
            return True
        self.blocked = True
        if fault in (Fault.CHANNEL_GONE, Fault.THREAD_SHUT):
            with suppress(Refusal, StoreError):
                await self._post.close(self.table.id, Closure.UNREACHABLE)
        return False
