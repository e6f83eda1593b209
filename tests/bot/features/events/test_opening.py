"""Tables that open while Discord holds messages back, or hangs over a thread."""

import asyncio
import re

import discord
import pytest

from bot.discord.reply import REQUEST_TIMEOUT
from bot.features.events.screens import call
from bot.runtime.clock import HOUR, MINUTE
from tests.support.crowd import TURN, calls, gather, watch_round
from tests.support.loopback import world
from tests.support.loopback.faults import Fault
from tests.support.loopback.players import Player, Sighting


@pytest.fixture
async def threaded(venue):
    """A room that gives each table a thread, and its moderator."""
    granted = world.APP_PERMISSIONS | discord.Permissions(create_public_threads=True)
    room = venue.room(channel=venue.server.add_channel(app_permissions=granted))
    moderator = Player(room, "Mod", None)
    moderator.user.permissions |= discord.Permissions(manage_guild=True)
    await venue.time.run(moderator.slash("settings", threads=True))
    return room, moderator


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


async def test_in_a_crowded_channel_tables_go_before_pings_and_each_gets_a_whole_turn(venue):
    _, next_round = await gather(venue, venue.room(), 20)
    limits = venue.server.limits
    limits.rates, limits.per_route, limits.speed = True, 1, 0.7
    seen = await watch_round(venue, next_round, 76)
    assert len(seen.appeared) == len(seen.timed_out) == 5
    assert TURN < max(seen.appeared.values()) < min(seen.turn_pings)
    assert seen.shortest_turn >= TURN - 1


async def test_tables_that_change_together_keep_within_their_channels_limit(venue):
    _, next_round = await gather(venue, room := venue.room(), 20)
    next_round()
    await venue.wait(TURN - 5)
    venue.server.limits.rates, venue.server.limits.per_route = True, 1
    before = room.open_boards()
    await venue.wait(TURN)
    assert not {seen.text for _, seen in before} & {seen.text for _, seen in room.open_boards()}
    assert len(before) == 5 and not venue.server.count(status=429)


async def test_a_late_table_first_appears_with_a_whole_turn_on_its_countdown(venue):
    _, next_round = await gather(venue, room := venue.room(), 4)
    # The call goes through, and the table comes next.
    for fault in (Fault(), Fault(503, delay=8)):
        venue.server.faults.once(fault, "POST", "channel")
    next_round()
    await venue.time.until(room.open_boards)
    first = next(seen for seen in venue.crowd.sightings if seen.is_board)
    assert int(re.search(r"<t:(\d+)", first.text)[1]) - venue.time.now() > TURN - 2


async def test_no_clock_runs_until_the_round_has_been_called(venue, threaded):
    room, _ = threaded
    _, next_round = await gather(venue, room, 4)
    granted = room.channel.app_permissions
    venue.server.permit(room.channel, granted ^ discord.Permissions(send_messages=True))
    asyncio.get_running_loop().call_later(41, venue.server.permit, room.channel, granted)
    seen = await watch_round(venue, next_round, 80)
    assert max(seen.appeared.values()) < 5 and seen.called > 40
    assert TURN - 1 <= seen.shortest_turn < TURN + 2


async def test_whoever_has_taken_their_hand_is_on_the_clock_though_no_table_shows(venue):
    players, next_round = await gather(venue, room := venue.room(), 4)
    venue.server.permit(room.channel, discord.Permissions(view_channel=True))
    next_round()
    await venue.wait(2 * TURN + 10)
    [(message, event)] = room.posts.values()
    assert not any(player.timeouts for player in venue.table(room).players)
    for player in players:
        await venue.time.run(player.press(message, event.offers("eventhand")[0]))
    await venue.wait(TURN - 2)
    assert not any(player.timeouts for player in venue.table(room).players)
    await venue.wait(4)
    assert any(player.timeouts for player in venue.table(room).players)


@pytest.mark.parametrize("allowed", [1, 3, 5])
async def test_nobody_waits_for_the_limit_on_threads(venue, threaded, allowed):
    (room, moderator), server = threaded, venue.server
    _, next_round = await gather(venue, room, 20)
    server.limits.rates, server.limits.threads, server.faults.latency = True, allowed, 0.1
    next_round()
    await venue.wait(2)
    assert len(venue.sql("SELECT id FROM tables")) == 5
    moderator.slash("koira start")
    await venue.wait(1)
    places = [place for (place,) in venue.sql("SELECT channel_id FROM tables ORDER BY id")]
    assert (len(places), places.count(room.channel.id)) == (6, 6 - allowed)
    assert unused_threads(venue) == [] and server.count(status=429) == 0


async def test_threads_are_made_again_once_their_limit_is_renewed(venue, threaded):
    room, moderator = threaded
    venue.server.limits.rates, venue.server.limits.threads = True, 1
    for wait in (1, 5 * MINUTE, 1):
        moderator.slash("koira start")
        await venue.wait(wait)
    places = venue.sql("SELECT channel_id FROM tables ORDER BY id")
    assert [place == room.channel.id for (place,) in places] == [False, True, False]


async def test_a_thread_that_hangs_leaves_its_table_in_the_channel(venue, threaded):
    room, moderator = threaded
    venue.server.faults.once(Fault(delay=HOUR, after=True), "POST", "channel")
    asked = moderator.slash("koira start")
    await venue.wait(REQUEST_TIMEOUT + 2)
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
    await venue.wait(REQUEST_TIMEOUT + 2)
    assert tap.seconds < 3 and len(unused_threads(venue)) == 1
    assert Sighting.of(tap.messages[-1]).offers("leave")
    assert [seen.table_id for _, seen in room.open_boards()] == [venue.table(room).id]
