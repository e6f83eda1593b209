from datetime import UTC, datetime

import pytest

from bot.backups import Backups
from bot.clock import DAY, Clock
from data.database import Database
from tests.hosting.host import damage, running, sql, yozure
from tests.loopback.server import until

NEW_YEAR = datetime(2030, 1, 1, tzinfo=UTC).timestamp()


@pytest.fixture
async def made(database):
    async with Database.open(database):
        return database


@pytest.fixture
def folder(home):
    return home / "copies"


def back_up(made, folder, day):
    return Backups(made, folder, Clock(lambda: NEW_YEAR + day * DAY)).keep_up()


def days(folder):
    return sorted(path.stem[-5:] for path in folder.glob("yozure-daily-*"))


async def test_a_week_is_kept_and_other_files_are_left(made, folder):
    folder.mkdir()
    others = [folder / "yozure-2020-01-01.sqlite3", folder / "club-daily-2020-01-01.sqlite3"]
    for path in (*others, folder / "yozure-daily-2029-12-31.sqlite3.x1y2.partial"):
        path.touch()
    for half in range(20):
        sql(made, "REPLACE INTO notes VALUES ('half', ?)", half)
        await back_up(made, folder, half / 2)
    assert days(folder) == [f"01-{day:02}" for day in range(4, 11)]
    newest = folder / "yozure-daily-2030-01-10.sqlite3"
    assert sql(newest, "SELECT value FROM notes WHERE key = 'half'") == [("18",)]
    assert all(path.exists() for path in others)


async def test_a_clock_that_was_ahead_costs_no_new_copy(made, folder):
    for day in (*range(40, 47), 0):
        await back_up(made, folder, day)
    assert days(folder)[0] == "01-01" and len(days(folder)) == 7


async def test_a_damaged_database_pushes_no_good_copy_out(made, folder, caplog):
    for day in range(7):
        await back_up(made, folder, day)
    before = days(folder)
    damage(made)
    await back_up(made, folder, 7)
    assert days(folder) == before and "is damaged" in caplog.text


async def test_the_running_bot_makes_one(server, folder, monkeypatch, caplog):
    monkeypatch.setenv("YOZURE_BACKUP_FOLDER", "~/copies/")
    async with running(server):
        await until(lambda: "Backed up to" in caplog.text)
    (copy,) = folder.iterdir()
    assert sql(copy, "PRAGMA integrity_check") == [("ok",)]


async def test_a_folder_that_cannot_be_made_is_named_and_the_bot_goes_on(
    server, folder, monkeypatch, caplog
):
    folder.touch()
    monkeypatch.setenv("YOZURE_BACKUP_FOLDER", str(folder))
    async with running(server):
        await until(lambda: "failed, and will be tried again" in caplog.text)
    assert "FAIL  Machine   YOZURE_BACKUP_FOLDER" in (await yozure("doctor")).stdout
