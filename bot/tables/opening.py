"""The ways in which a person opens a table, and where it then goes."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

import discord
from msgspec.structs import replace

from bot.discord import permissions, threads
from bot.discord.delivery import DeliveryContext
from bot.discord.reply import Reply
from bot.games.registry import LESSONS
from bot.i18n import translator
from bot.i18n.refusal import Refusal
from bot.runtime.locks import Locks
from bot.tables import seating
from bot.tables.access import Access, require_installed, require_server, thread_of
from bot.tables.messages.table_messages import TableMessages
from bot.tables.modes import SOLO, TUTORIAL
from bot.tables.service import TableService
from bot.tables.table import Closure, Pace, Phase, Setup, Table
from bot.tables.terms import checked_options
from bot.tables.views import seat_names
from bot.tables.views.play import packed, reopened
from data import scopes
from data.preferences import ServerSettings
from data.threads import Thread, ThreadStore
from engine.cpu.levels import Level
from engine.options import Value
from engine.registry import GAMES


def _is_private(reply: Reply) -> bool:
    return scopes.is_chat(reply.scope_id) and not permissions.may_post(reply.interaction)


@dataclass
class Opener:
    _threads: ThreadStore
    _tables: TableService
    _messages: TableMessages
    _access: Access
    _delivery: DeliveryContext
    _opening: Locks = field(default_factory=Locks)

    async def check_channel(self, reply: Reply) -> ServerSettings:
        """Refuse a channel in which no table may open, and store a thread in which one may."""
        if not scopes.server_of(reply.scope_id):
            if reply.interaction.guild_id and not reply.interaction.is_user_integration():
                # Whoever added only the commands to this server meant to add the bot.
                require_server(reply)
            return ServerSettings()
        if missing := permissions.missing(reply.interaction):
            raise Refusal("missing-permissions", names=permissions.spell(missing, reply.t))
        server = await self._delivery.preferences.of_server(reply.scope_id)
        here = {reply.channel_id, getattr(reply.interaction.channel, "parent_id", None)}
        if server.channels and here.isdisjoint(server.channels):
            channels = " ".join(f"<#{channel_id}>" for channel_id in server.channels)
            raise Refusal("refused-channel", channels=channels)
        if isinstance(channel := reply.interaction.channel, discord.Thread):
            await self._threads.save(reply.scope_id, channel.id, thread_of(channel))
        return server

    async def open(
        self,
        reply: Reply,
        name: str,
        players: int | None = None,
        cpu: str = Level.NORMAL,
        pace: str = Pace.NORMAL,
        language: str | None = None,
        hints: bool = False,
        **chosen: Value,
    ) -> None:
        seats = GAMES[name].default_seats if players is None else players
        options = checked_options(GAMES[name], seats, cpu, chosen)
        server = await self.check_channel(reply)
        language = language or server.language or reply.t.language
        setup = Setup(name, seats, options, language, Level(cpu), Pace(pace), hints)
        await self._open(reply, setup, server)

    async def _open(self, reply: Reply, setup: Setup, server: ServerSettings) -> None:
        scope_id, place = reply.scope_id, reply.channel_id
        if reply.in_dm or _is_private(reply):
            scope_id = scopes.of_person(reply.person.id)
            setup = replace(setup, pace=Pace.NORMAL, kind=SOLO.kind)
        elif server.threads:
            place = await self._thread(reply, setup, server)
        await self._show_new(reply, await self._tables.open(scope_id, place, reply.person, setup))
        if _is_private(reply):
            await reply.say("solo-unseen")

    async def _thread(self, reply: Reply, setup: Setup, server: ServerSettings) -> int:
        # We may not delete a thread, so make none for a table that would be refused.
        await self._tables.check_room(reply.scope_id, reply.person)
        now = datetime.fromtimestamp(self._delivery.clock.now(), ZoneInfo(server.time_zone))
        name = f"{seat_names.game_title(setup.game, translator(setup.language))} · {now:%H:%M}"
        place = await threads.place_for_table(
            self._delivery, reply.scope_id, reply.channel_id, name
        )
        if place != reply.channel_id:
            thread = Thread(reply.channel_id, is_private=False)
            await self._threads.save(reply.scope_id, place, thread)
        return place

    async def play(self, reply: Reply, name: str, hints: bool = False) -> None:
        """On the usual terms. A second tap finds the table that the first one opened."""
        require_installed(name)
        person = reply.person
        async with self._opening.of(person.id):
            for table in await self._tables.open_tables(reply.scope_id, person.id):
                host = table.players[0]
                is_new = table.phase is Phase.LOBBY or (table.mode is SOLO and not host.own_moves)
                is_theirs = is_new and host.user_id == person.id
                if is_theirs and (table.setup.game, table.setup.hints) == (name, hints):
                    table = await self._tables.table(reply.scope_id, table.id)
                    await self._messages.show_hand(reply, table)
                    return
            await self.open(reply, name, hints=hints)

    async def reopen(self, reply: Reply, *terms: str) -> None:
        """Those who press it after the first join the first one's lobby."""
        require_installed(terms[0])
        setup, user_id = reopened(terms, reply.t), reply.person.id
        server = await self.check_channel(reply)
        async with self._opening.of(reply.channel_id):
            for table in await self._tables.open_tables(reply.scope_id):
                is_here = table.phase is Phase.LOBBY and table.channel_id == reply.channel_id
                is_same = is_here and packed(table.setup) == packed(setup)
                if is_same and (table.player(user_id) or seating.may_join(table, user_id)):
                    table = await self._tables.join(table.id, reply.person, late=False)
                    await self._messages.show_hand(reply, table, reply.on_private_message)
                    return
            await self._open(reply, setup, server)

    async def rematch(self, reply: Reply, game_id: str) -> None:
        await self.check_channel(reply)
        if _is_private(reply):
            raise Refusal("refused-unseen")
        check = partial(self._access.require_table, reply)
        table, is_new = await self._tables.rematch(
            reply.scope_id, reply.channel_id, reply.person, int(game_id), check
        )
        await (self._show_new if is_new else self._messages.show_hand)(reply, table)

    async def tutorial(self, reply: Reply, name: str) -> None:
        lesson = LESSONS[name]
        options = GAMES[name].check(lesson.seats, lesson.options)
        setup = Setup(name, lesson.seats, options, reply.t.language, kind=TUTORIAL.kind)
        table = await self._tables.open(reply.scope_id, reply.channel_id, reply.person, setup)
        await self._messages.show_hand(reply, table)

    async def _show_new(self, reply: Reply, table: Table) -> None:
        """Outside servers only an answer can show it. Left unseen, it would hold a place."""
        hand, is_posted = self._messages.hand(table, reply.person.id), False
        if table.is_public and table.channel_id == reply.channel_id:
            message = self._messages.message(table)
            await message.announce(reply)
            is_posted = message.surface.is_placed
        await hand.answer(reply, in_place=False)
        if not (is_posted or hand.is_live or scopes.server_of(table.scope_id)):
            with suppress(Refusal):
                await self._tables.close(table.id, Closure.UNREACHABLE)
