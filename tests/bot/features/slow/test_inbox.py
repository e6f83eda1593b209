"""Several slow games at once, by their buttons."""

import json
import re
from datetime import datetime

import pytest

from bot.runtime.clock import DAY, HOUR
from bot.tables import schedule
from bot.tables.table import Presence
from tests.support.erasure import erase
from tests.support.quick import finish, make_move, press_custom_id
from tests.support.traces import download
from tests.support.wording import says, words


@pytest.fixture
def ann(club):
    return club.guest("Ann")


@pytest.fixture
def bo(club):
    return club.guest("Bo")


def is_due(club, table_id, guest):
    return guest.id in [player.user_id for player in club.table(table_id).awaited]


async def bring_turn(club, table_id, guest, other):
    while is_due(club, table_id, other):
        await make_move(other, club.table(table_id), club.rng)
    assert is_due(club, table_id, guest)


async def slow_game(club, mover, other, channel=None):
    await club.start("tokyoline", mover, other, channel=channel, players=2, deals=1, pace="slow")
    await bring_turn(club, club.table().id, mover, other)
    return club.table().id


async def pass_time(club, seconds, table_id=None):
    """For the tables alone, which is far quicker than running a day's jobs."""
    shift = "UPDATE tables SET since = since - ?1, wake_at = wake_at - ?1"
    club.sql(f"{shift} WHERE id = coalesce(?2, id)", seconds, table_id)
    await club.restart()
    await club.wait(1)


async def lose_seats(club, guest, other, *table_ids):
    for _ in range(2):
        for table_id in table_ids:
            await bring_turn(club, table_id, guest, other)
        await pass_time(club, DAY)


def listed(shown):
    return [int(re.split("[:#]", each)[1]) for each in shown.enabled("hand")]


def told(club, key):
    return [each for each in club.public() if says(each, key)]


async def test_five_slow_games_take_one_tap_each_beyond_the_move(club, ann, bo):
    ids = [await slow_game(club, ann, bo, club.guild.create_text_channel("a")) for _ in range(5)]
    await pass_time(club, HOUR, table_id=3)
    shown = await ann.slash("hand")
    assert listed(shown) == [3, 1, 2, 4, 5] and shown.text.count("Bo") == 5
    assert all(f"<t:{int(schedule.deadline(club.table(n)))}:R>" in shown.text for n in ids)

    taps, button = 0, shown.enabled("hand")[0]
    while button:
        ann.hand_id = (await ann.press(shown, button)).message
        taps += 1
        while await ann.move():
            pass
        shown = ann.hand
        button = words("button-next-game") if words("button-next-game") in shown.labels else None
    assert taps == 5 and not any(is_due(club, each, ann) for each in ids)
    assert says(await ann.press(shown, words("button-inbox")), "inbox-nothing-due")


async def test_a_lost_seat_is_told_once_and_one_tap_takes_all_seats_again(club, ann, bo):
    ids = [await slow_game(club, ann, bo) for _ in range(2)]
    await lose_seats(club, ann, bo, *ids)
    await club.restart()
    notices = told(club, "ping-seat-lost")
    assert [each.message.mentions[0].id for each in notices] == [ann.id, ann.id]
    assert says(await ann.slash("hand"), "inbox-seat", count=2)
    await ann.press(notices[0], "back")
    assert {club.table(each).player(ann.id).presence for each in ids} == {Presence.HERE}


async def test_the_reminder_takes_the_place_of_the_ping(club, ann, bo):
    await slow_game(club, ann, bo)
    await pass_time(club, DAY - schedule.TURN_NOTICE)
    await club.restart()
    [reminder] = [each for each in club.public() if each.text.startswith("<@")]
    when = f"<t:{int(schedule.deadline(club.table()))}:R>"
    assert says(reminder, "ping-turn-reminder", who=f"<@{ann.id}>", when=when)


async def test_the_end_is_told_once_to_all_even_to_someone_whose_seat_a_cpu_has(club, ann, bo):
    await lose_seats(club, ann, bo, await slow_game(club, ann, bo))
    await finish(club, bo)
    await club.restart()
    await club.wait(1)
    [ended] = [each for each in club.channel.history() if says(each.content, "ping-ended")]
    assert {each.id for each in ended.mentions} == {ann.id, bo.id}


async def test_away_shows_the_others_until_when_at_tables_old_and_new(club, ann, bo):
    await slow_game(club, ann, bo)
    choice = await ann.press(await ann.slash("preferences"), words("button-away"))
    await ann.press(choice, words("away-days", count=3))
    until = club.table().player(ann.id).away_until
    assert until == pytest.approx(club.services.clock.now() + 3 * DAY, abs=5)
    for _ in range(2):
        for shown in (club.board(), bo.hand):
            assert says(shown, "away-until", who="Ann", when=f"<t:{int(until)}:f>")
        assert not told(club, "ping")
        await slow_game(club, ann, bo)

    await ann.press(await ann.slash("hand"), words("button-back"))
    assert not told(club, "away-until")
    assert says(await press_custom_id(ann, choice, "away"), "away-ask", count=6)
    assert says(await press_custom_id(ann, choice, "away:7"), "away-too-long", count=6)


async def test_the_preference_for_an_only_card_warns_and_reaches_a_game_in_play(club, ann, bo):
    await slow_game(club, ann, bo)
    assert says(await ann.slash("preferences", only_card=True), "preferences-only-card-on")
    assert [player.only_card for player in club.table().players] == [True, False]
    await ann.slash("preferences", only_card=False)
    assert not club.table().player(ann.id).only_card


async def test_the_longest_inbox_turns_its_pages(club, ann):
    for _ in range(12):
        await ann.slash("koira start", pace="slow")
    first = await ann.slash("hand")
    second = await ann.press(first, words("button-next"))
    assert listed(first) + listed(second) == list(range(1, 13))


async def test_being_away_is_exported_and_erased_even_from_a_table_in_play(club, ann, bo):
    await slow_game(club, ann, bo)
    await press_custom_id(ann, await ann.slash("preferences", only_card=True), "away:2")
    copy = await ann.press(await ann.slash("privacy"), words("privacy-button-download"))
    [chosen] = [each for each in json.loads(await download(copy)) if each["kind"] == "preferences"]
    end = datetime.fromisoformat(chosen["away_ends_at"]).timestamp()
    assert (chosen["only_card"], end) == (True, int(club.table().player(ann.id).away_until))
    await erase(ann)
    assert club.sql("SELECT * FROM preferences") == []
    assert not any(player.away_until or player.only_card for player in club.table().players)
