"""Who may see a table or a past game. Every button that names one is checked here."""

import discord
import msgspec

from bot.discord import permissions
from bot.discord.reply import Reply
from bot.features.services import Services
from bot.i18n.refusal import Refusal
from bot.runtime.clock import MINUTE
from bot.tables.table import Setup, Table
from bot.tables.views.controls import countdown
from data import scopes
from data.archive import PastGame
from data.history import Sealed
from data.threads import Thread, ThreadStore
from engine.record import Record
from engine.registry import GAMES

LONGEST_OPENING = MINUTE
"""A slow command's message is dated from before the table that it opens."""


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


class Access:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._threads = ThreadStore(services.database)

    async def table(self, reply: Reply, table_id: int) -> Table:
        tables = self._services.table_service
        if reply.in_dm:
            table = await tables.own_table(reply.person.id, table_id)
            if await self._services.delivery.membership.has_left(table.scope_id, reply.person.id):
                raise Refusal("refused-left-server")
        else:
            table = await tables.table(reply.scope_id, table_id, self._other_scopes(reply))
        self.require_same(reply, table.setup.opened_at)
        await self.require_table(reply, table)
        return table

    def _other_scopes(self, reply: Reply) -> list[int]:
        """A person's own games go with them, and a chat's outlast its server's adding the bot."""
        others = scopes.of_person(reply.person.id), scopes.of_chat(reply.channel_id)
        return list(filter(self._services.database.shards.has, others))

    async def table_to_moderate(self, reply: Reply, table_id: int) -> Table:
        """Moderators list and close every table, but are shown none of its play."""
        require_moderator(reply)
        table = await self._services.table_service.table(reply.scope_id, table_id)
        self.require_same(reply, table.setup.opened_at)
        return table

    async def check_game(self, reply: Reply, game_id: int) -> None:
        """The whole server sees a past game. The store itself holds back a sealed record."""
        for scope_id in (reply.scope_id, *self._other_scopes(reply)):
            if terms := await self._services.history.rematch_terms(scope_id, game_id):
                reply.scope_id = scope_id
                break
        else:
            raise Refusal("history-gone")
        setup = msgspec.json.decode(terms[0], type=Setup)
        self.require_same(reply, setup.opened_at)
        require_installed(setup.game)

    async def past_game(self, reply: Reply, game_id: str) -> PastGame:
        if game := await self._services.history.game(reply.scope_id, int(game_id)):
            return game
        raise Refusal("history-gone")

    async def record(self, game: PastGame, lacking: str = "history-unfinished") -> Record:
        try:
            record = await self._services.history.record(game, self._services.clock.now())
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
        if drawn_ago.total_seconds() > self._services.clock.now() - opened_at + LONGEST_OPENING:
            raise Refusal("refused-unknown-button")
