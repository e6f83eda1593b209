"""A lobby: finding one, coming and going, the host's choices, and starting."""

from functools import partial

from bot.app.registration import IN_SHARED_CHATS
from bot.discord.permissions import can_play
from bot.discord.reply import Reply
from bot.tables import invitations, seating, terms
from bot.tables.access import Access
from bot.tables.messages.table_messages import TableMessages
from bot.tables.service import TableService
from bot.tables.table import Phase, Table
from bot.tables.views.controls import mentions
from bot.tables.views.lobby import lobby_list_screen
from bot.tables.views.terms import changes_of, terms_form
from bot.ui import form
from cogs.base import Buttons, Cog, Command, Declarations, TableButtons


class Lobby(Cog):
    access: Access
    tables: TableService
    messages: TableMessages

    def declare(self) -> Declarations:
        yield Command("lobbies", self.lobbies, contexts=IN_SHARED_CHATS)
        yield Buttons(lobbies=self.lobbies)
        yield TableButtons(join=self.join, unjoin=self.leave, start=self.start, remove=self.remove)
        yield TableButtons(invite=self.invite, decline=self.decline, hints=self.hints)
        yield TableButtons(
            terms=self.ask_terms,
            setterms=self.set_terms,
            whenfull=self.when_full,
            tonight=self.tonight,
            inviteonly=partial(self.switch, "invite_only"),
            substitutes=partial(self.switch, "substitutes"),
        )

    async def lobbies(self, reply: Reply, page: str = "0") -> None:
        tables = await self.tables.lobbies(reply.scope_id, reply.person.id)
        seen = [table for table in tables if await self.access.sees_table(reply, table)]
        await reply.show(lobby_list_screen(seen, int(page), reply.scope_id, reply.t))

    async def join(self, reply: Reply, table: Table) -> None:
        await self._show(reply, await self.tables.join(table.id, reply.person, late=False))

    async def leave(self, reply: Reply, table: Table) -> None:
        await self.tables.leave(table.id, reply.person.id, Phase.LOBBY)
        if reply.on_private_message:
            await self._show(reply, table)
        else:
            await self.messages.message(table).acknowledge(reply)

    async def start(self, reply: Reply, table: Table) -> None:
        table = await self.tables.start(table.id, reply.person.id)
        hand = self.messages.hand(table, reply.person.id)
        if reply.on_private_message:
            await hand.answer(reply, in_place=True)
            return
        await self.messages.message(table).acknowledge(reply)
        if not hand.is_live or hand.channel_id != reply.channel_id:
            await hand.answer(reply, in_place=False)

    async def remove(self, reply: Reply, table: Table, user_id: str) -> None:
        await self.tables.apply(table.id, seating.remove, reply.person.id, int(user_id))
        await self.messages.message(table).acknowledge(reply)

    async def invite(self, reply: Reply, table: Table, *chosen: str) -> None:
        able = [int(each) for each in chosen if can_play(reply.interaction, table.channel_id, each)]
        await self.tables.apply(table.id, invitations.invite, reply.person.id, able)
        await self.messages.show_hand(reply, table, in_place=True)
        if others := [int(each) for each in chosen if int(each) not in able]:
            await reply.say("invited-in-vain", who=mentions(others), channel=str(table.channel_id))

    async def decline(self, reply: Reply, table: Table) -> None:
        if table.player(reply.person.id):
            await self.tables.leave(table.id, reply.person.id, Phase.LOBBY)
        else:
            await self.tables.change(table.id, invitations.decline, reply.person.id)
        await reply.say("declined")

    async def hints(self, reply: Reply, table: Table, on: str) -> None:
        await self.tables.apply(table.id, seating.switch, reply.person.id, "hints", on == "1")
        await self.messages.message(table).acknowledge(reply)

    async def switch(self, name: str, reply: Reply, table: Table, on: str) -> None:
        await self.tables.apply(table.id, seating.switch, reply.person.id, name, on == "1")
        await self.messages.show_hand(reply, table, in_place=True)

    async def ask_terms(self, reply: Reply, table: Table, page: str) -> None:
        seating.require_host(table, reply.person.id)
        await reply.form(terms_form(table, int(page), reply.t, await self.tables.paces(table)))

    async def set_terms(self, reply: Reply, table: Table, *answers: str) -> None:
        changes = changes_of(table.game, form.answers(answers))
        await self._show(reply, await self.tables.set_terms(table.id, reply.person.id, changes))

    async def when_full(self, reply: Reply, table: Table, on: str) -> None:
        await self.tables.set_start_when_full(table.id, reply.person.id, on == "1")
        await self._show(reply, table)

    async def tonight(self, reply: Reply, table: Table, enough: str) -> None:
        await self.tables.apply(table.id, terms.wait_for, reply.person.id, int(enough))
        await self._show(reply, table)

    async def _show(self, reply: Reply, table: Table) -> None:
        await self.messages.show_hand(reply, table, in_place=reply.on_private_message)
