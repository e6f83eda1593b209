"""*Post to channel*, and last month's leaderboard."""

import discord
import pytest

from bot.features.standings.entries import Span, period
from tests.support.databases import on_both
from tests.support.days import moment, skip_to
from tests.support.standings import listed, record
from tests.support.wording import says, words

POST = words("button-post")


async def test_a_leaderboard_is_posted_as_filtered_and_once_for_a_double_tap(club):
    ann, bo, cy = club.guest("Ann"), club.guest("@everyone"), club.guest("Cy")
    assert POST not in (await ann.slash("yozure leaderboard")).labels
    record(club, [bo, ann, None, None])
    board = await ann.slash("yozure leaderboard", by="wins", games="humans")
    await ann.press(board, POST)
    assert says(await ann.press(board, POST), "post-just-now")
    [post] = club.public()
    assert listed(post) == listed(board) and not post.message.mention_everyone
    assert " · ".join(
        map(words, ("standings-by-wins", "standings-span-all", "standings-opponents-humans"))
    ) in post.text and says(post, "post-by", name="Ann")
    own = await cy.press(post, words("standings-leaderboard"))
    assert own.ephemeral and listed(own) == listed(board) and club.public()[0].text == post.text


async def test_the_top_of_every_game_is_posted_in_the_servers_language(club):
    mo = club.guest("Mo", moderator=True)
    record(club, [mo, None, None, None])
    await mo.slash("settings", language="ja")
    await mo.press(await mo.slash("leaderboard"), POST)
    [post] = club.public()
    assert (
        listed(post) == ["Mo"]
        and words("yozure-name", "ja") in post.text
        and not says(post, "standings-empty", "ja")
    )


async def test_only_ones_own_stats_are_posted_with_their_chart(club):
    ann, bo = club.guest("Ann"), club.guest("Bo")
    club.services.delivery.render_queue.enabled = True
    record(club, [ann, bo, None, None])
    assert POST not in (await bo.slash("yozure stats", player=ann.actor)).labels
    await ann.press(await ann.slash("yozure stats"), POST)
    [post] = club.public()
    assert (
        says(post, "standings-record", games=1, wins=1)
        and post.pictures
        and post.labels == [words("standings-leaderboard")]
    )


async def test_nobody_posts_where_they_may_not_write(club):
    ann = club.guest("Ann")
    record(club, [ann, None, None, None])
    board = await ann.slash("yozure leaderboard")
    role = club.env.backend.guilds[club.guild.id].roles[club.guild.id]
    role.permissions &= ~discord.Permissions(send_messages=True).value
    assert says(await ann.press(board, POST), "post-not-allowed")
    assert club.public() == []


@on_both
async def test_last_months_winner_stays_whatever_is_played_since(club):
    ann, bo = club.guest("Ann"), club.guest("Bo", moderator=True)
    await skip_to(club, "2041-01-05 12:00")
    await bo.slash("settings", time_zone="Tokyo")
    record(club, [ann, bo, None, None], at=moment("2040-12-31 14:59"))
    record(club, *[[bo, None, None, ann]] * 6, start=2000, at=moment("2040-12-31 15:00"))
    now = await ann.slash("yozure leaderboard")
    assert listed(now) == ["Bo", "Ann"]
    by_gain = await ann.press(now, words("standings-span-last_month"))
    assert listed(by_gain) == ["Ann", "Bo"] and "🥇 **Ann** · +" in by_gain.text
    await ann.press(await ann.press(by_gain, words("standings-by-wins")), POST)
    [post] = club.public()
    assert f"🥇 **Ann** · {words('standings-wins', wins=1)}" in post.text and "2040-12" in post.text


@pytest.mark.parametrize(
    ("now", "zone", "month"),
    [
        ("2040-03-31 12:00", "UTC", "2040-02"),
        ("2040-03-31 15:00", "Asia/Tokyo", "2040-03"),
        ("2040-01-01 07:59", "America/Los_Angeles", "2039-11"),
    ],
)
def test_last_month_goes_by_the_servers_zone(now, zone, month):
    assert period(Span.LAST_MONTH, moment(now), zone) == month
