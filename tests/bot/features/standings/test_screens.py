"""Leaderboards, statistics and voiding, by the real commands and buttons."""

import re

import pytest

from bot.features.standings import cpu_ratings, ratings
from data.db.connection import StoreError
from data.standings_cache import StandingsCacheStore
from engine.cpu.levels import EDITION
from engine.registry import GAMES
from tests.support.club import open_club
from tests.support.databases import on_both
from tests.support.results import CPU
from tests.support.standings import SHORT, listed, record
from tests.support.wording import says, words


@on_both
async def test_one_game_against_cpus_shows_everywhere(club):
    ann = club.guest("Ann")
    assert says(await ann.slash("yozure leaderboard"), "standings-empty")
    await ann.slash("yozure start")
    assert says(club.board(), "stakes-cpus", cpu="1500")
    await ann.press(club.board(), "start")
    await club.play(ann)
    [(place, score)] = club.sql("SELECT place, score FROM results")
    rating, sign, gain = re.search(r"Ann · (\d+)\? (.)(\d+)", club.board().text).groups()
    assert int(rating) == 1400 + int(gain) * {"+": 1, "−": -1, "±": 0}[sign]

    board = await ann.slash("yozure leaderboard")
    assert f"🥇 **Ann** · {rating}? 👈" in board.text
    assert says(board, "standings-record", wins=int(place == 1), games=1, place=f"{place}.0")
    assert says(board, "standings-best", score=score)
    assert says(board, "standings-provisional")
    overview = await ann.slash("leaderboard")
    assert listed(overview) == ["Ann"]
    assert sum(says(overview, "standings-empty", game=each) for each in GAMES) == len(GAMES) - 1
    assert (await ann.press(overview, words("yozure-name"))).text == board.text
    stats = await ann.press(board, words("standings-my-stats"))
    assert words("stats-rating", rank=1, rating=f"{rating}?") in stats.text
    assert words("yozure-figure-spirited_away") + ": " in stats.text


@on_both
async def test_a_rematch_keeps_the_tally_of_its_sitting(club):
    ann, bo = club.guest("Ann"), club.guest("Bo")
    await club.start("tokyoline", ann, bo, **SHORT)
    await club.play(ann, bo)
    assert not says(club.board(), "stakes-tally-wins")
    await ann.press(club.board(), "rematch")
    await bo.press(club.board(), words("button-join"))
    assert says(club.board(), "stakes-tally-wins")
    await ann.press(club.board(), "start")
    await club.play(ann, bo)
    assert words("stakes-tally-wins", games=2) in club.board().text
    for guest, name in ((ann, "Ann"), (bo, "Bo")):
        [(wins,)] = club.sql(
            "SELECT count(*) FROM results WHERE user_id = ? AND place = 1", guest.id
        )
        assert f"{name}\u00a0**{wins}**" in club.board().text
        assert re.search(rf"{name} · \d+\? [+−±]", club.board().text)


async def test_the_lobby_says_whether_it_is_rated(club):
    ann, bo = club.guest("Ann"), club.guest("Bo")
    options = GAMES["tokyoline"].check(2, {"deals": 1})
    assert cpu_ratings.cpu_rating("tokyoline", 2, options, "normal", EDITION) is None
    await ann.slash("tokyoline start", **SHORT)
    assert says(club.board(), "stakes-unmeasured")
    await bo.press(club.board(), words("button-join"))
    assert words("stakes-rated") in club.board().text
    await ann.press(club.board(), words("button-hints-on"))
    assert words("stakes-hinted") in club.board().text
    await ann.slash("yozure start", cpu="easy")
    assert says(club.board(), "stakes-easy", ceiling=ratings.NORMAL)


async def test_ending_a_solo_game_costs_rating(club):
    ann = club.guest("Ann")
    await club.start("yozure", ann)
    await ann.move()
    await ann.press(await ann.press(ann.hand, words("button-leave")), words("button-end"))
    assert re.search(r"\d\? −\d", club.board().text)
    board = await ann.slash("yozure leaderboard")
    assert words("standings-record", wins=0, games=1, place="4.0") + "\n" in board.text
    assert words("stats-forfeits") + ": 1" in (await ann.slash("yozure stats")).text


async def test_a_result_is_shown_even_if_its_standings_fail(club, monkeypatch):
    async def refuse(*_):
        raise StoreError("database or disk is full")

    ann, bo = club.guest("Ann"), club.guest("Bo")
    await club.start("tokyoline", ann, bo, **SHORT)
    with monkeypatch.context() as patch:
        patch.setattr(StandingsCacheStore, "enter", refuse)
        await club.play(ann, bo)
    assert words("result-heading") in club.board().text
    assert sorted(listed(await ann.slash("tokyoline leaderboard"))) == ["Ann", "Bo"]


@pytest.mark.parametrize("then", ["sweep", "restart"])
async def test_a_result_is_counted_later_though_nothing_is_drawn(club, monkeypatch, then):
    async def refuse(*_):
        raise StoreError("database or disk is full")

    ann, bo = club.guest("Ann"), club.guest("Bo")
    await club.start("tokyoline", ann, bo, **SHORT)
    with monkeypatch.context() as patch:
        patch.setattr(StandingsCacheStore, "begin", refuse)
        await club.play(ann, bo)
        await club.wait(30 * 60)
    assert club.sql("SELECT * FROM ledgers") == []
    await (club.wait(60) if then == "sweep" else club.restart())
    assert club.sql("SELECT games FROM ledger_ratings WHERE company = 'all'") == [(1,), (1,)]


async def test_pages_and_ones_own_row(club):
    ann = club.guest("Ann")
    record(club, *[[user, CPU, CPU, CPU] for user in range(1, 11) for _ in range(11 - user)])
    record(club, [CPU, CPU, CPU, ann], start=2000)
    await ann.slash("leaderboard")
    first = await ann.slash("yozure leaderboard", by="wins")
    assert listed(first) == [f"P{user}" for user in range(1, 9)] + ["Ann"]
    assert "⋮\n11\\. **Ann** · " + words("standings-wins", wins=0) + " 👈" in first.text
    await club.restart()
    second = await ann.press(first, words("button-next"))
    assert listed(second) == ["P9", "P10", "Ann"]
    assert "⋮" not in second.text


async def test_filters_as_options_and_as_buttons(club):
    ann, bo, cy = club.guest("Ann"), club.guest("Bo"), club.guest("Cy")
    record(club, [ann, bo, CPU, CPU], at=club.services.clock.now() - 40 * 86400)
    record(club, [cy, CPU, CPU, CPU], start=2000)
    today = await ann.slash("yozure leaderboard", period="today")
    assert listed(today) == ["Cy"]
    assert re.search(r"\d\? \+\d", today.text)
    assert says(
        nobody := await ann.press(today, words("standings-opponents-humans")),
        "standings-none-match",
    )
    assert listed(await ann.press(nobody, words("standings-span-all"))) == ["Ann", "Bo"]
    assert listed(await ann.slash("yozure leaderboard", games="humans")) == ["Ann", "Bo"]


@on_both
async def test_koira_ranks_those_who_seldom_lose(club):
    ann, bo, cy = club.guest("Ann"), club.guest("Bo"), club.guest("Cy")
    games = [[ann, bo, CPU]] * 3 + [[ann, CPU, bo]] * 2 + [[bo, cy, ann]]
    record(club, *games, game="koira", places=[1, 1, 3])
    board = await ann.slash("koira leaderboard", by="wins")
    assert listed(board) == ["Ann", "Bo", "Cy"]
    losses = words("standings-record-losses", lost=2, games=6, share="33%")
    assert f"**Bo** · {words('standings-lost', share='33%')}\n-# {losses}" in board.text
    assert not says(board, "standings-record")
    stats = await cy.slash("koira stats", player=ann.actor)
    assert words("stats-rival", ahead=2, behind=1, level=3, name="Bo") in stats.text


async def test_stats_with_a_chart_in_japanese(tmp_path, monkeypatch):
    async with open_club(tmp_path, monkeypatch, pictures=True) as club:
        aki = club.guest("あき", locale="ja")
        assert says(
            await aki.slash("yozure stats"),
            "stats-none",
            "ja",
        )
        record(club, *[[aki, 7, CPU, CPU]] * 9, [7, CPU, aki, CPU])
        club.sql("DELETE FROM members WHERE user_id = 7")
        stats = await aki.slash("yozure stats")
        assert says(stats, "standings-record", "ja", games=10, wins=9)
        assert (
            words(
                "stats-rival",
                "ja",
                ahead=9,
                behind=1,
                level=0,
                name=words("standings-former-player", "ja"),
            )
            in stats.text
        )
        assert words("stats-place", "ja", count=0, place=2) in stats.text
        assert says(stats.pictures[0]["description"], "stats-chart-alt", "ja", games=10)
        for shown in (stats, await aki.press(stats, words("standings-leaderboard", "ja"))):
            assert not re.search("[A-Za-z]{2}", " ".join([shown.text, *shown.labels]))


async def test_names_stay_text(club):
    ann = club.guest("@everyone **x**")
    record(club, [ann, CPU, CPU, CPU])
    for command in ("leaderboard", "yozure leaderboard", "yozure stats"):
        text = (await ann.slash(command)).text
        assert "@everyone" not in text
        assert "**x**" not in text


@on_both
async def test_voiding_and_restoring(club):
    mod, ann, bo = club.guest("Mod", moderator=True), club.guest("Ann"), club.guest("Bo")
    record(club, [bo, ann, CPU, CPU])
    without = (await ann.slash("yozure leaderboard")).text
    record(club, [ann, CPU, CPU, bo], start=5)
    with_it = (await ann.slash("yozure leaderboard")).text

    question = await mod.slash("void", table=5)
    assert "**Ann** · 1st" in question.text and "**Bo** · 4th" in question.text
    assert (await ann.slash("yozure leaderboard")).text == with_it != without
    await mod.press(question, words("void-confirm"))
    done = club.look(question.message)
    await mod.press(question, words("void-confirm"))
    assert (await ann.slash("yozure leaderboard")).text == without
    await mod.press(done, words("void-undo"))
    await mod.press(club.look(question.message), words("void-undo"))
    await mod.press(
        await mod.choose(await mod.slash("void"), words("table-number", id=5)),
        words("void-restore"),
    )
    assert (await ann.slash("yozure leaderboard")).text == with_it
    assert club.sql("SELECT count(*) FROM ledgers") == [(1,)]


async def test_only_this_servers_moderators_may_void(club):
    mod, ann = club.guest("Mod", moderator=True), club.guest("Ann")
    record(club, [ann, CPU, CPU, CPU])
    record(club, [ann, CPU, CPU, CPU], start=2000, scope_id=1)
    assert says(await mod.slash("void", table=2000), "void-no-result", id="2000")
    question = await mod.slash("void", table=1000)
    club.env.backend.get_member(club.guild.id, mod.id).role_ids.clear()
    assert says(await mod.press(question, words("void-confirm")), "refused-not-moderator")
    assert club.sql("SELECT sum(is_void) FROM games") == [(0,)]
