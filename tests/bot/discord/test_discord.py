"""Discord's private threads, notifications, rate limits and gateway, as they really are."""

import asyncio
from dataclasses import replace

import discord
import pytest

from bot.discord.public_message import REPOST_AFTER_MESSAGES
from bot.runtime.clock import HOUR, MINUTE
from bot.tables.table import Closure
from data.db.connection import StoreError
from data.message_refs import MessageRefStore
from tests.support.loopback import world
from tests.support.loopback.faults import HANG, Fault
from tests.support.loopback.pings import pings
from tests.support.loopback.world import BOT
from tests.support.wording import says, words

PING_DUE = 30
"""Seconds by which a slow turn's ping is due, even for someone who has just moved."""


def board(room):
    return room.open_boards()[-1][1].text


async def moves_show(venue, room, moves=2):
    """Makes some moves, each of which must reach the table at once. Returns what was told."""
    told = ""
    for _ in range(moves):
        before = board(room)
        told += await venue.move(room)
        await venue.wait(1.1)
        assert board(room) != before
    return told


async def without_tokens(venue, room):
    """Only the table has lost its own."""
    await venue.stop()
    await venue.start()
    for player in room.players:
        await venue.press(player, "hand")


async def test_a_ping_has_words_for_a_notification_and_a_button_that_works(venue):
    room = await venue.game(pace="slow")
    await venue.wait(1)
    mover, [ping] = venue.mover(room), pings(room)
    assert ping.notification.startswith(words("ping", who=f"<@{mover.user.id}>"))
    assert ping.pings == {mover.user.id}
    assert (await venue.time.run(mover.press(ping, ping.buttons[0].custom_id))).message.buttons
    await moves_show(venue, room, 1)
    assert venue.server.current(ping) is None


async def test_in_a_private_thread_the_table_goes_on_and_a_mention_lets_the_bot_in(venue):
    server = venue.server
    thread = server.add_thread(server.add_channel(), private=True)
    room = await venue.game(venue.room(channel=thread), pace="slow")
    for _ in range(REPOST_AFTER_MESSAGES):
        server.chat(room.players[0].user, thread)
    told = await moves_show(venue, room, 8)
    assert told.count(words("denied-private-thread", bot=f"<@{BOT.id}>")) == len(room.players)
    assert not says(told, ("denied-channel", "missing-permissions", "missing-pictures"))
    assert server.count(status=403) <= 2
    await venue.wait(PING_DUE)
    assert pings(room) == []
    server.chat(room.players[0].user, thread, f"<@{BOT.id}>")
    await venue.wait(1)
    assert len(pings(room)) == 1
    await venue.wait(20 * MINUTE)
    await venue.press(room.players[0], "hand")
    await venue.press(room.players[1], "hand")
    assert not says(await moves_show(venue, room), "denied-private-thread")


async def test_a_voice_channels_chat_names_connect_if_that_is_what_is_missing(venue):
    channel = venue.server.add_channel(kind=world.VOICE)
    room = await venue.game(venue.room(channel=channel), pace="slow")
    assert f"**{words('permission-connect')}**" in await moves_show(venue, room, 4)
    assert venue.server.count(status=403) == 1
    channel.app_permissions = channel.app_permissions | discord.Permissions(connect=True)
    await moves_show(venue, room, 1)
    assert len(pings(room)) == 1


async def test_a_table_in_a_forum_post_outlives_its_archiving_but_not_the_forum(venue):
    server = venue.server
    granted = world.APP_PERMISSIONS ^ discord.Permissions(send_messages=True)
    forum = server.add_channel(kind=world.FORUM, app_permissions=granted)
    room = await venue.game(venue.room(channel=server.add_thread(forum)), pace="slow")
    await without_tokens(venue, room)
    room.channel.archived = True
    assert not says(
        await moves_show(venue, room), ("denied-channel", "missing-permissions", "missing-pictures")
    )
    await venue.wait(PING_DUE)
    assert (len(room.open_boards()), len(pings(room))) == (1, 1)
    room.channel.archived = True
    server.delete_channel(forum)
    await venue.wait(1)
    assert venue.table(room).closure is Closure.UNREACHABLE


@pytest.mark.parametrize("route", ["channel", "token"])
@pytest.mark.parametrize("seconds", [8, 60])
async def test_a_long_retry_after_is_obeyed_and_then_the_table_catches_up(venue, route, seconds):
    room = await venue.game(pace="slow")
    if route == "channel":
        await without_tokens(venue, room)
    await venue.wait(1)
    before, server = board(room), venue.server
    server.faults.during(seconds, Fault(429, retry_after=None), "PATCH", route)
    await venue.move(room)
    refused = server.count(status=429)
    await venue.wait(seconds - 1)
    assert 0 < refused == server.count(status=429)
    assert board(room) == before
    await venue.wait(2)
    assert board(room) != before


async def test_moves_during_a_global_limit_cost_one_refusal_and_are_shown_by_token(venue):
    room = await venue.game(pace="slow")
    await venue.wait(1)
    limit = Fault(429, retry_after=None, is_global=True)
    venue.server.faults.during(40, limit, route=("channel", "application"))
    await moves_show(venue, room, 3)
    for _ in range(REPOST_AFTER_MESSAGES):
        venue.server.chat(room.players[0].user, room.channel)
    await moves_show(venue, room, 3)
    await venue.wait(40)
    assert venue.server.count(status=429) == 1
    [table, ping] = room.posts.values()
    assert table[1].is_board and ping[0].pings == {venue.mover(room).user.id}


async def test_a_ping_that_hangs_holds_up_no_edit(venue):
    room = await venue.game(pace="slow")
    venue.server.faults.during(20, HANG, route="channel")
    await moves_show(venue, room, 4)
    await venue.wait(MINUTE)
    assert len(pings(room)) == 1


async def test_a_ping_that_neither_its_request_nor_the_gateway_confirmed_is_taken_back(venue):
    room, server = await venue.game(pace="slow"), venue.server
    await venue.wait(1)
    [first], go = pings(room), asyncio.Event()
    rule = server.faults.once(replace(HANG, after=True, held_until=go), "POST", "channel")
    await venue.move(room)
    await venue.time.until(lambda: not rule.left)
    server.gateway.drop(resumable=False)
    go.set()
    [lost] = await venue.time.until(lambda: [each for each in pings(room) if each.id != first.id])
    await venue.time.until(server.gateway.is_ready)
    await venue.move(room)
    await venue.wait(MINUTE)
    [ping] = pings(room)
    assert ping.id != lost.id and ping.pings == {venue.mover(room).user.id}


async def test_a_ban_on_the_address_is_sat_out_without_a_request(venue):
    room = await venue.game(pace="fast")
    venue.server.faults.during(5 * MINUTE, Fault(429, retry_after=None, is_ban=True))
    await venue.wait(5 * MINUTE - 1)
    assert venue.server.count(status=429) == 1
    await venue.wait(10)
    assert venue.table(room).moves == 0
    await moves_show(venue, room)


async def test_a_table_that_discord_finds_too_old_is_posted_again_at_once(venue):
    room = await venue.game(pace="slow")
    await without_tokens(venue, room)
    venue.server.faults.once(Fault(code=30046, retry_after=HOUR), "PATCH", "channel")
    [(older, _)] = room.open_boards()
    await moves_show(venue, room)
    assert venue.server.current(older) is None


async def test_a_table_is_edited_while_its_place_cannot_be_saved(venue, monkeypatch):
    async def full(*_):
        raise StoreError("database or disk is full")

    room = await venue.game(pace="slow")
    with monkeypatch.context() as patch:
        patch.setattr(MessageRefStore, "save", full)
        venue.server.delete(room.open_boards()[0][0])
        await venue.wait(35)
        await moves_show(venue, room)
        await venue.wait(35)
    await moves_show(venue, room, 1)
    assert venue.sql("SELECT message_id FROM tables") == [(room.open_boards()[0][0].id,)]
    assert len(pings(room)) == 1


async def test_after_any_long_failure_the_next_move_is_shown_without_delay(venue):
    room = await venue.game(pace="slow")
    await without_tokens(venue, room)
    venue.server.faults.during(35, Fault(503), route="channel")
    await venue.move(room)
    await venue.wait(36)
    await moves_show(venue, room, 1)


@pytest.mark.parametrize("stumbles", [[503, 4000], [4000, 503, 1000, 1001]])
async def test_a_gateway_that_refuses_and_then_hangs_up_is_dialled_again(venue, stumbles, errors):
    room, gateway = await venue.game(pace="slow"), venue.server.gateway
    gateway.stumbles.extend(stumbles)
    gateway.drop(shard=0)
    await venue.time.until(lambda: venue.online.done() or gateway.is_ready())
    assert not gateway.stumbles and not venue.online.done()
    assert all("Attempting a reconnect" in error for error in errors.take())
    await moves_show(venue, room)


async def test_a_removal_between_two_sessions_begins_the_erasure_but_an_outage_does_not(venue):
    server = venue.server
    gone, down, elsewhere = [await venue.game(venue.room(shard)) for shard in (0, 0, 1)]
    with server.outage(down.channel.guild):
        server.gateway.drop(resumable=False, shard=0)
        server.remove_guild(gone.channel.guild)
        await venue.wait(15)
    removed = venue.sql("SELECT guild_id FROM servers WHERE removed_at IS NOT NULL")
    assert removed == [(gone.channel.guild.id,)]
    still_open = venue.sql("SELECT channel_id FROM tables WHERE is_open ORDER BY id")
    assert still_open == [(down.channel.id,), (elsewhere.channel.id,)]
