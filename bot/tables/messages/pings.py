"""Calls people to a table, once, and takes the call back when it has served."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.discord.delivery import DeliveryContext
from bot.discord.reply import TOKEN_LIFE
from bot.discord.surface import Surface
from bot.i18n import translator
from bot.tables import schedule
from bot.tables.messages.direct_pings import DirectPings
from bot.tables.table import InvitationStatus, Pace, Phase, Table
from bot.tables.views.ping import ping_screen

WITHOUT_HAND = 6
"""Seconds until we ping someone whose hand cannot show them that it is their turn."""


@dataclass
class Pinger:
    table: Table
    _delivery: DeliveryContext
    _surface: Surface
    _has_hand: Callable[[int], bool]
    _direct: DirectPings

    def due(self) -> float | None:
        table = self.table
        if not _called(table) or self._surface.refs.pinged_turn == table.turn:
            return None
        is_begun = self._surface.refs.unconfirmed == _occasion(table)
        if table.phase is Phase.LOBBY or table.reminded or is_begun:
            return table.since
        awaited, delays = table.awaited, []
        if schedule.deadline(table):
            pace = Pace.NORMAL if table.is_slow and self._plays_on(table) else table.setup.pace
            delays.append(schedule.TIMINGS[pace].ping)
        is_recent = self._delivery.clock.now() < table.since + TOKEN_LIFE
        if is_recent and not all(self._has_hand(player.user_id) for player in awaited):
            delays.append(WITHOUT_HAND)
        return table.since + min(delays) if delays else None

    def _plays_on(self, table: Table) -> bool:
        """The last person to move is to move again, and may well still be looking."""
        last = max(table.players, key=lambda player: player.own_moves[-1:])
        return bool(last.own_moves) and table.awaited == [last] and self._has_hand(last.user_id)

    async def update_dms(self) -> None:
        """These go whatever the surface can do."""
        table, refs = self.table, self._surface.refs
        seats = [p.seat for p in table.players if p.user_id in _called(table)] if refs.dms else []
        await self._direct.take_back(
            lambda ping: (
                ping.occasion.startswith("ping/")
                and (ping.occasion != _occasion(table) or ping.seat not in seats)
            )
        )
        table = self.table  # It may have moved on meanwhile.
        if table.is_slow and self._is_due() and not await self._not_by_dm(table):
            self._surface.take_back_pings()
            refs.pinged_turn, refs.pinged_seats = table.turn, []
            await self._surface.save()

    async def _not_by_dm(self, table: Table) -> list[int]:
        return await self._direct.send(
            table, _occasion(table), _called(table), lambda p, t: ping_screen(table, [p.user_id], t)
        )

    async def update(self) -> None:
        self._take_back()
        if self._is_due():
            async with self._delivery.outbox.turn(self.table.channel_id, is_urgent=False):
                # In a crowded channel the game may have moved on meanwhile.
                self._take_back()
                if self._is_due():
                    await self._send(self.table)

    def _is_due(self) -> bool:
        due = self.due()
        return due is not None and due <= self._delivery.clock.now()

    def _take_back(self) -> None:
        table, refs, called = self.table, self._surface.refs, _called(self.table)
        pending = called and (
            table.phase is Phase.LOBBY
            or any(p.seat in refs.pinged_seats for p in table.players if p.user_id in called)
        )
        if refs.pinged_turn != table.turn or not pending:
            self._surface.take_back_pings()

    async def _send(self, table: Table) -> None:
        refs, called = self._surface.refs, await self._not_by_dm(table)
        willing = await self._delivery.wanting_pings(called)
        # A turn shows on the table anyway. The rest is news, and goes out even if it pings nobody.
        named = called if table.phase is Phase.LOBBY or table.reminded else willing
        if named:
            screen = ping_screen(table, named, translator(table.setup.language))
            pinged = [each for each in willing if each not in self._already_invited(table)]
            await self._surface.ping(screen, _occasion(table), pinged)
        refs.pinged_turn = table.turn
        refs.pinged_seats = [p.seat for p in table.players if p.user_id in named]
        await self._surface.save()

    def _already_invited(self, table: Table) -> list[int]:
        last = self._surface.refs.pinged_turn or 0
        invited = table.invited if table.phase is Phase.LOBBY else ()
        return [each.user_id for each in invited if each.turn <= last]


def _occasion(table: Table) -> str:
    return f"ping/{table.turn}"


def _called(table: Table) -> list[int]:
    """The people for whom a table waits."""
    if table.phase is Phase.LOBBY:
        return [
            each.user_id for each in table.invited if each.status is not InvitationStatus.ANSWERED
        ]
    is_closing = table.reminded and table.is_open and not schedule.deadline(table)
    players = schedule.to_remind(table) if is_closing else table.awaited
    return [player.user_id for player in players if not schedule.away_until(table, player)]
