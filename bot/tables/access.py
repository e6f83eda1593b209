"""Who may see a table or a past game. Every button that names one is checked here."""

from collections.abc import Awaitable, Callable

import discord
import msgspec

from bot.discord import permissions
from bot.discord.layout import first_custom_id
from bot.discord.membership import Membership
from bot.discord.reply import Reply
from bot.i18n.refusal import Refusal
from bot.runtime.clock import MINUTE, Clock
from bot.tables.messages.table_messages import TableMessages
from bot.tables.service import TableService
from bot.tables.table import Setup, Table
from bot.tables.views.controls import countdown
from bot.tables.views.dormant import over_screen
from bot.tables.views.play import refusal_screen
from bot.ui.screen import Screen
from data import scopes
from data.archive import PastGame
from data.db.database import Database
from data.history import HistoryStore, Sealed
from data.threads import Thread, ThreadStore
from engine.record import Record
from engine.registry import GAMES

LONGEST_OPENING = MINUTE
"""A slow command's message is dated from before the table that it opens."""

Handler = Callable[..., Awaitable[None]]
"""Takes a `Reply`, then a command's options by name or a button's arguments as strings."""


def require_moderator(reply: Reply) -> None:
    require_server(reply)
    if not reply.interaction.permissions.manage_guild:
        raise Refusal("refused-not-moderator")


def require_server(reply: Reply) -> None:
    interaction = reply.interaction
    if interaction.guild_id is None:
        raise Refusal("refused-needs-server")
    if not interaction.client.get_guild(interaction.guild_id):
        # The Developer Portal's own link installs the commands alone.
        raise Refusal("refused-no-bot", link=permissions.invite_link(interaction.application_id))


def require_installed(game: str) -> None:
    if game not in GAMES:
        raise Refusal("refused-not-installed")


def thread_of(channel: discord.Thread) -> Thread:
    return Thread(channel.parent_id, channel.is_private())


async def refuse(reply: Reply, refusal: Refusal) -> None:
    await reply.private(refusal_screen(refusal, reply.scope_id, reply.t))


def _is_on_a_chats_table(reply: Reply) -> bool:
    message = reply.interaction.message
    if not message or reply.on_private_message or not scopes.is_chat(reply.scope_id):
        return False
    is_of_open_table = first_custom_id(message).startswith(("join:", "hand:"))
    return message.flags.components_v2 and is_of_open_table


class Access:
    def __init__(
        self,
        database: Database,
        tables: TableService,
        messages: TableMessages,
        membership: Membership,
        clock: Clock,
    ) -> None:
        self._history, self._threads = HistoryStore(database), ThreadStore(database)
        self._tables, self._messages, self._membership = tables, messages, membership
        self._shards, self._now = database.shards, clock.now

    async def at_game(self, handler: Handler, reply: Reply, game_id: str, *rest: str) -> None:
        await self.check_game(reply, int(game_id))
        await handler(reply, game_id, *rest)

    async def at_table(self, handler: Handler, reply: Reply, table_id: str, *rest: str) -> None:
        try:
            table = await self.table(reply, int(table_id))
        except Refusal as refusal:
            if refusal.key != "refused-table-over" or not _is_on_a_chats_table(reply):
                raise
            # Only now is there a token with which to say so on the message itself.
            game = await self._history.game(reply.scope_id, int(table_id))
            await reply.update(
                over_screen(int(table_id), reply.scope_id, game is not None, reply.t)
            )
            return
        advice = self._messages.pressed(table, reply)
        try:
            await handler(reply, table, *rest)
        except Refusal as refusal:
            await refuse(reply, refusal)
        if advice:
            await reply.defer()
            await reply.private(Screen([advice]))

    async def table(self, reply: Reply, table_id: int) -> Table:
        if reply.in_dm:
            table = await self._tables.own_table(reply.person.id, table_id)
            if await self._membership.has_left(table.scope_id, reply.person.id):
                raise Refusal("refused-left-server")
        else:
            table = await self._tables.table(reply.scope_id, table_id, self._other_scopes(reply))
        self.require_same(reply, table.setup.opened_at)
        await self.require_table(reply, table)
        return table

    def _other_scopes(self, reply: Reply) -> list[int]:
        """A person's own games go with them, and a chat's outlast its server's adding the bot."""
        others = scopes.of_person(reply.person.id), scopes.of_chat(reply.channel_id)
        return list(filter(self._shards.has, others))

    async def table_to_moderate(self, reply: Reply, table_id: int) -> Table:
        """Moderators list and close every table, but are shown none of its play."""
        require_moderator(reply)
        table = await self._tables.table(reply.scope_id, table_id)
        self.require_same(reply, table.setup.opened_at)
        return table

    async def check_game(self, reply: Reply, game_id: int) -> None:
        """The whole server sees a past game. The store itself holds back a sealed record."""
        for scope_id in (reply.scope_id, *self._other_scopes(reply)):
            if terms := await self._history.rematch_terms(scope_id, game_id):
                reply.scope_id = scope_id
                break
        else:
            raise Refusal("history-gone")
        setup = msgspec.json.decode(terms[0], type=Setup)
        self.require_same(reply, setup.opened_at)
        require_installed(setup.game)

    async def past_game(self, reply: Reply, game_id: str) -> PastGame:
        if game := await self._history.game(reply.scope_id, int(game_id)):
            return game
        raise Refusal("history-gone")

    async def record(self, game: PastGame, lacking: str = "history-unfinished") -> Record:
        try:
            record = await self._history.record(game, self._now())
        except Sealed as sealed:
            raise Refusal("history-sealed", when=countdown(sealed.until)) from None
        if record is None:
            raise Refusal(lacking)
        return record

    async def require_table(self, reply: Reply, table: Table) -> None:
        if not await self.sees_table(reply, table):
            raise Refusal("refused-unknown-button")

    async def sees_table(self, reply: Reply, table: Table) -> bool:
        if table.player(reply.person.id):
            return True
        return table.is_public and await self.sees_channel(reply, table.channel_id)

    async def sees_channel(self, reply: Reply, channel_id: int) -> bool:
        """False if we cannot tell, as of one that has been deleted."""
        if channel_id == reply.channel_id:
            return True
        member = reply.interaction.user
        if not isinstance(member, discord.Member):
            return False
        if channel := member.guild.get_channel(channel_id):
            return channel.permissions_for(member).view_channel
        cached = member.guild.get_thread(channel_id)
        thread = cached and thread_of(cached)
        thread = thread or await self._threads.find(reply.scope_id, channel_id)
        if not thread or not (parent := member.guild.get_channel(thread.parent_id)):
            return False
        may = parent.permissions_for(member)
        # Without a privileged intent we cannot know who is in a private thread.
        return may.view_channel and (may.manage_threads or not thread.is_private)

    def require_same(self, reply: Reply, opened_at: float) -> None:
        """After a restore numbers come again. A message cannot mean what is newer than itself."""
        if (message := reply.interaction.message) is None:
            return
        drawn_ago = reply.interaction.created_at - (message.edited_at or message.created_at)
        if drawn_ago.total_seconds() > self._now() - opened_at + LONGEST_OPENING:
            raise Refusal("refused-unknown-button")
