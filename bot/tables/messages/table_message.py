"""A table's public message, with its picture and its pings."""

import logging
from collections.abc import Callable
from contextlib import suppress

from bot.discord.channel import Channel
from bot.discord.public_message import DeliveryContext, PublicMessage
from bot.discord.writer import is_only_a_move
from bot.i18n import translator
from bot.i18n.refusal import Refusal
from bot.tables import schedule
from bot.tables.actions import NEGLIGIBLE_DELAY
from bot.tables.messages.pings import Pinger
from bot.tables.table import Closure, Phase, Table
from bot.tables.views import seat_names
from bot.tables.views.public import table_picture, table_screen
from bot.ui.render_queue import MessageImage
from bot.ui.screen import Image, Screen
from data.db.database import StoreError

log = logging.getLogger(__name__)


class TableMessage(PublicMessage):
    def __init__(
        self,
        table: Table,
        delivery: DeliveryContext,
        channel: Channel,
        has_hand: Callable[[int], bool],
    ) -> None:
        super().__init__(f"Table {table.id}", delivery, channel, delivery.table_budget)
        self.table, self._t = table, translator(table.setup.language)
        self._pinger = Pinger(
            table, channel, delivery.clock, delivery.preferences, has_hand, self.poke
        )
        self._message_image = MessageImage(delivery.render_queue, delivery.clock)
        self._has_hand, self._has_picture = has_hand, False

    def show(self, table: Table) -> None:
        before, self.table = self.table, table
        self._pinger.watch(table)
        if is_only_a_move(before, table):
            self._moved(is_fleeting=_cpus_are_about_to_answer(table))
        else:
            self.poke()

    def resume(self, is_current: bool) -> None:
        self._pinger.watch(self.table)
        super().resume(is_current)

    def allow_pictures(self, allowed: bool) -> None:
        self._message_image.allowed = allowed

    def close(self) -> None:
        super().close()
        self._pinger.stop()

    @property
    def _version(self) -> int | None:
        return self.table.version if self.table.is_open else None

    @property
    def _follows_chat(self) -> bool:
        return self.table.phase is not Phase.CLOSED

    async def _write(self) -> None:
        if self.table.closure is not Closure.UNREACHABLE:
            await super()._write()

    async def _call(self) -> None:
        await self._pinger.tend()

    async def _before_posting(self) -> None:
        """So that it first appears with a whole turn on its clock."""
        now = self._clock.now()
        is_late = self.appeared_at > now > self.table.since + NEGLIGIBLE_DELAY
        is_news = not all(self._has_hand(player.user_id) for player in self.table.awaited)
        if is_late and is_news and schedule.deadline(self.table):
            with suppress(Refusal, StoreError):
                await self._delivery.restart_wait(self.table.id)

    async def _compose(self) -> Screen:
        table = seat_names.anonymous(self.table, self._t) if self._anonymous else self.table
        image, notes = await self._image(table), []
        self._has_picture = image is not None
        if table.phase is not Phase.PLAYING:
            notes = [await footnote(table, self._t) for footnote in self._delivery.footnotes]
        return table_screen(table, self._t, image, "\n".join(filter(None, notes)))

    async def _image(self, table: Table) -> Image | None:
        if not self._message_image.is_ready:
            return None
        try:
            return await self._message_image.image(
                table_picture(table, self._t), self._delivery.delay
            )
        except Exception:
            log.exception("Table %d goes on without its picture", table.id)
            self._message_image.allowed = False
            return None

    def _drop_picture(self) -> bool:
        if self._has_picture:
            self._message_image.allowed = False
        return self._has_picture

    async def _unreachable(self) -> None:
        with suppress(Refusal, StoreError):
            await self._delivery.close(self.table.id, Closure.UNREACHABLE)


def _cpus_are_about_to_answer(table: Table) -> bool:
    """Someone alone has just moved, and their hand shows it."""
    latest = [player.own_moves[-1:] for player in table.present]
    return latest == [[table.moves - 1]] and bool(schedule.automatic_seats(table))
