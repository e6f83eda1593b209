"""A table's public message, with its picture and its pings."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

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
from bot.tables.messages.hand_message import is_only_a_move
from bot.tables.messages.notices import Call, Notices
from bot.tables.messages.pings import Pinger
from bot.tables.table import Closure, Phase, Table
from bot.tables.views import seat_names
from bot.tables.views.public import table_picture, table_screen
from bot.ui import custom_ids
from bot.ui.screen import Screen
from data.db.database import StoreError

ChangeTable = Callable[[int, Change], Awaitable[object]]
Footnote = Callable[[Table, Translator], Awaitable[str]]
"""Further lines for a lobby or an ended table, such as rating changes."""


class TableMessage(PublicMessage[Table]):
    def __init__(
        self,
        table: Table,
        delivery: DeliveryContext,
        surface: Surface,
        has_hand: Callable[[int], bool],
        change: ChangeTable,
        footnote: Footnote,
        call: Call,
    ) -> None:
        super().__init__(table, delivery, surface, delivery.table_budget)
        self._t = translator(table.setup.language)
        self._pinger = Pinger(table, delivery, surface, has_hand, self.request_write)
        self._absent = AbsentPings(delivery, surface, has_hand)
        self._notices = Notices(table, delivery, surface, call, self.request_write)
        self._has_hand, self._change, self._footnote = has_hand, change, footnote

    def show(self, table: Table) -> None:
        before, self.subject = self.subject, table
        self._pinger.watch(table)
        self._notices.watch(table)
        if is_only_a_move(before, table):
            self._moved(is_fleeting=_cpus_are_about_to_answer(table))
        else:
            self.request_write()

    def resume(self, is_current: bool) -> None:
        self._pinger.watch(self.subject)
        self._notices.watch(self.subject)
        super().resume(is_current)

    def close(self) -> None:
        super().close()
        self._pinger.stop()
        self._notices.stop()

    def is_copy(self, message: discord.Message) -> bool:
        action, arguments = custom_ids.split(first_custom_id(message))
        position = {"join": 0, "hand": 0, "rematch": 0, "event": 1}.get(action)
        return position is not None and arguments[position] == str(self.subject.id)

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
