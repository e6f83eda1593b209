"""What holds on every board: names, one's own line, ties, and the way back from a post."""

import csv
import re
from io import StringIO
from types import SimpleNamespace

from bot.features.daily.board_screen import day_screen
from bot.features.daily.boards import DayBoard, Summary
from bot.features.daily.post_screens import morning_screen
from bot.features.events.screens import parts
from bot.features.standings.pages import PAGE
from bot.i18n import translator
from bot.runtime.clock import DAY
from data.daily import DailyEntry, Par
from tests.support.databases import on_both
from tests.support.standings import listed, record
from tests.support.traces import download
from tests.support.wording import says, words

EN = translator("en")


@on_both
async def test_namesakes_are_told_apart_across_pages_and_boards(club):
    first, last = club.guest("Sam"), club.guest("Sam")
    others = [[user, None, None, None] for user in range(1, PAGE + 1)]
    record(
        club,
        [first, None, None, None],
        [first, None, None, None],
        *others,
        [None, None, None, last],
    )
    record(club, [last, None, None, None], start=2000, day="2001-09-09")
    viewer = club.guest("Vi")
    top = await viewer.slash("yozure leaderboard", by="wins")
    assert listed(top)[0] == "Sam \\(1\\)"
    # The eight between them are equal, so they share a rank and leave a gap.
    assert len(re.findall("^🥈", top.text, re.MULTILINE)) == PAGE - 1
    bottom = await viewer.press(top, words("button-next"))
    assert f"{PAGE + 2}\\. **Sam \\(2\\)**" in bottom.text
    assert "Sam \\(2\\)" in (await last.slash("yozure stats")).text
    daily = await club.bot.features.daily.boards.board(club.guild.id, "yozure", "2001-09-09", 1)
    assert [entry.name for entry in daily.entries] == ["Sam (2)"]

    own = await first.press(
        await first.slash("yozure leaderboard", by="wins"), words("button-next")
    )
    assert listed(own)[0] == "Sam \\(1\\)" and own.text.index("⋮") < own.text.index("Sam \\(2")


def test_an_events_namesakes_are_told_apart_when_only_one_is_shown():
    entrants = [SimpleNamespace(number=n, user_id=n, name="Sam") for n in (1, 2)]
    names = parts.names(
        SimpleNamespace(entrants=entrants), [SimpleNamespace(entrant=entrants[1])], (), EN
    )
    assert names == {2: "Sam \\(2\\)"}


def test_ones_own_line_on_a_daily_board_stands_where_it_ranks():
    entries = [DailyEntry(n, n, n, f"p{n}", 50 - n, 2) for n in range(1, 26)]
    board = DayBoard("yozure", "2030-01-01", 9.0, entries, None, None)
    for viewer, at in ((2, 0), (25, -1)):
        lines = day_screen(board, 1, viewer, "", EN).blocks[2].splitlines()
        assert f"**p{viewer}**" in lines[at] and "⋮" in lines


async def test_a_posted_day_leads_to_that_day_tomorrow(club):
    ann = club.guest("Ann")
    record(club, [ann, None, None, None])
    today = await ann.slash("yozure leaderboard", period="today")
    await ann.press(today, words("button-post"))
    [post] = club.public()
    assert (await ann.press(post, words("standings-leaderboard"))).text == today.text
    await club.restart(downtime=DAY)
    assert not listed(await ann.slash("yozure leaderboard", period="today"))
    that_day = await ann.press(post, words("standings-leaderboard"))
    assert listed(that_day) == ["Ann"] and re.search(r"\d{4}-\d\d-\d\d", that_day.text)
    assert listed(await ann.press(that_day, words("standings-by-wins"))) == ["Ann"]


def test_the_morning_post_tells_a_dog_from_a_par_with_as_many_takes():
    dog, par = DailyEntry(1, 1, 1, "Ann", 0, 4, faults=3), Par("expert", 1, 1, 3)
    board = DayBoard("koira", "2030-01-01", None, [dog], None, None, par)
    text = morning_screen(Summary(board.day, [board], 1), EN, with_names=True).blocks[1]
    assert says(text.splitlines()[1], "koira-result-loser")
    assert says(text.splitlines()[-1], "result-safe") and says(text, "koira-daily-legend")


async def test_the_csv_has_the_takes_that_rank_koira(club):
    mo = club.guest("Mo", moderator=True)
    record(club, [mo, None, None, None], game="koira")
    record(club, [mo, None, None, None], start=2000)
    sheet = (await download(await mo.slash("export"))).decode("utf-8-sig")
    column = f"{words('koira-name')}: {words('koira-figure-takes')}"
    assert [row[column] for row in csv.DictReader(StringIO(sheet))] == ["", "1"]
