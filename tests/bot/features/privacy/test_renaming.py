"""People go by their present names, at no cost to an ordinary press."""

import re

import pytest

from data.members import MemberStore
from tests.support.databases import on_both
from tests.support.traces import short_game, traces
from tests.support.wording import words


def rename(club, guest, nickname):
    club.env.backend.get_member(club.guild.id, guest.id).nick = nickname


@on_both
async def test_a_new_name_reaches_boards_history_and_open_tables(club):
    ann, bo = club.guest("Ann"), club.guest("Bo")
    await short_game(club, ann, bo)
    await club.start("koira", ann, bo)
    rename(club, ann, "Hana")
    assert "**Hana**" in (await ann.slash("tokyoline leaderboard")).text
    for shown in (club.board(), await bo.slash("tokyoline history")):
        assert "Hana" in shown.text and "Ann" not in shown.text
    rename(club, ann, "Yuki")
    assert "Yuki" in (await bo.slash("tokyoline stats", player=ann.actor)).text
    assert traces(club, "Hana") == set()


async def test_an_unchanged_name_is_not_looked_up_again_and_a_stranger_is_not_stored(
    club, monkeypatch
):
    ann = club.guest("Ann")
    await ann.slash("help")
    monkeypatch.setattr(MemberStore, "rename", lambda *_: pytest.fail("it was looked up"))
    assert (await ann.slash("leaderboard")).buttons
    assert traces(club, "Ann", ann.id) == set()


async def test_a_name_that_shows_nothing_gives_way_to_the_username(club):
    ann = club.guest("ann_99")
    rename(club, ann, "\u3164\u2800")
    await ann.slash("yozure start")
    assert "ann\\_99" in club.board().text


async def test_names_that_begin_alike_differ_on_every_screen(club):
    one, other = (club.guest(f"[Night Owls] Team {letter}") for letter in "AB")
    await one.slash("koira start")
    await other.press(club.board(), words("button-join"))
    screens = [club.board()]
    await one.press(club.board(), club.board().enabled("start")[0])
    screens.append(club.board())
    await short_game(club, one, other)
    screens += [club.board(), await one.press(club.board(), words("button-details"))]
    for command in ("leaderboard", "tokyoline leaderboard", "tokyoline stats", "tokyoline history"):
        screens.append(await one.slash(command))
    for shown in screens:
        assert set(re.findall(r"…Team\s(.)", shown.text)) == {"A", "B"}
        assert "Tea…" not in shown.text
