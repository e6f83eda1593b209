"""A channel that is locked for a while."""

from datetime import UTC, datetime, timedelta

import discord
import pytest

from bot.features.daily.boards import day_before
from bot.runtime.clock import MINUTE
from bot.tables.manager import KEPT_IN_MEMORY
from tests.support.crowd import gather
from tests.support.loopback.pings import pings
from tests.support.loopback.world import APP_PERMISSIONS
from tests.support.results import CPU, past, store

LOCKED = APP_PERMISSIONS ^ discord.Permissions(send_messages=True)


async def locked_table(venue, by=None):
    """Whose next turn's ping has been refused."""
    room = await venue.game(pace="slow")
    await venue.wait(1)
    venue.server.permit(room.channel, LOCKED, by=by)
    await venue.move(room)
    await venue.wait(1)
    assert venue.server.count(status=403)
    return room


def is_pinged(venue, room):
    return [ping.pings for ping in pings(room)] == [{venue.table(room).awaited[0].user_id}]


async def test_an_events_start_is_announced_after_a_denial_of_which_nothing_tells_the_end(venue):
    start = datetime.fromtimestamp(venue.time.now() + 2 * MINUTE, UTC).replace(second=0)
    players, _ = await gather(venue, room := venue.room(), 2, start=f"{start:%Y-%m-%d %H:%M}")
    await venue.wait(start.timestamp() - venue.time.now() - 2)
    venue.server.permit(room.channel, LOCKED, by=None)
    await venue.wait(4)
    assert venue.server.count(status=403)
    venue.server.permit(room.channel, APP_PERMISSIONS, by=None)
    await venue.wait(15)
    pinged = [message.pings for message, _ in room.posts.values() if message.pings]
    assert pinged == [{player.user.id for player in players}]


@pytest.mark.parametrize("by", ["channel", "role", "member"])
async def test_a_table_pings_as_soon_as_an_update_lets_it(venue, by):
    room = await locked_table(venue, by)
    venue.server.permit(room.channel, APP_PERMISSIONS, by=by)
    await venue.wait(1)
    assert is_pinged(venue, room)


async def test_an_idle_table_seldom_asks_but_does_not_forget_its_ping(venue):
    room = await locked_table(venue)
    await venue.wait(KEPT_IN_MEMORY + 2 * MINUTE)
    assert venue.server.count(status=403) <= 7
    venue.server.permit(room.channel, APP_PERMISSIONS)
    await venue.wait(10 * MINUTE)
    assert is_pinged(venue, room)


async def test_the_morning_post_waits_for_its_channel(venue):
    server, channel = venue.server, venue.room().channel
    now = datetime.fromtimestamp(venue.time.now(), UTC)
    noon = f"Etc/GMT{now.hour - 12:+d}"
    day = day_before((now - timedelta(hours=now.hour - 12)).date().isoformat())
    guild = channel.guild.id
    server.permit(channel, LOCKED)
    store(venue.settings.database, [past(1, [5, CPU, CPU, CPU], scope_id=guild, day=day)])
    await venue.time.run(venue.bot.features.daily.mornings.start(guild, channel.id, "en", noon))
    venue.sql("INSERT OR REPLACE INTO servers (guild_id, time_zone) VALUES (?, ?)", guild, noon)
    venue.sql("UPDATE morning_posts SET day = ''")
    await venue.wait(9 * MINUTE)
    assert 3 <= server.count(status=403) <= 5
    server.permit(channel, APP_PERMISSIONS)
    await venue.wait(MINUTE + 1)
    assert len(channel.posts) == 1
    assert venue.sql("SELECT day, tried_at FROM morning_posts") == [(day, None)]
