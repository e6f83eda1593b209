"""Pings by DM, and the inbox there, against the loopback server."""

from dataclasses import replace

import pytest

from bot.discord.membership import KEPT_FOR
from bot.runtime.clock import MINUTE
from bot.tables.table import Closure
from tests.support.loopback.pings import pings
from tests.support.loopback.players import Sighting
from tests.support.loopback.world import BUTTON
from tests.support.places import offering, press, restart, seen, slash
from tests.support.wording import says, words


async def pair(venue, shard=0):
    """The room of a slow game, who is to move, and who is to move next."""
    room = await venue.game(venue.room(shard=shard), pace="slow")
    await venue.wait(1)
    mover = venue.mover(room)
    return room, mover, next(each for each in room.players if each is not mover)


async def pass_turn(venue, room):
    mover = venue.mover(room)
    while venue.mover(room) is mover:
        await venue.move(room)
        await venue.wait(1)


def dms(venue, player, key):
    visible = venue.server.visible(player.user, venue.server.dm(player.user))
    return [message for message in visible if says(message.notification, key)]


async def test_a_ping_by_dm_comes_once_opens_the_hand_there_and_is_taken_back(venue):
    room, _, other = await pair(venue, shard=1)
    await slash(venue, other, "preferences", dms=True)
    await pass_turn(venue, room)
    await restart(venue)
    [ping] = dms(venue, other, "ping")
    assert f"<#{room.channel.id}>" in ping.text and pings(room) == []

    hand = await press(venue, other, "hand", ping)
    assert hand.channel is venue.server.dm(other.user)
    await pass_turn(venue, room)
    assert dms(venue, other, "ping") == [] and len(pings(room)) == 1


@pytest.mark.parametrize("code", [50007, 50278, 40003])
async def test_a_refused_dm_goes_to_the_channel_and_is_not_tried_at_each_turn(venue, code):
    room, _, other = await pair(venue)
    await slash(venue, other, "preferences", dms=True)
    other.user.dm_refusal = code
    for turn in range(3):
        await pass_turn(venue, room)
        if turn % 2 == 0:
            assert [each.pings for each in pings(room)] == [{other.user.id}]
    assert sum(n for (*_, status), n in venue.server.requests.items() if status >= 400) == 1


async def test_dms_stay_off_for_someone_who_cannot_be_sent_one(venue):
    _, ann, _ = await pair(venue)
    ann.user.dm_refusal = 50007
    assert says(await slash(venue, ann, "preferences", dms=True), "preferences-dm-refused")
    assert venue.sql("SELECT dms FROM preferences") == []
    ann.user.dm_refusal = 0
    await slash(venue, ann, "preferences", dms=True)
    assert venue.sql("SELECT dms FROM preferences") == [(1,)]
    assert len(dms(venue, ann, "preferences-first-dm")) == 1


async def test_the_end_reaches_each_by_their_own_way(venue):
    room, ann, bo = await pair(venue)
    await slash(venue, ann, "preferences", dms=True, language="ja")
    await venue.time.run(venue.bot.services.manager.close(1, Closure.MODERATOR))
    await venue.wait(2 * MINUTE)
    [news] = [sent for sent, _ in room.posts.values() if says(sent, "ping-ended")]
    assert news.pings == {bo.user.id}
    last = venue.server.visible(ann.user, venue.server.dm(ann.user))[-1]
    assert says(last, "ping-ended", "ja") and says(last, "closed-moderator", "ja")


async def test_the_inbox_in_the_dm_covers_every_server_and_moves_work_there(venue):
    first, ann, _ = await pair(venue)
    ann.room = venue.room(shard=1)
    await slash(venue, ann, "koira start", pace="slow", cpu="easy")
    await venue.press(ann, "start")
    await venue.wait(1)
    ann.room = venue.room(channel=venue.server.dm(ann.user))
    inbox = await slash(venue, ann, "hand")
    assert says(inbox, "inbox-turn", count=2) and f"<#{first.channel.id}>" in inbox.text

    moves = venue.table(first).moves
    ann.hands.clear()
    await press(venue, ann, "hand", inbox)
    await pass_turn(venue, first)
    assert venue.table(first).moves > moves
    hand = seen(ann)[-1]
    await venue.time.run(ann.press(hand, hand.button(words("button-next-game")).custom_id))
    assert Sighting.of(seen(ann)[-1]).table_id == 2 and offering(ann, "leave")


async def test_a_dm_reaches_no_table_at_which_one_does_not_play(venue):
    await pair(venue)
    _, stranger, _ = await pair(venue)
    stranger.room = venue.room(channel=venue.server.dm(stranger.user))
    hand = await slash(venue, stranger, "hand")
    other = replace(hand, components=({"type": BUTTON, "style": 1, "custom_id": "sit:1"},))
    answer = await venue.time.run(stranger.press(other, "sit:1"))
    assert says(answer.message, "refused-table-over")


async def test_someone_who_has_left_the_server_gets_nothing_of_it_by_dm(venue):
    room, _, other = await pair(venue)
    await slash(venue, other, "preferences", dms=True)
    await pass_turn(venue, room)
    [ping] = dms(venue, other, "ping")
    other.room = venue.room(channel=venue.server.dm(other.user))
    other.user.member_refusal = 10007
    await venue.wait(KEPT_FOR + 1)
    assert says(await press(venue, other, "hand", ping), "refused-left-server")
    assert says(await slash(venue, other, "hand"), "refused-no-table")

    await venue.wait(KEPT_FOR + 1)
    other.user.member_refusal = 50001  # no answer to the question
    assert Sighting.of(await press(venue, other, "hand", ping)).table_id == 1


async def test_a_ping_is_not_sent_by_dm_to_someone_who_has_left_the_server(venue):
    room, _, other = await pair(venue)
    await slash(venue, other, "preferences", dms=True)
    other.user.member_refusal = 10007
    await pass_turn(venue, room)
    assert dms(venue, other, "ping") == [] and len(pings(room)) == 1


async def test_someone_who_is_to_move_again_is_not_pinged_while_they_look(venue):
    room = await venue.game(pace="slow")
    while True:
        mover = await venue.time.until(lambda: venue.mover(room))
        await venue.move(room)
        await venue.wait(1)
        if venue.mover(room) is mover:
            break
    assert pings(room) == []
    await venue.wait(30)
    assert [each.pings for each in pings(room)] == [{mover.user.id}]
