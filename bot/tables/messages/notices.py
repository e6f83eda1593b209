"""The pings that gather a table: the call to it, who has joined, and that it has begun.

Each kind has one message at most, which is taken back once it is no longer true.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import StrEnum

from bot.discord.delivery import DeliveryContext
from bot.discord.surface import Surface
from bot.i18n import translator
from bot.tables import schedule
from bot.tables.table import Phase, Player, Table
from bot.tables.views.ping import Ping, begun_ping, enough_ping, joined_ping
from data.message_refs import SentNotice

AFTER_JOIN = 10
"""Seconds. A host who is watching starts meanwhile, and friends who come together are one ping."""
BETWEEN_JOINS = 60
"""Seconds, so that coming and going cannot pester the host."""

Call = Callable[[Table], Awaitable[Ping | None]]
"""The ping for those who asked to be called to such a table, if there are any."""


class Kind(StrEnum):
    CALL = "call"
    JOINED = "joined"
    BEGUN = "begun"


@dataclass
class Notices:
    table: Table
    _delivery: DeliveryContext
    _surface: Surface
    _call: Call

    def _sent(self, kind: Kind) -> SentNotice:
        return self._surface.refs.notices.get(kind) or SentNotice()

    def _news_at(self, kind: Kind) -> float:
        """When what it tells of happened. 0 if there is nothing to tell."""
        table = self.table
        if kind is Kind.JOINED:
            newcomer = _newcomer(table)
            return newcomer.joined_at if newcomer else 0
        is_true = schedule.calls_at(table) if kind is Kind.CALL else _yet_to_look(table)
        return table.setup.opened_at if is_true else 0

    def due(self, kind: Kind) -> float | None:
        news_at, sent = self._news_at(kind), self._sent(kind)
        if news_at <= sent.news_at:
            return None
        if kind is Kind.JOINED:
            return max(news_at + AFTER_JOIN, sent.sent_at + BETWEEN_JOINS)
        return schedule.calls_at(self.table) if kind is Kind.CALL else news_at

    async def update(self) -> None:
        for kind in Kind:
            self._take_back(kind)
        for kind in Kind:
            if (due := self.due(kind)) is not None and due <= self._delivery.clock.now():
                await self._send(kind)

    def _take_back(self, kind: Kind) -> None:
        sent, people = self._sent(kind), len(self.table.players)
        has_shrunk = kind is Kind.JOINED and people < sent.people
        sent.people = min(sent.people, people)
        if has_shrunk or self._news_at(kind) < sent.news_at:
            self._surface.take_back(sent)

    async def _send(self, kind: Kind) -> None:
        table, news_at = self.table, self._news_at(kind)
        ping = await self._ping(kind)
        sent = SentNotice(None, news_at, self._delivery.clock.now(), len(table.players))
        if ping:
            async with self._delivery.outbox.turn(table.channel_id, is_urgent=False):
                if self.table is not table:
                    # It may have started or become invited-only. Its change brings us back here.
                    return
                sent.message_id = await self._surface.notify(
                    ping.screen, f"{kind}/{news_at}", ping.mention
                )
        self._surface.take_back(self._sent(kind))
        self._surface.refs.notices[kind] = sent
        await self._surface.save()

    async def _ping(self, kind: Kind) -> Ping | None:
        table, t = self.table, translator(self.table.setup.language)
        if kind is Kind.CALL:
            return await self._call(table)
        if (newcomer := _newcomer(table)) is None:
            ping = begun_ping(table, _yet_to_look(table), t)
        elif self._sent(kind).people < table.enough <= len(table.players):
            ping = enough_ping(table, newcomer, t)
        elif newcomer is not table.host:
            ping = joined_ping(table, newcomer, t)
        else:
            return None
        willing = await self._delivery.wanting_pings(ping.mention)
        return ping._replace(mention=willing) if willing else None


def _newcomer(table: Table) -> Player | None:
    if table.phase is not Phase.LOBBY:
        return None
    return max(reversed(table.players), key=lambda player: player.joined_at)


def _yet_to_look(table: Table) -> list[Player]:
    if table.phase is not Phase.PLAYING:
        return []
    return [each for each in table.seated if each.is_told_of_start and not each.own_moves]
