"""In a group DM, or a server that has not added the bot: there are only tokens."""

import asyncio
from itertools import cycle

import pytest

from bot.i18n.refusal import Refusal
from bot.runtime.clock import DAY, MINUTE
from bot.tables import service
from bot.tables.messages.table_messages import TableMessages
from bot.tables.table import Phase
from data import scopes
from tests.support.loopback import payloads
from tests.support.loopback.faults import Fault
from tests.support.loopback.players import Sighting
from tests.support.loopback.world import USER_SELECT
from tests.support.places import (
    CHATS,
    SHORT,
    in_chat,
    in_dm,
    offering,
    play,
    press,
    restart,
    seen,
    slash,
)
from tests.support.wording import says


async def dealt(venue, kind="group_dm", name="yozure", names=("Ann", "Bo"), **options):
    host, *guests = players = in_chat(venue, kind, names)
    await slash(venue, host, f"{name} start", cpu="easy", **SHORT[name] | options)
    for guest in guests:
        await press(venue, guest, "join")
    await press(venue, host, "start")
    return players


def live(room):
    """The public messages that look like a table in play, or a lobby."""
    return [message for message, _ in room.open_boards() if not says(message, "dormant")]


def dormant(room):
    return [message for message, _ in room.posts.values() if says(message, "dormant")]


def timeouts(venue, room):
    return sum(player.timeouts for player in venue.table(room).players)


@pytest.mark.parametrize(("kind", "name"), list(zip(cycle(CHATS), SHORT)))
async def test_a_game_is_played_out_through_a_restart_and_a_silence(venue, kind, name):
    ann, bo = await dealt(venue, kind, name)
    room = ann.room
    await play(venue, room, moves=1)
    await restart(venue)
    assert len(live(room)) == 1 and not dormant(room)

    await venue.wait(20 * MINUTE)
    assert not live(room)
    [old] = dormant(room)
    # Two who tap at random make a long game of Koira, so there a CPU keeps one seat.
    stayed = [each for each in (ann, bo) if each.user.id == venue.table(room).present[0].user_id]
    ann.hands.clear(), bo.hands.clear()
    for player in stayed if name == "koira" else (ann, bo):
        await press(venue, player, "hand", venue.server.current(old))
        if offering(player, "back"):
            await press(venue, player, "back")
    assert [message.id for message in live(room)] == [old.id]
    await play(venue, room)

    assert [board.is_result for _, board in room.posts.values() if board.is_board] == [True]
    assert venue.sql("SELECT guild_id FROM games") == [(scopes.of_chat(room.channel.id),)]
    assert not any(route == "channel" for _, route in room.channel.requests)
    board = await slash(venue, ann, f"{name} leaderboard", by="wins")
    assert stayed[0].user.name in board.text


async def test_presses_on_hands_alone_keep_one_table_live(venue):
    ann, _ = await dealt(venue, rounds=4)
    [first] = live(ann.room)
    for _ in range(12):
        await venue.wait(80)
        await venue.move(ann.room)
        assert len(live(ann.room)) == 1 and not dormant(ann.room)
    assert venue.server.current(first) is None
    assert timeouts(venue, ann.room) == 0


async def test_a_turn_that_nobody_could_be_told_of_waits_for_the_next_press(venue):
    ann, bo = await dealt(venue)
    await venue.stop()
    assert not live(ann.room)
    await venue.wait(20 * MINUTE)
    await venue.start()
    await venue.wait(5 * MINUTE)
    assert (timeouts(venue, ann.room), venue.table(ann.room).is_stalled) == (0, True)

    await press(venue, bo, "resume")
    await venue.wait(85)
    awaited = {player.user_id for player in venue.table(ann.room).awaited}
    assert any(message.pings == awaited for message in seen(bo))
    assert timeouts(venue, ann.room) == 0
    await venue.wait(10)
    assert timeouts(venue, ann.room) > 0


async def test_nobody_is_timed_out_once_the_follow_ups_are_spent(venue):
    ann, _ = await dealt(venue)
    venue.server.limits.follow_ups = 0
    await venue.move(ann.room)
    await venue.wait(10 * MINUTE)
    assert (timeouts(venue, ann.room), venue.table(ann.room).is_stalled) == (0, True)


async def test_a_copy_that_a_kill_left_looking_live_goes_when_it_is_pressed(venue, monkeypatch):
    ann, bo = await dealt(venue)
    [old] = live(ann.room)
    with monkeypatch.context() as killed:
        killed.setattr(TableMessages, "shut_down", TableMessages.__base__.shut_down)
        await restart(venue, downtime=20 * MINUTE)
    await slash(venue, ann, "hand")
    assert len(live(ann.room)) == 2
    await press(venue, bo, "hand", old)
    assert len(live(ann.room)) == 1 and venue.server.current(old) is None


async def test_a_press_that_a_stop_cuts_short_leaves_nothing_running(venue):
    ann, _ = await dealt(venue)
    [table] = live(ann.room)
    venue.server.faults.once(Fault(delay=8), route="callback")
    ann.press(table, Sighting.of(table).offers("hand")[0])
    await venue.time.until(lambda: venue.server.faults.thrown)
    await venue.stop()
    await venue.wait(1)
    left = [task.get_coro().cr_frame.f_globals["__name__"] for task in asyncio.all_tasks()]
    await venue.start()
    assert [module for module in left if module.startswith("bot.")] == []


async def test_a_post_whose_answer_is_lost_leaves_no_second_live_table(venue):
    ann, _ = await dealt(venue)
    await restart(venue, downtime=20 * MINUTE)
    venue.server.faults.once(Fault(delay=3600, after=True), method="POST", route="token")
    await slash(venue, ann, "hand")
    await venue.wait(20)
    assert (len(live(ann.room)), len(dormant(ann.room))) == (1, 2)


async def test_a_deleted_table_comes_back_with_the_next_move(venue):
    ann, _ = await dealt(venue)
    venue.server.delete(*live(ann.room))
    await play(venue, ann.room, moves=2)
    assert len(live(ann.room)) == 1


async def test_a_dormant_lobby_can_be_joined_and_says_when_it_has_closed(venue):
    ann, bo = in_chat(venue)
    await slash(venue, ann, "koira start")
    await restart(venue, downtime=16 * MINUTE)
    await press(venue, bo, "join", *dormant(ann.room))
    assert "Bo" in live(ann.room)[0].text

    await venue.stop()
    venue.sql("UPDATE tables SET since = since - ?, wake_at = wake_at - ?", DAY, DAY)
    await venue.wait(16 * MINUTE)
    await venue.start()
    await venue.wait(3 * MINUTE)
    closed = await press(venue, bo, "join", *dormant(ann.room))
    assert says(closed, "dormant-closed") and not closed.ephemeral


async def test_a_game_and_its_rematch_go_on_when_their_server_adds_the_bot(venue):
    ann, bo = await dealt(venue, "channel_without_bot", "tokyoline")
    venue.server.add_bot_to(ann.room.channel.guild)
    await play(venue, ann.room)
    assert ann.room.finished == {1}
    await press(venue, ann, "rematch")
    assert len(live(ann.room)) == 1 and offering(bo, "decline")[-1].pings == {bo.user.id}


async def test_a_rematch_whose_answer_was_refused_appears_at_the_next_press(venue):
    ann, bo = await dealt(venue, "channel_without_bot", "tokyoline")
    await play(venue, ann.room)
    [(result, board)] = [post for post in ann.room.posts.values() if post[1].is_result]
    venue.server.faults.during(40, Fault(429, retry_after=None))
    bo.press(result, board.offers("rematch")[0])
    await venue.wait(45)
    assert venue.sql("SELECT id FROM tables WHERE is_open") == []

    await press(venue, bo, "rematch", result)
    await venue.wait(5)
    assert len(live(ann.room)) == 1
    assert venue.sql("SELECT id FROM tables WHERE is_open") == [(3,)]


@pytest.mark.parametrize("kind", [*CHATS, "dm"])
async def test_a_start_that_nobody_saw_holds_no_place(venue, monkeypatch, kind):
    monkeypatch.setattr(service, "TABLES_PER_CHAT", 1)
    monkeypatch.setattr(service, "TABLES_PER_PLAYER", 1)
    ann = in_dm(venue) if kind == "dm" else in_chat(venue, kind)[0]
    venue.server.faults.during(20, Fault(429, retry_after=None))
    ann.slash("koira start")
    await venue.wait(25)
    assert not seen(ann)

    await slash(venue, ann, "koira start")
    assert venue.sql("SELECT id FROM tables WHERE is_open") == [(2,)]
    assert venue.sql("SELECT * FROM games") == []


@pytest.mark.parametrize("route", ["callback", "token"])
async def test_a_lobby_stays_open_if_either_it_or_its_hosts_hand_is_shown(venue, route):
    ann, _ = in_chat(venue)
    venue.server.faults.once(Fault(403, code=50013), route=route)
    ann.slash("koira start")
    await venue.wait(10)
    assert len(live(ann.room)) == 1


async def test_a_friend_in_a_group_dm_can_be_invited(venue):
    ann, bo = in_chat(venue)
    hand = await slash(venue, ann, "koira start")
    chosen = {str(bo.user.id): payloads.user(bo.user)}
    data = {"component_type": USER_SELECT, "custom_id": "invite:1", "values": list(chosen)}
    data["resolved"] = {"users": chosen}
    venue.server.interactions.begin(ann.user, ann.room.channel, data, hand)
    [invitation] = await venue.time.until(lambda: offering(bo, "decline"))
    assert invitation.pings == {bo.user.id}


async def test_where_others_would_not_see_a_lobby_the_game_is_solo(venue):
    ann, _ = in_chat(venue, "channel_without_bot")
    ann.user.permissions = type(ann.user.permissions)(view_channel=True, send_messages=True)
    await slash(venue, ann, "koira start", cpu="easy")
    assert says(seen(ann)[-1], "solo-unseen")
    await play(venue, ann.room, moves=1)
    assert Sighting.of(await slash(venue, ann, "hand")).offers("leave")


async def test_someone_who_has_installed_nothing_can_reach_their_data(venue):
    _, bo = await dealt(venue)
    await press(venue, bo, "about")
    assert says(await press(venue, bo, "privacy"), "privacy")


async def test_only_what_works_is_listed(venue):
    for kind in CHATS:
        ann, bo = in_chat(venue, kind)
        listed = {*SHORT, "hand", "help", "leaderboard", "lobbies", "preferences", "privacy"}
        assert venue.server.commands.offered(ann.user, ann.room.channel) == listed
        assert venue.server.commands.offered(bo.user, bo.room.channel) == set()


async def test_a_slow_table_takes_only_those_who_take_dms(venue):
    ann, bo = in_chat(venue)
    assert says(await slash(venue, ann, "koira start", pace="slow"), "refused-slow-needs-dms")
    await slash(venue, ann, "preferences", dms=True)
    await slash(venue, ann, "koira start")
    await press(venue, bo, "join")
    with pytest.raises(Refusal, match="refused-slow-needs-dms"):
        await venue.time.run(
            venue.bot.services.table_service.set_terms(1, ann.user.id, {"pace": "slow"})
        )
    await slash(venue, ann, "koira start", pace="slow")
    assert says(await press(venue, bo, "join"), "refused-slow-needs-dms")
    await press(venue, bo, "dms")
    assert Sighting.of(await press(venue, bo, "join")).offers("unjoin")


async def test_a_game_left_idle_costs_only_those_who_chose_to_leave(venue):
    ann, bo = await dealt(venue)
    while not all(player.own_moves for player in venue.table(ann.room).players):
        await play(venue, ann.room, moves=1)
    await press(venue, bo, "leave")
    await press(venue, bo, "quit")
    await venue.wait(1)
    await venue.stop()
    venue.sql("UPDATE tables SET since = since - ?, wake_at = wake_at - ?", 4 * DAY, 4 * DAY)
    await venue.start()
    await venue.wait(MINUTE)
    assert venue.sql("SELECT user_id, is_forfeit FROM results") == [(bo.user.id, 1)]


async def test_a_chat_has_a_limit_and_a_persons_counts_every_chat(venue, monkeypatch):
    monkeypatch.setattr(service, "TABLES_PER_CHAT", 1)
    monkeypatch.setattr(service, "TABLES_PER_PLAYER", 2)
    ann, _ = in_chat(venue)
    await slash(venue, ann, "koira start")
    assert says(await slash(venue, ann, "koira start"), "refused-chat-limit")
    ann.room.channel = venue.server.dm(ann.user)
    await slash(venue, ann, "koira start")
    assert says(await slash(venue, ann, "koira start"), "refused-outside-limit")
    ann.room.channel = venue.server.add_channel()
    await slash(venue, ann, "koira start")
    assert venue.table(ann.room).phase is Phase.LOBBY


async def test_a_full_bot_turns_chats_away_before_servers(venue, monkeypatch):
    monkeypatch.setattr(service, "LIVE_TABLES", 2)
    ann, _ = in_chat(venue)
    await slash(venue, ann, "koira start")
    assert says(await slash(venue, ann, "koira start"), "refused-busy")
    ann.room.channel = venue.server.add_channel()
    assert Sighting.of(await slash(venue, ann, "koira start")).offers("start")


async def test_a_slow_game_goes_on_by_dm_once_the_chat_is_out_of_reach(venue):
    ann, bo = players = in_chat(venue)
    chat = ann.room.channel
    for player in players:
        player.user.has_installed = True
        await slash(venue, player, "preferences", dms=True)
    await slash(venue, ann, "tokyoline start", pace="slow", **SHORT["tokyoline"])
    await press(venue, bo, "join")
    await press(venue, ann, "start")
    await restart(venue, downtime=20 * MINUTE)
    for _ in range(2):
        due = venue.table(ann.room).awaited[0].user_id
        mover = next(player for player in players if player.user.id == due)
        ann.hands.clear(), bo.hands.clear()
        ann.room.channel = venue.server.dm(mover.user)
        await press(venue, mover, "hand")
        await play(venue, ann.room, moves=1)
        ann.room.channel = chat
        await venue.wait(1)
    assert venue.table(ann.room).moves == 2 and not live(ann.room)
