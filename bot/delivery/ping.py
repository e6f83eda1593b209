"""Calls a player to their turn, once, and takes the call back when it has served."""

import asyncio
from collections.abc import Callable

from bot.clock import Clock
from bot.delivery.channel import Channel
from bot.delivery.reply import TOKEN_LIFE
from bot.locales import words
from bot.scenes.ping import ping_screen
from bot.tables import schedule
from bot.tables.table import Table
from data.preferences import PreferenceStore

WITHOUT_HAND = 6
"""Seconds until we ping someone whose hand cannot show them that it is their turn."""


class Pinger:
    def __init__(
        self,
        channel: Channel,
        clock: Clock,
        preferences: PreferenceStore,
        has_hand: Callable[[int], bool],
        wake: Callable[[], None],
    ) -> None:
        self._channel, self._clock, self._preferences = channel, clock, preferences
        self._has_hand, self._wake = has_hand, wake
        self._alarm: asyncio.Task[None] | None = None

    def watch(self, table: Table) -> None:
        self.stop()
        if (due := self._due(table)) is not None:
            self._alarm = asyncio.create_task(self._ring(table, due))

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    async def _ring(self, table: Table, due: float | None) -> None:
        while due is not None and due > self._clock.now():
            await self._clock.sleep_until(due)
            due = self._due(table)
        if due is not None:
            self._wake()

    def _due(self, table: Table) -> float | None:
        awaited = table.awaited
        if not awaited or self._channel.placement.pinged_turn == table.turn:
            return None
        delays = []
        if schedule.deadline(table):
            delays.append(schedule.TIMINGS[table.setup.pace].ping)
        is_recent = self._clock.now() < table.since + TOKEN_LIFE
        if is_recent and not all(self._has_hand(player.user_id) for player in awaited):
            delays.append(WITHOUT_HAND)
        return table.since + min(delays) if delays else None

    async def tend(self, table: Table) -> None:
        placement = self._channel.placement
        pending = any(player.seat in placement.pinged_seats for player in table.awaited)
        if placement.ping_id and (placement.pinged_turn != table.turn or not pending):
            self._channel.discard(placement.ping_id)
            placement.ping_id = None
        due = self._due(table)
        if due is None or due > self._clock.now():
            return
        players = [
            player
            for player in table.awaited
            if (await self._preferences.of_player(player.user_id)).pings
        ]
        if user_ids := [player.user_id for player in players]:
            screen = ping_screen(table, user_ids, words(table.setup.language))
            await self._channel.gate.enter()
            placement.ping_id, _ = await self._channel.send(screen, f"ping/{table.turn}", user_ids)
        placement.pinged_turn = table.turn
        placement.pinged_seats = [player.seat for player in players]
        await self._channel.save()
