"""Choosing who plays: invitations, who else may sit, and finding a lobby."""

from typing import Any

import discord

from bot.app.registration import IN_SHARED_CHATS
from bot.discord.reply import Reply
from bot.tables.table import Phase, Table
from bot.tables.views.controls import mentions
from bot.tables.views.lobby import lobby_list_screen
from cogs.base import Cog


class Invitations(Cog):
    async def cog_load(self) -> None:
        self.command("lobbies", self.lobbies, contexts=IN_SHARED_CHATS)
        self.on_press(lobbies=self.lobbies)
        self.on_table_press(
            invite=self.invite,
            decline=self.decline,
            inviteonly=self.invite_only,
            substitutes=self.substitutes,
        )

    async def lobbies(self, reply: Reply, page: str = "0") -> None:
        tables = await self.tables.lobbies(reply.scope_id, reply.person.id)
        seen = [table for table in tables if await self.access.sees_table(reply, table)]
        await reply.show(lobby_list_screen(seen, int(page), reply.scope_id, reply.t))

    async def invite(self, reply: Reply, table: Table, *chosen: str) -> None:
        able = [int(each) for each in chosen if _can_play(reply, table, each)]
        table = await self.tables.invite(table.id, reply.person.id, able)
        await self.show_hand(reply, table, in_place=True)
        if others := [int(each) for each in chosen if int(each) not in able]:
            await reply.say("invited-in-vain", who=mentions(others), channel=str(table.channel_id))

    async def decline(self, reply: Reply, table: Table) -> None:
        if table.player(reply.person.id):
            await self.tables.leave(table.id, reply.person.id, Phase.LOBBY)
        else:
            await self.tables.decline(table.id, reply.person.id)
        await reply.say("declined")

    async def invite_only(self, reply: Reply, table: Table, on: str) -> None:
        await self.tables.set_invite_only(table.id, reply.person.id, on == "1")
        await self.show_hand(reply, table, in_place=True)

    async def substitutes(self, reply: Reply, table: Table, on: str) -> None:
        await self.tables.set_substitutes(table.id, reply.person.id, on == "1")
        await self.show_hand(reply, table, in_place=True)


def _can_play(reply: Reply, table: Table, user_id: str) -> bool:
    """Discord sends along each chosen member's permissions in the channel of the menu."""
    data: dict[str, Any] = dict(reply.interaction.data or {})
    resolved = data.get("resolved", {})
    if reply.interaction.guild_id is None:
        return not resolved["users"][user_id].get("bot")
    member = resolved.get("members", {}).get(user_id)
    if member is None or resolved["users"][user_id].get("bot"):
        return False
    if "permissions" not in member or reply.channel_id != table.channel_id:
        return True
    return discord.Permissions(int(member["permissions"])).view_channel


setup = Invitations.setup
