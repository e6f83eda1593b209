"""Tables that open while Discord holds messages back, or hangs over a thread."""

import discord
import pytest

from bot.clock import HOUR
from bot.delivery.reply import PATIENCE
from bot.scenes.event import call
from tests.loopback import world
from tests.loopback.faults import Fault
from tests.loopback.players import Player, Sighting


@pytest.fixture
async def threaded(venue):
    """A room that gives each table a thread, and its moderator."""
    granted = world.APP_PERMISSIONS | discord.Permissions(create_public_threads=True)
    room = venue.room(channel=venue.server.add_channel(app_permissions=granted))
    moderator = Player(room, "Mod", None)
    moderator.user.permissions |= discord.Permissions(manage_guild=True)
    await venue.time.run(moderator.slash("settings", threads=True))
    return room, moderator


async def gather(venue, room, people):
    """An event. Returns its players, and what presses Next round."""
    players = [Player(room, f"Player {number}", None) for number in range(people)]
    await venue.time.run(players[0].slash("event create", game="koira", name="Cup", pace="fast"))
    [(message, event)] = await venue.time.until(lambda: list(room.posts.values()))
    for player in players:
        await venue.time.run(player.press(message, event.offers("eventjoin")[0]))
    await venue.wait(5)
    return players, lambda: players[0].press(message, event.offers("eventstep")[0])


def calls(room):
    return [post for post in room.posts.values() if post[0].content and post[1].offers("eventhand")]


def unused_threads(venue):
    return [each for each in venue.server.channels.values() if each.parent and not each.posts]


async def test_a_round_is_called_before_its_tables_use_up_the_channels_limit(venue, monkeypatch):
    monkeypatch.setattr(call, "AT_ONCE", 10)
    players, next_round = await gather(venue, room := venue.room(), 28)
    venue.server.limits.rates, venue.server.faults.latency = True, 0.1
    next_round()
    await venue.wait(2)
    assert {id for ping, _ in calls(room) for id in ping.pings} == {p.user.id for p in players}
    assert len(room.open_boards()) < len(venue.sql("SELECT id FROM tables")) == 7


async def test_a_thread_that_hangs_leaves_its_table_in_the_channel(venue, threaded):
    room, moderator = threaded
    venue.server.faults.once(Fault(delay=HOUR, after=True), "POST", "channel")
    asked = moderator.slash("koira start")
    await venue.wait(PATIENCE + 2)
    assert asked.seconds < 3 and len(unused_threads(venue)) == 1
    assert [seen.table_id for _, seen in room.open_boards()] == [venue.table(room).id]


async def test_one_tap_reaches_a_hand_whose_table_waits_for_a_thread_that_hangs(venue, threaded):
    room, _ = threaded
    [player, _], next_round = await gather(venue, room, 2)
    # The call goes through, and the thread comes next.
    for fault in (Fault(), Fault(delay=HOUR, after=True)):
        venue.server.faults.once(fault, "POST", "channel")
    next_round()
    [(ping, seen)] = await venue.time.until(lambda: calls(room))
    tap = player.press(ping, seen.offers("eventhand")[0])
    await venue.wait(PATIENCE + 2)
    assert tap.seconds < 3 and len(unused_threads(venue)) == 1
    assert Sighting.of(tap.messages[-1]).offers("leave")
    assert [seen.table_id for _, seen in room.open_boards()] == [venue.table(room).id]
