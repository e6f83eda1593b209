"""Erasing a person, and removing the bot from a server."""

from simcord.backend import serializers

from tests.support.wording import words


async def erase(guest):
    asked = await guest.press(await guest.slash("privacy"), words("privacy-button-erase"))
    return await guest.press(asked, words("privacy-button-confirm"))


async def remove(club, unseen=False):
    """Returns what `invite_back` needs."""
    guild = club.env.backend.guilds[club.guild.id]
    payload = serializers.guild_create_payload(club.env.backend, guild)
    if unseen:
        del club.env.backend.guilds[guild.id]
        await club.restart()
    else:
        club.env.backend.remove_guild(guild.id)
        await club.env.settle()
    guild.channel_ids.clear()
    return guild, payload


async def invite_back(club, guild, payload, unseen=False):
    club.env.backend.guilds[guild.id] = guild
    if not unseen:
        club.env.backend.emit("GUILD_CREATE", payload)
        await club.env.settle()
