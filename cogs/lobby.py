"""Opening a table, and all that happens before the deal."""

import asyncio
from datetime import datetime
from functools import partial
from weakref import WeakValueDictionary
from zoneinfo import ZoneInfo

import discord
from discord import app_commands
from msgspec.structs import replace

from bot.discord import permissions, threads
from bot.discord.reply import Reply
from bot.features.services import Services
from bot.games.registry import LESSONS
from bot.i18n import LANGUAGES, translator
from bot.i18n.refusal import Refusal
from bot.tables import seating
from bot.tables.modes import SOLO, TUTORIAL
from bot.tables.table import Pace, Phase, Setup, Table
from bot.tables.terms import checked_options
from bot.tables.views import seat_names
from bot.tables.views.play import packed, reopened
from cogs.access import require_installed, require_server, thread_of
from cogs.base import Cog, Param
from data import scopes
from data.preferences import ServerSettings
from data.threads import Thread, ThreadStore
from engine.cpu.levels import Level, levels_for
from engine.game import AnyGame
from engine.options import Option, Value
from engine.registry import GAMES


def _start_params(game: AnyGame) -> list[Param]:
    least, most = game.seats[0], game.seats[-1]
    limits = {"least": least, "most": most, "usual": game.default_seats}
    return [
        Param("players", "param-players", _range(least, most), arguments=limits),
        Param("cpu", "param-cpu", choices={level: f"level-{level}" for level in levels_for(game)}),
        Param("pace", "param-pace", choices={pace: f"pace-{pace}" for pace in Pace}),
        Param("language", "param-language", choices={c: f"language-{c}" for c in LANGUAGES}),
        Param("hints", "param-hints", bool),
        *(_option_param(game, option) for option in game.options),
    ]


def _option_param(game: AnyGame, option: Option) -> Param:
    key = f"{game.name}-option-{option.name}"
    if isinstance(option.default, bool):
        return Param(option.name, f"{key}-about", bool)
    if isinstance(option.default, int):
        numbers = [int(value) for value in option.values]
        return Param(option.name, f"{key}-about", _range(min(numbers), max(numbers)))
    return Param(option.name, f"{key}-about", choices={str(v): f"{key}-{v}" for v in option.values})


def _range(least: int, most: int) -> object:
    return app_commands.Range.__class_getitem__((int, least, most))  # type: ignore[attr-defined]


async def check_channel(services: Services, reply: Reply) -> ServerSettings:
    """Refuse a channel in which no table may open, and store a thread in which one may."""
    if not scopes.server_of(reply.scope_id):
        if reply.interaction.guild_id and not reply.interaction.is_user_integration():
            # Whoever added only the commands to this server meant to add the bot.
            require_server(reply)
        return ServerSettings()
    if missing := permissions.missing(reply.interaction):
        raise Refusal("missing-permissions", names=permissions.spell(missing, reply.t))
    server = await services.preferences.of_server(reply.scope_id)
    here = {reply.channel_id, getattr(reply.interaction.channel, "parent_id", None)}
    if server.channels and here.isdisjoint(server.channels):
        channels = " ".join(f"<#{channel_id}>" for channel_id in server.channels)
        raise Refusal("refused-channel", channels=channels)
    if isinstance(channel := reply.interaction.channel, discord.Thread):
        await ThreadStore(services.database).save(reply.scope_id, channel.id, thread_of(channel))
    return server


def _is_unseen(reply: Reply) -> bool:
    return scopes.is_chat(reply.scope_id) and not permissions.may_post(reply.interaction)


class Lobby(Cog):
    async def cog_load(self) -> None:
        for name, game in GAMES.items():
            self.command("start", self.open, *_start_params(game), game=name)
            if name in LESSONS:
                self.command("tutorial", self.tutorial, game=name)
        self._opening: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.on_press(
            play=self.play,
            real=partial(self.play, hints=True),
            reopen=self.reopen,
            tutorial=self.tutorial,
        )
        self.on_game_press(rematch=self.rematch)
        self.on_table_press(
            join=self.join,
            unjoin=self.leave,
            start=self.start,
            remove=self.remove,
            hints=self.hints,
        )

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
        server = await check_channel(self.services, reply)
        language = language or server.language or reply.t.language
        setup = Setup(name, seats, options, language, Level(cpu), Pace(pace), hints)
        await self._open(reply, setup, server)

    async def _open(self, reply: Reply, setup: Setup, server: ServerSettings) -> None:
        if reply.in_dm or _is_unseen(reply):
            await self._deal_solo(reply, setup)
            if not reply.in_dm:
                await reply.say("solo-unseen")
            return
        place = await self._thread(reply, setup, server) if server.threads else reply.channel_id
        table = await self.tables.open(reply.scope_id, place, reply.person, setup)
        await (self._announce if place == reply.channel_id else self.show_hand)(reply, table)

    async def _deal_solo(self, reply: Reply, setup: Setup) -> None:
        own, setup = scopes.of_person(reply.person.id), replace(setup, pace=Pace.NORMAL)
        table = await self.tables.open(
            own, reply.channel_id, reply.person, replace(setup, kind=SOLO.kind)
        )
        await self.show_hand(reply, table)

    async def _thread(self, reply: Reply, setup: Setup, server: ServerSettings) -> int:
        # We may not delete a thread, so make none for a table that would be refused.
        await self.tables.check_room(reply.scope_id, reply.person)
        now = datetime.fromtimestamp(self.services.clock.now(), ZoneInfo(server.time_zone))
        name = f"{seat_names.game_title(setup.game, translator(setup.language))} · {now:%H:%M}"
        place = await threads.place_for_table(
            self.services.delivery, reply.scope_id, reply.channel_id, name
        )
        if place != reply.channel_id:
            thread = Thread(reply.channel_id, is_private=False)
            await ThreadStore(self.services.database).save(reply.scope_id, place, thread)
        return place

    async def play(self, reply: Reply, name: str, hints: bool = False) -> None:
        """On the usual terms. A second tap finds the table that the first one opened."""
        require_installed(name)
        person = reply.person
        async with self._opening.setdefault(person.id, asyncio.Lock()):
            for table in await self.tables.open_tables(reply.scope_id, person.id):
                host = table.players[0]
                is_new = table.phase is Phase.LOBBY or (table.mode is SOLO and not host.own_moves)
                is_theirs = is_new and host.user_id == person.id
                if is_theirs and (table.setup.game, table.setup.hints) == (name, hints):
                    await self.show_hand(reply, await self.tables.table(reply.scope_id, table.id))
                    return
            await self.open(reply, name, hints=hints)

    async def reopen(self, reply: Reply, *terms: str) -> None:
        """Those who press it after the first join the first one's lobby."""
        require_installed(terms[0])
        setup, user_id = reopened(terms, reply.t), reply.person.id
        server = await check_channel(self.services, reply)
        async with self._opening.setdefault(reply.channel_id, asyncio.Lock()):
            for table in await self.tables.open_tables(reply.scope_id):
                is_here = table.phase is Phase.LOBBY and table.channel_id == reply.channel_id
                is_same = is_here and packed(table.setup) == packed(setup)
                if is_same and (table.player(user_id) or seating.may_join(table, user_id)):
                    await self.join(reply, table)
                    return
            await self._open(reply, setup, server)

    async def rematch(self, reply: Reply, game_id: str) -> None:
        await check_channel(self.services, reply)
        if _is_unseen(reply):
            raise Refusal("refused-unseen")
        check = partial(self.access.require_table, reply)
        table, is_new = await self.tables.rematch(
            reply.scope_id, reply.channel_id, reply.person, int(game_id), check
        )
        await (self._announce if is_new and table.is_public else self.show_hand)(reply, table)

    async def tutorial(self, reply: Reply, name: str) -> None:
        lesson = LESSONS[name]
        options = GAMES[name].check(lesson.seats, lesson.options)
        setup = Setup(name, lesson.seats, options, reply.t.language, kind=TUTORIAL.kind)
        table = await self.tables.open(reply.scope_id, reply.channel_id, reply.person, setup)
        await self.show_hand(reply, table)

    async def join(self, reply: Reply, table: Table) -> None:
        table = await self.tables.join(table.id, reply.person, late=False)
        await self.show_hand(reply, table, in_place=reply.on_private_message)

    async def leave(self, reply: Reply, table: Table) -> None:
        await self.tables.leave(table.id, reply.person.id, Phase.LOBBY)
        if reply.on_private_message:
            await self.show_hand(reply, table, in_place=True)
        else:
            await self.services.table_messages.message(table).acknowledge(reply)

    async def start(self, reply: Reply, table: Table) -> None:
        table = await self.tables.start(table.id, reply.person.id)
        hand = self.services.table_messages.hand(table, reply.person.id)
        if reply.on_private_message:
            await hand.answer(reply, in_place=True)
            return
        await self.services.table_messages.message(table).acknowledge(reply)
        if not hand.is_live or hand.channel_id != reply.channel_id:
            await hand.answer(reply, in_place=False)

    async def remove(self, reply: Reply, table: Table, user_id: str) -> None:
        await self.tables.remove(table.id, reply.person.id, int(user_id))
        await self.services.table_messages.message(table).acknowledge(reply)

    async def hints(self, reply: Reply, table: Table, on: str) -> None:
        await self.tables.set_hints(table.id, reply.person.id, on == "1")
        await self.services.table_messages.message(table).acknowledge(reply)

    async def _announce(self, reply: Reply, table: Table) -> None:
        hand = self.services.table_messages.hand(table, reply.person.id)
        await self.services.table_messages.message(table).announce(reply)
        await hand.answer(reply, in_place=False)


setup = Lobby.setup
