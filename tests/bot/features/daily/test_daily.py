import asyncio
import zlib
from datetime import datetime
from random import Random
from unittest.mock import AsyncMock
from zoneinfo import ZoneInfo

import pytest

from bot.features.daily import par
from bot.features.daily.board_screen import DayBoard, day_screen
from bot.features.daily.deals import next_day
from bot.i18n import translator
from bot.runtime.clock import DAY
from bot.runtime.workers import Workers
from bot.tables import service as table_service
from bot.ui.names import Person
from data.daily import GRACE, DailyEntry, Par
from data.preferences import ServerSettings
from tests.support.days import moment, skip_to
from tests.support.quick import finish, make_move, press_custom_id, shrink
from tests.support.wording import says, words

EAST, WEST = "Pacific/Kiritimati", "Etc/GMT+12"
SPENT = words("daily-spent")


@pytest.fixture(autouse=True)
def little_thought(monkeypatch):
    """Par has tests of its own, and would be played for every day that passes here."""
    shrink(monkeypatch, work=50)
    monkeypatch.setattr(par, "play_for_par", AsyncMock(return_value=Par("hard", 30, 1, 0)))


async def move_to(club, zone):
    await club.services.preferences.set_server(club.guild.id, ServerSettings(time_zone=zone))


async def give_up(guest):
    await guest.press(guest.hand, words("button-leave"))
    await guest.press(guest.hand, words("button-quit"))


@pytest.mark.parametrize(
    ("now", "zone", "last", "day", "end"),
    [
        ("2030-01-01 15:00", "Asia/Tokyo", None, "2030-01-02", "2030-01-02 15:00"),
        ("2030-01-01 14:59", "Asia/Tokyo", "2029-12-01", "2030-01-01", "2030-01-01 15:00"),
        ("2030-01-01 15:00", "UTC", "2030-01-01", "2030-01-02", "2030-01-03 00:00"),
        ("2025-03-09 06:00", "America/New_York", None, "2025-03-09", "2025-03-10 04:00"),
        ("2024-09-07 12:00", "America/Santiago", None, "2024-09-07", "2024-09-08 04:00"),
    ],
)
def test_a_new_day_and_its_end(now, zone, last, day, end):
    assert next_day(moment(now), ZoneInfo(zone), last) == (day, moment(end))


async def test_it_is_private_hard_and_resumed_by_asking_again(club):
    ann = club.guest("Ann")
    await move_to(club, "Asia/Tokyo")
    await ann.slash("yozure daily")
    setup = club.table().setup
    assert (setup.kind, setup.level, setup.hints) == ("daily", "hard", False)
    end = datetime.fromtimestamp(setup.closes_at, ZoneInfo("Asia/Tokyo"))
    assert (end.hour, end.minute) == (0, 0)
    assert 0 < setup.closes_at - club.services.clock.now() <= DAY
    await ann.move()
    before = ann.hand.text
    await club.restart()
    assert (await ann.slash("yozure daily")).text == before
    assert club.sql("SELECT count(*) FROM tables") == [(1,)]
    assert club.public() == []


async def test_the_same_moves_give_the_same_game_which_opens_when_the_day_ends(club):
    ann, bo = club.guest("Ann"), club.guest("Bo", locale="ja")
    for guest in (ann, bo):
        await guest.slash("yozure daily")
        await finish(club, guest)
    first, second = (zlib.decompress(row[0]) for row in club.sql("SELECT record FROM records"))
    assert first == second
    closes_at, [(score,)] = (
        club.table().setup.closes_at,
        club.sql("SELECT DISTINCT score FROM results"),
    )
    board = await ann.press(ann.hand, words("button-daily-board"))
    assert f"1. **Ann** · {score}" in board.text and f"1. Bo · {score}" in board.text
    assert SPENT in (await ann.slash("yozure daily")).text

    await move_to(club, EAST)
    await skip_to(club, closes_at + GRACE - 30)
    page = await ann.choose(await ann.slash("yozure history"), words("table-number", id=1))
    assert says(page, "history-sealed") and page.labels == [words("history-button-list")]
    routes = ("review:1", "reviewed:1:0", "record:1", f"replay:1:0:{ann.id}:0")
    for custom_id in routes:
        assert says(await press_custom_id(ann, page, custom_id), "history-sealed")
    await skip_to(club, closes_at + GRACE + 1)
    for custom_id in routes:
        assert words("table-number", id=1) in (await press_custom_id(ann, page, custom_id)).text

    await ann.slash("yozure daily")
    today = await press_custom_id(ann, page, "daily:yozure")
    assert says(today, "daily-nobody")
    club.sql("UPDATE games SET is_void = 1 WHERE id = 1")
    earlier = await ann.press(today, words("daily-button-earlier"))
    assert "Ann" not in earlier.text and earlier.labels == [
        words("button-post"),
        words("daily-button-later"),
    ]
    assert words("history-button-replay") in (await ann.choose(earlier, "Bo")).labels


async def test_moving_before_the_cpus_have_does_not_change_what_they_see(club, monkeypatch):
    ann, thought = club.guest("Ann"), asyncio.Event()

    async def run_by(workers, due, job, *arguments):
        await club.env.external_wait(thought.wait(), reason="a slow worker")
        return job(*arguments)

    monkeypatch.setattr(Workers, "run_by", run_by)
    await ann.slash("yozure daily")
    assert says(await make_move(ann, club.table(), Random(0)), "daily-cpus-first")
    assert club.table().moves == 0
    thought.set()
    await club.wait(1)
    await make_move(ann, club.table(), Random(0))
    assert club.table().players[0].own_moves == [3]


async def test_two_commands_at_once_open_one_table(club):
    ann, daily = club.guest("Ann"), club.features.daily.deals

    # simcord sends one interaction at a time, so one press stands for all four.
    async def rush(reply):
        where, people = (reply.scope_id, reply.channel_id), [Person(1, "A"), Person(2, "B")] * 2
        await asyncio.gather(*(daily.enter(*where, person, "yozure", "en") for person in people))

    club.bot.cogs["Router"].buttons["rush"] = rush
    await press_custom_id(ann, await ann.slash("help"), "rush")
    assert club.sql("SELECT count(*), count(DISTINCT user_id) FROM table_users") == [(2, 2)]
    assert club.table(1).seed == club.table(2).seed


async def test_each_server_has_a_deal_of_its_own(club):
    elsewhere = club.env.create_guild()
    channel = elsewhere.create_text_channel("cards")
    await club.guest("Ann").slash("yozure daily")
    await club.guest("Bo", guild=elsewhere).slash("yozure daily", channel)
    assert club.table(1).seed != club.table(2).seed


async def test_a_table_that_could_not_open_costs_no_attempt(club, monkeypatch, errors):
    ann, bo = club.guest("Ann"), club.guest("Bo")
    with monkeypatch.context() as patch:
        patch.setattr(table_service, "TABLES_PER_SERVER", 0)
        assert says(await ann.slash("yozure daily"), "refused-server-limit")
    await ann.slash("yozure tutorial")
    await bo.slash("yozure daily")
    club.sql("CREATE TRIGGER fault BEFORE INSERT ON steps BEGIN SELECT json('{'); END")
    assert says(await ann.slash("yozure daily"), "refused-not-saved")
    assert errors.take()
    club.sql("DROP TRIGGER fault")
    assert (await ann.slash("yozure daily")).enabled("pick")


async def test_an_attempt_outlasts_all_that_names_the_player_but_not_the_day(club):
    ann = club.guest("Ann")
    await ann.slash("yozure daily")
    await ann.move()
    await give_up(ann)
    closes_at = club.table().setup.closes_at
    for table in ("tables", "steps", "results", "members"):
        club.sql(f"DELETE FROM {table}")
    await club.restart()
    assert SPENT in (await ann.slash("yozure daily")).text
    [attempt] = club.sql("SELECT * FROM daily_attempts")
    assert str(ann.id) not in str(attempt)
    await skip_to(club, closes_at + GRACE + 1)
    assert club.sql("SELECT * FROM daily_attempts") == []
    assert club.sql("SELECT seed FROM daily_deals") == [(None,)]


@pytest.mark.parametrize("zones", [(EAST, WEST), (WEST, EAST)])
async def test_no_change_of_time_zone_gives_a_second_attempt_or_repeats_a_day(club, zones):
    ann, deals = club.guest("Ann"), []
    for zone in (*zones, zones[0]):
        await move_to(club, zone)
        if opens_at := (await club.features.daily.deals.today(club.guild.id, "yozure")).opens_at:
            await skip_to(club, opens_at + 1)
        await ann.slash("yozure daily")
        table = club.table()
        deals.append((table.setup.day, table.seed))
        assert 0 < table.setup.closes_at - club.services.clock.now() <= DAY
        await give_up(ann)
        for other in zones:
            await move_to(club, other)
            assert SPENT in (await ann.slash("yozure daily")).text
        await skip_to(club, table.setup.closes_at + 1)
    days, seeds = zip(*deals, strict=True)
    assert list(days) == sorted(set(days)) and len(set(seeds)) == 3


async def test_a_moderator_is_told_that_closing_it_spends_the_attempt(club):
    ann, mo = club.guest("Ann"), club.guest("Mo", moderator=True)
    await ann.slash("yozure daily")
    question = await mo.choose(await mo.slash("tables"), words("kind-daily"))
    assert says(question, "tables-confirm-daily")
    await mo.press(question, question.enabled("close")[0])
    assert SPENT in (await ann.slash("yozure daily")).text


async def test_an_unfinished_attempt_ends_with_its_grace(club):
    ann = club.guest("Ann")
    await ann.slash("yozure daily")
    await skip_to(club, club.table().setup.closes_at + GRACE + 1)
    await ann.slash("yozure daily")
    assert club.sql("SELECT id FROM tables WHERE is_open") == [(2,)]


async def test_one_begun_just_before_midnight_is_finished_after_it_and_counts_for_its_day(club):
    ann, bo = club.guest("Ann"), club.guest("Bo")
    day, midnight, _ = await club.features.daily.deals.today(club.guild.id, "yozure")
    await skip_to(club, midnight - 5 * 60)
    await ann.slash("yozure daily")
    await ann.move()
    await skip_to(club, midnight + GRACE - 5 * 60)
    await ann.slash("yozure daily")
    await finish(club, ann)
    assert club.sql("SELECT id, day, is_complete FROM games") == [(1, day, True)]
    board = await ann.press(ann.hand, ann.hand.enabled("daily")[0])
    assert "**Ann**" in board.text
    today = await club.features.daily.boards.board(club.guild.id, "yozure", None, ann.id)
    assert (today.streak, today.may_play, today.entries) == (1, True, [])
    await bo.slash("yozure daily")
    assert club.table().setup.day == today.day != day


async def test_an_attempt_that_is_given_up_is_never_said_to_be_on_the_board(club):
    ann, t = club.guest("Ann"), translator("en")
    await ann.slash("yozure daily")
    await ann.move()
    asked = await ann.press(ann.hand, words("button-leave"))
    await ann.press(asked, asked.enabled("quit")[0])
    page = await ann.choose(await ann.slash("yozure history"), words("table-number", id=1))
    for text in (asked.text, ann.hand.text, page.text):
        assert t("daily-unfinished") in text and t("result-note-daily") not in text


def test_a_long_board_shows_the_viewer_on_every_page():
    entries = [DailyEntry(n, n, n, f"@p{n}", 50 - n, 2) for n in range(1, 26)]
    screen = day_screen(
        DayBoard("yozure", "2030-01-01", 9.0, entries, None, None), 0, 25, "", translator("en")
    )
    lines = screen.blocks[2].splitlines()
    assert lines[9:12] == [
        "▫️ 10. @\u200bp10 · " + words("result-points", score=40),
        "⋮",
        "▫️ 25. **@\u200bp25** · " + words("result-points", score=25),
    ]
