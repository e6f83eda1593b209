"""Run with the example installed: by `test_plugins.py`, and by CI beside the wheel."""

from contextlib import contextmanager

import pytest

from bot import i18n
from bot.games.registry import PLUGINS, RENDERERS
from bot.i18n import sources, translator
from bot.runtime.clock import DAY, MINUTE
from engine.registry import GAMES
from tests.support.club import open_club
from tests.support.days import played, skip_to
from tests.support.erasure import erase
from tests.support.events import Evening, points
from tests.support.host import yozure
from tests.support.quick import work_here
from tests.support.results import CPU
from tests.support.standings import listed, record
from tests.support.traces import download, traces
from tests.support.wording import says, words

t = translator("en")


@pytest.fixture
async def club(tmp_path, monkeypatch):
    """With pictures on, although whist draws none."""
    async with open_club(tmp_path, monkeypatch, pictures=True) as club:
        yield club


async def tap(guest, shown, action):
    return await guest.press(shown, shown.enabled(action)[0])


async def test_a_game_by_buttons_with_its_hint_review_history_and_record(club, tmp_path):
    ann, aki = club.guest("Ann"), club.guest("あき", locale="ja")
    assert t("whist-summary") in (await aki.slash("whist rules")).text
    [whist] = [each for each in club.bot.tree.get_commands() if each.name == "whist"]
    assert {each.name for each in whist.commands} == {
        *("start", "rules", "leaderboard", "stats", "history", "daily")
    }
    await ann.slash("whist start", cpu="hard")
    for guest, action in ((aki, "join"), (ann, "hints"), (ann, "start")):
        await tap(guest, club.board(), action)
    due = next(guest for guest in (ann, aki) if guest.hand.enabled("hint"))
    assert "💡" in (await tap(due, due.hand, "hint")).text
    assert await club.play(ann, aki) == 24
    assert club.board().enabled("rematch") and club.services.cpu_workers._all
    assert (await tap(ann, ann.hand, "review")).enabled("past", "replay", "review")

    assert (await ann.slash("whist history")).entries
    details = await tap(ann, ann.hand, "details")
    assert (await tap(ann, details, "replay")).enabled("replay")
    file = tmp_path / "whist.jsonl"
    file.write_bytes(await download(await tap(ann, await tap(ann, ann.hand, "details"), "record")))
    assert (await yozure("verify", file)).exit_code == 0


async def test_the_arena_writes_sound_records(tmp_path):
    file = tmp_path / "games.jsonl"
    seats = "easy,normal,hard,expert"
    done = await yozure("arena", "whist", "--seats", seats, "--games", 1, "--records", file)
    assert done.exit_code == 0 and len(file.read_bytes().splitlines()) >= 1
    assert (await yozure("verify", file)).exit_code == 0


async def test_a_daily_an_event_and_the_standings(club, monkeypatch):
    work_here(monkeypatch)
    guests = [club.guest(name) for name in ("Ann", "Bo", "Cy")]
    await guests[0].slash("whist daily")
    await club.play(guests[0])
    assert "Ann" in (await guests[1].slash("whist daily", board=True)).text
    night = await Evening.create(club, guests[0], *guests, game="whist")
    await night.step("round")
    await night.play_out()
    assert points(night.message).keys() == {"Ann", "Bo", "Cy"}
    assert set(listed(await guests[0].slash("whist leaderboard"))) == {"Ann", "Bo", "Cy"}
    assert (await guests[0].slash("whist stats")).enabled("poststats")


@contextmanager
def uninstalled():
    """Within one process, so that the channel keeps its messages."""
    with pytest.MonkeyPatch.context() as patch:
        folders = [each for each in sources.FOLDERS if each != PLUGINS["whist"].locales]
        patch.setattr(sources, "FOLDERS", folders)
        for registry in (GAMES, RENDERERS, PLUGINS):
            patch.delitem(registry, "whist")
        i18n.forget_strings()
        yield
    i18n.forget_strings()


async def test_once_uninstalled_its_games_are_kept_and_no_page_fails(club, monkeypatch):
    work_here(monkeypatch)
    mo, bo, cy = club.guest("Mo", moderator=True), club.guest("Bozena"), club.guest("Cy")
    await skip_to(club, "2040-03-09 03:00")
    await mo.slash("settings", time_zone="Tokyo")
    played(club, "2040-03-09", mo, game="whist")
    played(club, "2040-03-09", mo, game="koira")
    record(club, [mo, bo, CPU, CPU], game="whist", start=20_000)
    await club.start("whist", mo, bo)
    await club.play(mo, bo)
    await tap(mo, await mo.slash("void", table=club.table().id), "void")
    for command in ("rules", "leaderboard", "stats", "history", "daily"):
        await mo.slash(f"whist {command}")
    await mo.slash("help")
    night = await Evening.create(club, mo, mo, cy, game="whist")
    await night.step("round")
    [of_the_night] = night.tables()
    await club.start("whist", cy, pace="slow")
    slow = club.table()
    await bo.slash("whist start")
    kept = "SELECT * FROM results ORDER BY game_id, seat"
    before = club.sql(kept)

    await club.stop()
    with uninstalled():
        await club.restart()
        for command in ("help", "hand", "lobbies", "tables", "leaderboard", "void", "event list"):
            await mo.slash(command)
        assert b"whist" in await download(await mo.slash("export"))
        pressed = set()
        for shown in mo.sees():
            for button in shown.buttons:
                if not button.get("disabled") and button["custom_id"] not in pressed:
                    pressed.add(button["custom_id"])
                    await mo.press(shown, button["custom_id"])
        assert len(pressed) > 20
        hand = cy.hand
        assert t("refused-not-installed") in (await tap(cy, hand, "move")).text
        mine = await mo.press(await mo.slash("privacy"), words("privacy-button-download"))
        assert b"whist" in await download(mine)
        await mo.slash("settings", morning_post=club.channel)
        await club.restart(downtime=DAY)
        await club.wait(MINUTE)
        assert any(shown.enabled("dailyplay") for shown in club.public())
        assert club.sql(kept) == before
        await mo.slash("void", table=20_000)
        await erase(bo)
        assert traces(club, bo.id, "Bozena") == set()

    await club.restart()
    assert "Mo" in (await mo.slash("whist leaderboard")).text
    await tap(cy, hand, "move")
    assert club.table(slow.id).position != slow.position
    assert not says(night.message, "event-uncounted")
    await night.play_out(of_the_night)
    assert {"Mo", "Cy"} <= points(night.message).keys()
