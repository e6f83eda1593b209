"""An event's role is pinged only if its organiser could ping it themselves."""

from contextlib import suppress

import discord

from bot.discord.delivery import DeliveryContext
from bot.i18n.refusal import Refusal
from data.event import Event


def require_pingable(role: discord.Role, interaction: discord.Interaction) -> None:
    if role.is_default():
        raise Refusal("event-refused-everyone")
    if not (role.mentionable or interaction.permissions.mention_everyone):
        raise Refusal("event-refused-role")
    if not (role.mentionable or interaction.app_permissions.mention_everyone):
        raise Refusal("event-refused-role-for-bot")


async def is_still_pingable(delivery: DeliveryContext, event: Event) -> bool:
    """Asked at each ping, since a season outlasts permissions."""
    guild = delivery.client.get_guild(event.scope_id)
    role = guild.get_role(event.role_id or 0) if guild else None
    if not (guild and role) or event.user_id < 0:
        return False
    if not role.mentionable and (channel := guild.get_channel_or_thread(event.channel_id)):
        with suppress(discord.Forbidden):
            held = await delivery.membership.permissions(channel, event.user_id)
            return held is not None and held.mention_everyone
    return role.mentionable and not await delivery.membership.has_left(guild.id, event.user_id)
