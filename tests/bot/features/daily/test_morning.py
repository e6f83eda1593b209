"""The morning post. `test_morning_kills.py` kills the process in the midst of one."""

import discord
import pytest

from bot.runtime.clock import HOUR, MINUTE
from data.daily import Par
from data.db.connection import StoreError
from data.mornings import MorningStore
from tests.support.databases import on_both
from tests.support.days import moment, played, skip_to
from tests.support.quick import finish, shrink
from tests.support.traces import traces
from tests.support.wording import says, words

MORNING = "2040-03-09 23:00:01"
"""In Tokyo, eight o'clock on the 10th."""
SENDING = ("POST", "/channels/*/messages")


@pytest.fixture
async def mo(club):
    """The moderator of a server that has opted in, and that played on the 8th and the 9th."""
    mo = club.guest("Mo", moderator=True)
    await skip_to(club, "2040-03-09 03:00")
    played(club, "2040-03-08", mo, game="koira")
    shown = await mo.slash("settings", time_zone="Tokyo", morning_post=club.channel)
    assert says(shown, "settings-morning", channel=f"<#{club.channel.id}>")
    played(club, "2040-03-09", club.guest("@everyone"), mo, par=Par("hard", 35, 1, 0))
    played(club, "2040-03-09", mo, game="tokyoline")
    return mo


@on_both
async def test_it_comes_once_at_eight_with_results_streak_and_play(club, mo, monkeypatch):
    await skip_to(club, "2040-03-09 22:58:30")
    await club.wait(MINUTE)
    assert club.public() == []
    await club.wait(2 * MINUTE)
    await club.restart()
    await club.wait(5 * MINUTE)
    [post] = club.public()
    first, second = (words("result-points", score=each) for each in (40, 30))
    assert f"🥇 1. @\u200beveryone · {first}\xa0🏆\n🥈 2. Mo · {second}" in post.text
    assert says(post, "daily-players", count=2)
    assert says(post, "daily-par", merit=words("result-points", score=35))
    assert says(post, "morning-streak", days=2)
    assert words("tokyoline-name") in post.text and words("koira-name") not in post.text
    shrink(monkeypatch, work=100)
    assert (await mo.press(post, words("koira-name"))).enabled("move")
    assert club.table().setup.day == "2040-03-10"


async def test_none_comes_after_a_day_when_nobody_finished_nor_for_days_missed(club, mo):
    played(club, "2040-03-10")
    await skip_to(club, "2040-03-11 05:00")
    assert club.public() == []
    played(club, "2040-03-11", mo)
    await mo.slash("settings", language="ja")
    await skip_to(club, "2040-03-12 05:00")
    [post] = club.public()
    assert "2040-03-11" in post.text and says(post, "morning-streak", "ja", days=1)


@on_both
async def test_no_change_of_settings_brings_it_again(club, mo):
    await skip_to(club, MORNING)
    den = club.guild.create_text_channel("den")
    await mo.slash("settings", morning_post=den)
    off = await mo.press(await mo.slash("settings"), words("settings-button-morning-off"))
    assert words("settings-morning-off") in off.text
    await mo.slash("settings", morning_post=den)
    await mo.slash("settings", time_zone="Los Angeles")
    await club.restart(downtime=18 * HOUR)
    assert len(club.public()) == 1 and club.public(den) == []


async def test_it_waits_for_those_who_may_still_finish_yesterdays_deal(club, mo, monkeypatch):
    """Berlin's midnight, when this deal closes, is eight o'clock in Tokyo."""
    shrink(monkeypatch, work=100)
    await mo.slash("settings", time_zone="Berlin")
    await skip_to(club, "2040-03-09 22:55")
    await (late := club.guest("Latecomer")).slash("koira daily")
    assert club.table().setup.closes_at == moment("2040-03-09 23:00")
    await mo.slash("settings", time_zone="Tokyo")
    await skip_to(club, "2040-03-09 23:28")
    await finish(club, late)
    await club.wait(MINUTE)
    assert club.public() == []
    await club.wait(3 * MINUTE)
    [post] = club.public()
    assert "Latecomer" in post.text


def hide_history(club):
    role = club.env.backend.guilds[club.guild.id].roles[club.guild.id]
    role.permissions &= ~discord.Permissions(read_message_history=True).value


@pytest.mark.parametrize(
    ("arrived", "may_look", "posts"), [(True, True, 1), (False, True, 1), (True, False, 1)]
)
async def test_long_after_a_try_of_unknown_fate_it_looks_first(
    club, mo, monkeypatch, arrived, may_look, posts
):
    note = MorningStore.note

    async def dying(store, scope_id, day, tried_at):
        if tried_at:
            await note(store, scope_id, day, tried_at)
        if not (tried_at and arrived):
            raise StoreError("the process ends here")

    with monkeypatch.context() as patch:
        patch.setattr(MorningStore, "note", dying)
        await skip_to(club, MORNING)
    assert len(club.public()) == arrived
    if not may_look:
        hide_history(club)
    await club.restart(downtime=HOUR)
    assert len(club.public()) == posts
    assert club.sql("SELECT day, tried_at FROM morning_posts") == [("2040-03-09", None)]


async def test_automod_gets_it_without_names(club, mo):
    club.env.inject_error(*SENDING, status=400, code=200000)
    await skip_to(club, MORNING)
    [post] = club.public()
    assert f"2. {words('anonymous', number=2)} · 30" in post.text and "Mo " not in post.text


@pytest.mark.parametrize(("code", "is_on"), [(10008, True), (10003, False)])
async def test_it_is_not_tried_again_once_it_or_its_channel_is_deleted(club, mo, code, is_on):
    club.env.inject_error(*SENDING, status=404, code=code)
    await skip_to(club, MORNING)
    await club.wait(5 * MINUTE)
    assert club.public() == []
    assert (words("settings-button-morning-off") in (await mo.slash("settings")).labels) == is_on


async def test_a_channel_that_the_bot_cannot_write_in_is_refused(club, mo):
    barred = {club.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    news = club.guild.create_text_channel("news", overwrites=barred)
    await club.env.settle()
    assert (
        words("permission-send_messages")
        in (await mo.slash("settings", language="ja", morning_post=news)).text
    )
    assert says(await mo.slash("settings"), "settings-morning", channel=f"<#{club.channel.id}>")


async def test_someone_who_is_erased_is_left_out(club, mo):
    question = await mo.press(await mo.slash("privacy"), words("privacy-button-erase"))
    await mo.press(question, question.buttons[-1]["custom_id"])
    assert traces(club, mo.id) == set()
    await skip_to(club, MORNING)
    [post] = club.public()
    assert (
        "everyone" in post.text
        and "Mo " not in post.text
        and words("tokyoline-name") not in post.text
    )
