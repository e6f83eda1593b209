"""A table's public message, with its picture and its pings."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import discord

from bot.discord.delivery import DeliveryContext
from bot.discord.layout import first_custom_id
from bot.discord.public_message import PublicMessage
from bot.discord.surface import Surface
from bot.i18n import Translator, translator
from bot.i18n.refusal import Refusal
from bot.tables import schedule, seating
from bot.tables.actions import NEGLIGIBLE_DELAY, Change
from bot.tables.messages.absent import AbsentPings
from bot.tables.messages.direct_pings import DirectPings
from bot.tables.messages.hand_message import is_only_a_move
from bot.tables.messages.notices import Call, Kind, Notices
from bot.tables.messages.pings import Pinger
from bot.tables.table import Closure, Phase, Table
from bot.tables.views import seat_names
from bot.tables.views.public import table_picture, table_screen
from bot.ui.custom_ids import custom_id
from bot.ui.screen import Screen
from data.db.connection import StoreError


class Hooks(NamedTuple):
    """What a table's messages ask of the rest of the bot."""

    change: Callable[[int, Change], Awaitable[object]]
    footnote: Callable[[Table, Translator], Awaitable[str]]
    """Further lines for a lobby or an ended table, such as rating changes."""
    call: Call
    called_at: Callable[[Table], float]
    """When a ping from elsewhere called a table's players, or is to."""


class TableMessage(PublicMessage[Table]):
    def __init__(
        self,
        table: Table,
        delivery: DeliveryContext,
        surface: Surface,
        has_hand: Callable[[int], bool],
        hooks: Hooks,
    ) -> None:
        super().__init__(table, delivery, surface, delivery.table_budget)
        self._t, direct = translator(table.setup.language), DirectPings(delivery, surface)
        self._pinger = Pinger(table, delivery, surface, has_hand, direct)
        self._absent = AbsentPings(delivery, surface, has_hand, direct)
        self._notices = Notices(table, delivery, surface, hooks.call)
        self._has_hand, self._change, self._footnote = has_hand, hooks.change, hooks.footnote
        self._ping_alarms: list[asyncio.Task[None]] = []

    def show(self, table: Table) -> None:
        before, self.subject = self.subject, table
        self._pinger.table = self._notices.table = table
        self._await_pings()
        if is_only_a_move(before, table):
            self._moved(is_fleeting=_cpus_are_about_to_answer(table))
        else:
            self.request_write()

    def resume(self, is_current: bool) -> None:
        self._await_pings()
        super().resume(is_current)

    def close(self) -> None:
        super().close()
        for alarm in self._ping_alarms:
            alarm.cancel()

    def _await_pings(self) -> None:
        for alarm in self._ping_alarms:
            alarm.cancel()
        dues = [partial(self._pinger.due), *(partial(self._notices.due, kind) for kind in Kind)]
        self._ping_alarms = [asyncio.create_task(self._ring(d)) for d in dues if d() is not None]

    async def _ring(self, due: Callable[[], float | None]) -> None:
        """A ping may be put off, or called off, while we wait."""
        while (moment := due()) is not None and moment > self._clock.now():
            await self._clock.sleep_until(moment)
        if moment is not None:
            self.request_write()

    def is_copy(self, message: discord.Message) -> bool:
        table = self.subject
        while_open = custom_id("join", table.id), custom_id("hand", table.id)
        return first_custom_id(message) in (*while_open, table.mode.sequel(table)[1])

    @property
    def _follows_chat(self) -> bool:
        return self.subject.phase is not Phase.CLOSED

    async def _write(self) -> None:
        if self.subject.closure is not Closure.UNREACHABLE:
            await super()._write()

    async def _ping_and_tidy(self) -> None:
        await self._absent.update(self.subject, in_channel=False)
        await self._pinger.update_dms()
        await super()._ping_and_tidy()

    async def _ping(self) -> None:
        await self._absent.update(self.subject, in_channel=True)
        await self._pinger.update()
        await self._notices.update()

    async def _before_posting(self) -> None:
        """So that it first appears with a whole turn on its clock."""
        table, now = self.subject, self._clock.now
        is_late = self.surface.told_at > now() > table.since + NEGLIGIBLE_DELAY
        is_news = not all(self._has_hand(player.user_id) for player in table.awaited)
        if is_late and is_news and schedule.deadline(table):
            with suppress(Refusal, StoreError):
                await self._change(table.id, lambda draft: seating.restart_wait(draft, now()))

    async def _compose(self) -> Screen:
        t, footnote = self._t, ""
        table = seat_names.anonymous(self.subject, t) if self._anonymous else self.subject
        image = await self._image(lambda: table_picture(table, t), self._delivery.delay)
        if table.phase is not Phase.PLAYING:
            footnote = await self._footnote(table, t)
        return table_screen(table, t, image, footnote)

    async def _unreachable(self) -> None:
        with suppress(Refusal, StoreError):
            await self._change(self.subject.id, lambda draft: draft.close(Closure.UNREACHABLE))


def _cpus_are_about_to_answer(table: Table) -> bool:
    """Someone alone has just moved, and their hand shows it."""
    latest = [player.own_moves[-1:] for player in table.present]
    return latest == [[table.moves - 1]] and bool(schedule.automatic_seats(table))
