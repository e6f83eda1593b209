"""What the gateway tells us of where we may post."""

from bot.discord.permissions import is_shut_out


async def test_an_outage_and_a_removal_shut_the_bot_out(venue):
    channel = venue.room().channel
    await venue.wait(1)
    guild, where = channel.guild, (venue.bot, channel.guild.id, channel.id)
    assert not is_shut_out(*where)
    with venue.server.outage(guild):
        await venue.wait(1)
        assert is_shut_out(*where)
    await venue.wait(1)
    assert not is_shut_out(*where)
    venue.server.remove_guild(guild)
    await venue.wait(1)
    assert is_shut_out(*where)
