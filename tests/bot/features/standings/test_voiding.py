"""What a moderator is told before a void, and what the game's own message says after it."""

import pytest

from bot.i18n import translator
from bot.runtime.clock import MINUTE
from tests.support.databases import first_on_both
from tests.support.event_fixtures import short_repeatable_games  # noqa: F401
from tests.support.events import Evening
from tests.support.results import CPU
from tests.support.standings import SHORT, record

T = translator("en")
MARK, RATINGS = T("history-void-note"), f"**{T('standings-by-rating')}**"


@pytest.fixture
def people(club):
    return club.guest("Mod", moderator=True), club.guest("Ann"), club.guest("Bo")


async def switch(mod, table):
    asked = await mod.slash("void", table=table)
    return await mod.press(asked, asked.enabled("void")[0])


async def finished_game(club, ann, bo):
    await club.start("tokyoline", ann, bo, **SHORT)
    await Evening(club, ann).play_out()
    return club.board()


@first_on_both("is_late", [True, False])
async def test_a_games_message_follows_a_void_and_its_undoing(club, people, is_late):
    mod, ann, bo = people
    before = await finished_game(club, ann, bo)
    if is_late:
        await club.wait(3 * MINUTE)
        await club.restart()
    assert bool(club.sql("SELECT id FROM tables")) != is_late
    await switch(mod, 1)
    void = club.look(before.message)
    assert MARK in void.text and RATINGS not in void.text and void.labels == before.labels
    await club.restart()
    assert MARK in club.board().text and RATINGS not in club.board().text
    await switch(mod, 1)
    after = club.board()
    assert MARK not in after.text and after.text.partition(RATINGS)[2]
    assert after.text.partition(RATINGS)[2] == before.text.partition(RATINGS)[2]


async def test_the_mark_is_tried_again_after_a_passing_fault(club, people):
    mod, ann, bo = people
    await finished_game(club, ann, bo)
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=503, times=2)
    await switch(mod, 1)
    assert MARK not in club.board().text
    await club.wait(10)
    assert MARK in club.board().text


async def test_the_moderator_hears_of_a_message_that_is_out_of_reach(club, people):
    mod, ann, bo = people
    await finished_game(club, ann, bo)
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50001)
    assert (await switch(mod, 1)).text == T("void-unmarked")
    assert club.sql("SELECT count(*) FROM games WHERE is_void") == [(1,)]


@pytest.mark.parametrize(
    ("terms", "said"),
    [
        ({}, {"boards-out", "rated"}),
        ({"is_hinted": True}, {"boards-out", "unrated"}),
        ({"day": "2030-01-01"}, {"daily-out", "daily-rest"}),
        (
            {"day": "2030-01-01", "is_complete": False},
            {"unfinished", "daily-unfinished", "daily-rest"},
        ),
    ],
)
async def test_the_question_says_what_a_void_changes(club, people, terms, said):
    mod, ann, _ = people
    record(club, [CPU, CPU, CPU, ann], forfeits=[ann.id], **terms)
    text = (await mod.slash("void", table=1000)).text
    keys = {"boards-out", "rated", "unrated", "unfinished"}
    keys |= {"daily-out", "daily-rest", "daily-unfinished"}
    assert {key for key in keys if T(f"void-{key}") in text} == said
    assert T("result-forfeit") in text
    assert (T("history-daily", day="2030-01-01") in text) == ("day" in terms)


async def test_the_question_says_who_was_safe_and_who_the_dog(club, people):
    mod, ann, bo = people
    record(club, [ann, CPU, CPU, bo], game="koira", places=[1, 1, 1, 4])
    text = (await mod.slash("void", table=1000)).text
    assert f"**Ann** · {T('result-safe')}" in text
    assert f"**Bo** · {T('koira-result-loser')}" in text


async def test_the_question_says_who_loses_an_events_first_place(club, people):
    mod, ann, bo = people
    night = await Evening.create(club, ann, ann, bo)
    await night.step("round")
    await night.play_out()
    [(name,)] = club.sql("SELECT name FROM results JOIN members USING (user_id) WHERE place = 1")
    nobody = T("void-nobody")
    asked = await mod.slash("void", table=1)
    assert T("void-event-leaders", before=name, after=nobody) in asked.text
    await switch(mod, 1)
    asked = await mod.slash("void", table=1)
    assert T("void-event-leaders", before=nobody, after=name) in asked.text
