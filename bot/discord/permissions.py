"""The permissions that a table needs in its channel."""

from typing import Any

import discord

from bot.i18n import Translator

INVITE = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
FOR_THREADS = ("create_public_threads", "send_messages_in_threads")


def needed(interaction: discord.Interaction) -> list[str]:
    return _needed_in(interaction.channel)


def _needed_in(channel: object) -> list[str]:
    in_thread = isinstance(channel, discord.Thread)
    return ["view_channel", "send_messages_in_threads" if in_thread else "send_messages"]


def is_shut_out(client: discord.Client, guild_id: int, channel_id: int) -> bool:
    """Whether the gateway has told us that we cannot post there. Of archived threads it has not."""
    if (guild := client.get_guild(guild_id)) is None or guild.unavailable:
        return True
    if (channel := guild.get_channel_or_thread(channel_id)) is None:
        return False
    granted = channel.permissions_for(guild.me)
    return not all(getattr(granted, name) for name in _needed_in(channel))


def may_post(interaction: discord.Interaction) -> bool:
    """Whether others would see an answer to this person. If not, Discord makes it private."""
    if interaction.guild_id is None:
        return True
    names = needed(interaction)
    if not interaction.is_guild_integration() and not interaction.client.get_guild(
        interaction.guild_id
    ):
        names.append("use_external_apps")
    return all(getattr(interaction.permissions, name) for name in names)


def can_play(interaction: discord.Interaction, channel_id: int, user_id: str) -> bool:
    """Discord sends along each chosen member's permissions in the channel of the menu."""
    data: dict[str, Any] = dict(interaction.data or {})
    resolved = data.get("resolved", {})
    if interaction.guild_id is None:
        return not resolved["users"][user_id].get("bot")
    member = resolved.get("members", {}).get(user_id)
    if member is None or resolved["users"][user_id].get("bot"):
        return False
    if "permissions" not in member or interaction.channel_id != channel_id:
        return True
    return discord.Permissions(int(member["permissions"])).view_channel


def missing(interaction: discord.Interaction, is_denied: bool = False) -> list[str]:
    """Those without which a table cannot be kept up, given whether Discord has refused us."""
    names = needed(interaction)
    if is_denied and isinstance(interaction.channel, discord.VoiceChannel | discord.StageChannel):
        names.append("connect")
    return [name for name in names if not getattr(interaction.app_permissions, name)]


def advice(
    interaction: discord.Interaction, is_denied: bool, wants_pictures: bool, t: Translator
) -> str | None:
    """What would let a table be shown properly where this press was made."""
    channel = interaction.channel
    if names := missing(interaction, is_denied):
        return t("missing-permissions", names=spell(names, t))
    if is_denied and isinstance(channel, discord.Thread) and channel.is_private():
        assert interaction.client.user
        return t("denied-private-thread", bot=interaction.client.user.mention)
    if is_denied:
        return t("denied-channel")
    if wants_pictures and not interaction.app_permissions.attach_files:
        return t("missing-pictures", names=spell(["attach_files"], t))
    return None


def missing_for_threads(channel: discord.abc.GuildChannel) -> list[str]:
    """Those without which tables stay in this channel."""
    granted = channel.permissions_for(channel.guild.me)
    return [name for name in FOR_THREADS if not getattr(granted, name)]


def spell(names: list[str], t: Translator) -> str:
    return t("list-separator").join(t(f"permission-{name}") for name in names)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE)
