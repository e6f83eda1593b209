"""A table's public message in a chat, where only its players' presses can keep it alive.

Before its token dies it goes dormant: it shows no more than a way back. If play goes on, a newer
token then posts it afresh.
"""

import asyncio
from contextlib import suppress
from math import inf

import discord

from bot.discord.faults import Fault
from bot.discord.layout import Layout
from bot.discord.reply import Reply, Token
from bot.discord.token_surface import MARGIN, OutOfReach, TokenSurface
from bot.i18n.refusal import Refusal
from bot.runtime.clock import MINUTE
from bot.tables import schedule, seating
from bot.tables.messages.table_message import TableMessage
from bot.tables.table import Table
from bot.tables.views.dormant import dormant_screen

IN_USE = 2 * MINUTE
"""For so long after a press, a table is worth a new message."""

_ON_THE_PRESSED = (
    discord.InteractionResponseType.deferred_message_update,
    discord.InteractionResponseType.message_update,
)
_CANNOT_FOLLOW_UP = (None, discord.InteractionResponseType.modal)


class ChatMessage(TableMessage):
    surface: TokenSurface
    _pressed_at = _pinged_at = 0.0
    _is_signing_off = False
    _alarm: asyncio.Task[None] | None = None

    @property
    def is_idle(self) -> bool:
        """Not before it is dormant, so that it stays in memory, and the next process redraws it."""
        return super().is_idle and not (self.subject.is_open and self.surface.is_placed)

    def told_at(self, table: Table) -> float:
        """Since when this turn counts as known: never, until its ping is out."""
        is_shown = table.is_slow or self.surface.is_placed
        if not is_shown or self.surface.refs.pinged_turn != table.turn:
            return inf
        return self._pinged_at - schedule.TIMINGS[table.setup.pace].ping

    async def announce(self, reply: Reply) -> None:
        await super().announce(reply)
        if self._token and self.message_id:
            self.surface.hold(self.message_id, reply)
            self._token = None
            self.request_write()

    async def acknowledge(self, reply: Reply) -> None:
        await reply.defer()

    def pressed(self, reply: Reply, is_copy: bool, wants_pictures: bool) -> None:
        self._message_image.allowed = reply.interaction.app_permissions.attach_files
        reply.keeps_pressed = is_copy

    def answered(self, reply: Reply) -> None:
        """A press or command about this table has been dealt with, and its token is ours."""
        interaction, surface = reply.interaction, self.surface
        self._pressed_at, response = self._clock.now(), interaction.response.type
        was_placed, message = surface.is_placed, interaction.message
        if reply.channel_id == self.subject.channel_id and response not in _CANNOT_FOLLOW_UP:
            surface.add_spare(reply)
            if message and reply.keeps_pressed and response in _ON_THE_PRESSED:
                self._take_up(message, reply)
        if not was_placed or reply.keeps_pressed or self.subject.is_stalled:
            self.request_write()
        else:
            self._pings_and_deletes.request_write()

    def _take_up(self, message: discord.Message, reply: Reply) -> None:
        self.surface.hold(message.id, reply)
        if not self.is_copy(message):
            return
        if not message.flags.components_v2:
            self.surface.drop_ping(message.id)
            return
        if not self.surface.is_placed:
            self._shown = None
        self.surface.adopt(message.id)

    def sign_off(self) -> None:
        """We are stopping, perhaps for longer than its token lasts."""
        self._is_signing_off = True
        self.request_write(hurry=True)

    def close(self) -> None:
        super().close()
        if self._alarm:
            self._alarm.cancel()

    @property
    def _is_displaced(self) -> bool:
        return False

    @property
    def _must_post(self) -> bool:
        return False

    @property
    def _live_token(self) -> Token | None:
        expires = self.surface.expires
        return Token(self.surface.edit, expires) if self._clock.now() < expires else None

    @property
    def _was_just_pressed(self) -> bool:
        return self._clock.now() < self._pressed_at + IN_USE

    @property
    def _is_in_use(self) -> bool:
        table = self.subject
        has_news = not table.is_open or (schedule.deadline(table) and not table.is_slow)
        return bool(self._was_just_pressed or has_news) and not self._is_signing_off

    async def _wait_turn(self) -> None:
        if self._live_token and not self._is_signing_off:
            await super()._wait_turn()

    async def _write(self) -> None:
        surface = self.surface
        if self.subject.is_stalled and self._was_just_pressed and not self._is_signing_off:
            with suppress(Refusal):
                await self._change(self.subject.id, lambda t: seating.unstall(t, self._clock.now()))
        if self._clock.now() >= surface.expires - MARGIN:
            surface.refs.is_moving = surface.refs.message_id is not None
        await self._redraw()
        if not surface.is_placed and surface.can_post and self._is_in_use:
            with suppress(OutOfReach):
                await self._post()
                await self._redraw()
        if self._alarm:
            self._alarm.cancel()
        self._alarm = asyncio.create_task(self._lapse()) if surface.is_placed else None
        self._pings_and_deletes.request_write()

    async def _redraw(self) -> None:
        if self._live_token:
            is_live = self.surface.is_placed and not self._is_signing_off
            is_dormant = self.subject.is_open and not is_live
            screen = dormant_screen(self.subject, self._t) if is_dormant else await self._compose()
            if self._live_token:
                await self._draw(screen)

    async def _post(self) -> None:
        """It arrives dormant, so that one whose id we never hear of does not look live."""
        self._posting = True
        message_id, _ = await self.surface.send(view=Layout(dormant_screen(self.subject, self._t)))
        assert message_id is not None
        self._shown = None
        await self.surface.place(message_id)

    async def _lapse(self) -> None:
        await self._clock.sleep_until(self.surface.expires - MARGIN)
        self.request_write(hurry=True)

    async def _ping_and_tidy(self) -> None:
        with suppress(OutOfReach):
            await super()._ping_and_tidy()
        await self.surface.tidy()

    async def _ping(self) -> None:
        refs = self.surface.refs
        before = refs.pinged_turn
        await super()._ping()
        if refs.pinged_turn != before and not self.subject.reminded:
            self._pinged_at = self._clock.now()

    async def _recover(self, fault: Fault) -> bool:
        if self._posting:
            self.surface.lose_spares()
        elif fault in (Fault.FORBIDDEN, Fault.REJECTED) and self._has_picture:
            self._message_image.allowed = False
        else:
            self.surface.lose()
        return True

    async def _channel_failed(self, fault: Fault) -> None:
        self.surface.lose_spares()
