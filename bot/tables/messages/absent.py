"""Tells a slow table's players, who are not watching, of its end and of a seat lost to a CPU.

Unlike a turn's ping, these messages stay.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from bot.discord.delivery import DeliveryContext
from bot.discord.surface import Surface
from bot.i18n import translator
from bot.tables.messages.direct_pings import DirectPings
from bot.tables.table import Presence, Table
from bot.tables.views.ping import absent_screen, own_absent_screen


@dataclass
class AbsentPings:
    _delivery: DeliveryContext
    _surface: Surface
    _has_hand: Callable[[int], bool]
    _direct: DirectPings

    async def update(self, table: Table, in_channel: bool) -> None:
        """Without `in_channel`, only direct messages are sent."""
        refs = self._surface.refs
        for occasion, user_ids in _news(table):
            if occasion in refs.told:
                continue
            if not table.is_open and len(user_ids) == 1 and self._has_hand(user_ids[0]):
                user_ids = []
            own = partial(own_absent_screen, table)
            if left := await self._direct.send(table, occasion, user_ids, own):
                if not in_channel:
                    continue
                await self._post(table, occasion, left)
            refs.told.append(occasion)
            refs.dms = [each for each in refs.dms if each.occasion != occasion]
            await self._surface.save()

    async def _post(self, table: Table, occasion: str, user_ids: list[int]) -> None:
        screen = absent_screen(table, user_ids, translator(table.setup.language))
        willing = await self._delivery.wanting_pings(user_ids)
        async with self._delivery.outbox.turn(table.channel_id, is_urgent=False):
            await self._surface.notify(screen, occasion, willing)


def _news(table: Table) -> Iterator[tuple[str, list[int]]]:
    """Each occasion, and whom it concerns."""
    if not table.is_slow or table.state is None:
        return
    if not table.is_open:
        yield "end", [player.user_id for player in table.seated]
        return
    for player in table.seated:
        if player.presence is Presence.AWAY:
            yield f"seat/{player.seat}/{player.presence_at}", [player.user_id]
