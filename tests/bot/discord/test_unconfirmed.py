"""Messages that Discord took, though the bot never heard so."""

import asyncio

import pytest

from bot.features.events.screens import call
from bot.runtime.clock import HOUR, MINUTE
from bot.tables.table import Closure
from tests.support.crowd import calls, gather
from tests.support.loopback.faults import Fault
from tests.support.loopback.pings import pings
from tests.support.loopback.players import Player

UNANSWERED = Fault(delay=HOUR, after=True)


async def close(venue, room):
    table_id = venue.table(room).id
    await venue.time.run(venue.bot.services.manager.close(table_id, Closure.MODERATOR))


async def test_an_event_whose_unconfirmed_message_is_deleted_gets_another(venue, caplog):
    caplog.set_level("INFO", "bot")
    room = venue.room()
    venue.server.faults.once(UNANSWERED, "POST", "channel")
    await venue.time.run(Player(room, "Ann", None).slash("event create", game="koira", name="Cup"))
    [(first, _)] = await venue.time.until(lambda: list(room.posts.values()))
    venue.server.delete(first)
    await venue.wait(15)
    [(second, seen)] = room.posts.values()
    assert seen.offers("eventjoin") and "posted again" in caplog.text
    assert venue.sql("SELECT message_id FROM events") == [(second.id,)]


async def test_a_deleted_part_of_a_rounds_ping_is_not_repeated_and_the_rest_goes(
    venue, monkeypatch
):
    monkeypatch.setattr(call, "AT_ONCE", 2)
    players, next_round = await gather(venue, room := venue.room(), 4)
    venue.server.faults.once(UNANSWERED, "POST", "channel")
    next_round()
    [(first, _)] = await venue.time.until(lambda: calls(room))
    venue.server.delete(first)
    await venue.wait(15)
    [(second, _)] = calls(room)
    assert second.pings == {player.user.id for player in players} - first.pings


async def test_a_deleted_turn_ping_is_not_repeated_and_the_one_before_it_is_cleared(venue):
    room = await venue.game(pace="slow")
    await venue.wait(1)
    venue.server.faults.once(UNANSWERED, "POST", "channel")
    await venue.move(room)
    await venue.wait(1)
    venue.server.delete(pings(room)[-1])
    await venue.wait(15)
    assert pings(room) == []


@pytest.mark.parametrize("lands", ["before the stop", "while the bot is down"])
async def test_the_next_process_takes_back_a_ping_that_the_last_never_heard_of(venue, lands):
    room, go = await venue.game(pace="slow"), asyncio.Event()
    await venue.wait(1)
    if lands == "before the stop":
        go.set()
    venue.server.faults.once(Fault(delay=HOUR, after=True, held_until=go), "POST", "channel")
    await venue.move(room)
    await venue.wait(1)
    await close(venue, room)
    await venue.stop()
    go.set()
    await venue.wait(1)
    assert len(pings(room)) == 2
    await venue.start()
    await venue.wait(10)
    assert pings(room) == []


async def test_a_ping_is_taken_back_whose_lost_answer_was_followed_by_a_rate_limit(venue):
    """discord.py sends it again within the one call, so that only the limit is reported."""
    room, server, go = await venue.game(pace="slow"), venue.server, asyncio.Event()
    await venue.wait(1)
    rule = server.faults.once(Fault(502, after=True, held_until=go), "POST", "channel")
    server.faults.once(Fault(429, retry_after=12), "POST", "channel")
    await venue.move(room)
    await venue.time.until(lambda: not rule.left)
    server.gateway.drop(resumable=False)
    go.set()
    await venue.wait(3)
    await close(venue, room)
    await venue.wait(MINUTE)
    assert pings(room) == []


async def test_a_ping_that_lands_after_its_table_has_left_memory_is_not_posted(venue):
    room, go = await venue.game(pace="slow"), asyncio.Event()
    await venue.wait(1)
    venue.server.faults.once(Fault(held_until=go), "POST", "channel")
    await venue.move(room)
    await venue.wait(1)
    await close(venue, room)
    await venue.time.until(lambda: not venue.sql("SELECT id FROM tables"), 3 * MINUTE)
    go.set()
    await venue.wait(1)
    assert pings(room) == []
