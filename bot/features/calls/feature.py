"""Who is called to a table.

The ping goes to the table's own channel, and names only people who can see that channel.
"""

import discord

from bot.features.calls import screens
from bot.features.calls.limits import COOLDOWN, LAPSE, MOST_CALLED, MOST_LOOKED_UP
from bot.features.feature import Feature, Job
from bot.features.services import Services
from bot.i18n import Translator, translator
from bot.runtime.clock import HOUR
from bot.runtime.locks import Locks
from bot.tables import schedule
from bot.tables.table import Table
from bot.tables.views.ping import Ping
from data import scopes
from data.calls import CallRequest, CallStore
from data.db.connection import StoreError
from data.erasure import Erasure
from engine.registry import GAMES

Channel = discord.abc.GuildChannel


class CallsFeature(Feature):
    def __init__(self, services: Services) -> None:
        self._store, self._now = CallStore(services.database), services.clock.now
        self._delivery = services.delivery
        self._locks = Locks()
        self.jobs = (Job("Forgetting lapsed calls", HOUR, self._forget_lapsed),)

    async def request_of(self, scope_id: int, user_id: int) -> CallRequest | None:
        return await self._store.find(scope_id, user_id, self._now())

    async def ask(self, scope_id: int, user_id: int, game: str | None, on: bool) -> None:
        """For one game or, with None, for any. Every change puts the lapse off."""
        request = await self.request_of(scope_id, user_id)
        listed = set(request.games if request else ())
        if game and not on and request and not listed:
            listed = set(GAMES)
        games = [each for each in GAMES if game and (on if each == game else each in listed)]
        if on or games:
            await self._store.save(scope_id, user_id, games, self._now() + LAPSE)
        else:
            await self._store.delete(scope_id, user_id)

    async def call(self, table: Table) -> Ping | None:
        if (channel := self._channel(table)) is None:
            return None
        # Two tables that open together must not both call the same person.
        async with self._locks.of(table.scope_id):
            called: list[int] = []
            for user_id in (await self._waiting_for(table))[:MOST_LOOKED_UP]:
                if len(called) < MOST_CALLED and await self._sees(user_id, channel):
                    called.append(user_id)
            if not called:
                return None
            await self._store.note_called(table.scope_id, called, table.id, self._now())
        return Ping(screens.call_screen(table, called, translator(table.setup.language)), called)

    async def footnote(self, table: Table, t: Translator) -> str:
        """Tells the host that a call is coming, while they can still prevent it."""
        moment = schedule.calls_at(table)
        try:
            is_coming = moment and moment > self._now() and self._channel(table)
            if moment and is_coming and await self._waiting_for(table):
                return screens.coming_call(moment, t)
        except StoreError:
            return ""
        return ""

    def _channel(self, table: Table) -> Channel | None:
        """The one that says who sees it. A mention would let people into a private thread."""
        guild = self._delivery.client.get_guild(scopes.server_of(table.scope_id) or 0)
        channel = guild.get_channel_or_thread(table.channel_id) if guild else None
        if isinstance(channel, discord.Thread):
            return None if channel.is_private() else channel.parent
        return channel

    async def _waiting_for(self, table: Table) -> list[int]:
        """Those who were called longest ago come first."""
        now = self._now()

        def is_waiting(request: CallRequest) -> bool:
            user_id, games, _, called_at, table_id = request
            knows = table.player(user_id) or table.is_invited(user_id) or user_id in table.removed
            # A call to this very table is being sent again, after a failure.
            is_rested = table_id == table.id or (called_at or 0) <= now - COOLDOWN
            return is_rested and not knows and (not games or table.setup.game in games)

        requests = filter(is_waiting, await self._store.standing(table.scope_id, now))
        in_turn = sorted(requests, key=lambda r: (r.table_id != table.id, r.called_at or 0))
        return [request.user_id for request in in_turn]

    async def _sees(self, user_id: int, channel: Channel) -> bool:
        held = await self._delivery.membership.permissions(channel, user_id)
        if held is None:
            await self._store.delete(channel.guild.id, user_id)
        return held is not None and held.view_channel

    async def _forget_lapsed(self) -> None:
        await self._store.delete_lapsed(self._now())

    async def erase(self, erasure: Erasure) -> None:
        await self._store.delete(erasure.scope_id, erasure.user_id)
