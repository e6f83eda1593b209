"""A slow table's pings by direct message."""

from collections.abc import Callable

from bot.discord.delivery import DeliveryContext
from bot.discord.surface import Surface
from bot.i18n import Translator, translator
from bot.tables.table import Phase, Player, Table
from bot.tables.views.ping import as_direct_message
from bot.ui.screen import Screen
from data.message_refs import DirectPing
from engine.dealer import derive

Wording = Callable[[Player, Translator], Screen]


class DirectPings:
    def __init__(self, delivery: DeliveryContext, surface: Surface) -> None:
        self._delivery, self._surface = delivery, surface

    async def send(
        self, table: Table, occasion: str, user_ids: list[int], screen: Wording
    ) -> list[int]:
        """To each who has asked, once. Returns those who are left for the table's own channel."""
        if not table.is_slow or table.phase is Phase.LOBBY:
            return user_ids
        players = [table.seated_player(each) for each in user_ids]
        return [p.user_id for p in players if not await self._reaches(table, occasion, p, screen)]

    async def _reaches(self, table: Table, occasion: str, player: Player, screen: Wording) -> bool:
        delivery, refs = self._delivery, self._surface.refs
        if any((each.occasion, each.seat) == (occasion, player.seat) for each in refs.dms):
            return True
        chosen = await delivery.preferences.of_player(player.user_id)
        if not chosen.takes_dms or await delivery.membership.has_left(
            table.scope_id, player.user_id
        ):
            return False
        t = translator(chosen.language or table.setup.language)
        message = as_direct_message(screen(player, t), table, delivery.hears_dms, t)
        secret = derive(table.seed_hash, "nonce")
        if sent := await delivery.direct.send(player.user_id, secret, occasion, message):
            # Only what is to be taken back needs to say whose DM it is in.
            where = sent if occasion.startswith("ping/") else ()
            refs.dms.append(DirectPing(occasion, player.seat, *where))
            await self._surface.save()
        return sent is not None

    async def take_back(self, has_served: Callable[[DirectPing], bool]) -> None:
        refs = self._surface.refs
        for ping in [each for each in refs.dms if has_served(each)]:
            if ping.message_id:
                await self._delivery.direct.delete(ping.channel_id, ping.message_id)
            refs.dms.remove(ping)
            await self._surface.save()
