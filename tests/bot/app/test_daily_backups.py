import os
import shutil
import time
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from bot.app.backups import Backups
from bot.app.settings import Settings
from bot.runtime.clock import DAY, Clock
from data.db import copies
from data.db.database import Database
from tests.support.databases import on_postgres
from tests.support.host import damage, running, sql, yozure
from tests.support.loopback.server import until

NEW_YEAR = datetime(2030, 1, 1, tzinfo=UTC).timestamp()


@pytest.fixture
async def made(database):
    async with Database.open(database):
        return database


@pytest.fixture
def folder(home):
    return home / "copies"


def back_up(made, folder, day):
    chosen = Settings(database=made, backup_folder=folder)
    return Backups(chosen, Clock(lambda: NEW_YEAR + day * DAY)).keep_up()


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


async def test_a_damaged_database_pushes_no_good_copy_out(made, folder):
    for day in range(7):
        await back_up(made, folder, day)
    before = days(folder)
    damage(made)
    await back_up(made, folder, 7)
    await back_up(made, folder, 70)
    assert days(folder) == before and len(list(folder.iterdir())) == 7


async def test_an_index_that_disagrees_with_its_table_is_not_copied(made, folder):
    sql(made, "CREATE TABLE pairs AS SELECT 1 AS a, 2 AS b")
    sql(made, "CREATE INDEX by_one ON pairs (a)")
    made.write_bytes(made.read_bytes().replace(b"ON pairs (a)", b"ON pairs (b)"))
    assert sql(made, "PRAGMA quick_check") == [("ok",)]
    await back_up(made, folder, 0)
    assert days(folder) == []


async def test_a_bot_that_seldom_runs_keeps_none_for_over_thirty_days(made, folder):
    for day in (0, 7, 29):
        await back_up(made, folder, day)
    assert days(folder) == ["01-01", "01-08", "01-30"]
    await back_up(made, folder, 30)
    assert days(folder) == ["01-08", "01-30", "01-31"]


@pytest.mark.parametrize("setting", [None, "off"])
async def test_what_an_upgrade_or_a_restore_set_aside_goes_after_a_week(made, setting):
    gone = ("schema-3.bak", "replaced-2030-01-01-120000.bak", "replaced-2030-01-01-120000.bak-wal")
    ages = dict.fromkeys((*gone, "schema-3.bak.mine"), 7.1) | {"schema-6.bak": 6.9}
    for ending, age in ages.items():
        (path := made.with_name(f"{made.name}.{ending}")).touch()
        os.utime(path, (time.time() - age * DAY,) * 2)
    await back_up(made, setting, 0)
    left = {path.name.removeprefix(f"{made.name}.") for path in made.parent.glob("*.bak*")}
    assert left == {"schema-3.bak.mine", "schema-6.bak"}


async def test_turned_off_it_makes_none_and_the_old_ones_expire(made):
    await back_up(made, None, 0)
    await back_up(made, "off", 1)
    assert days(made.parent / "backups") == ["01-01"]
    await back_up(made, "off", 30)
    assert days(made.parent / "backups") == []


@on_postgres
async def test_the_copies_of_a_file_expire_after_a_move_to_postgresql(
    server, made, location, monkeypatch
):
    (folder := made.parent / "backups").mkdir()
    old, recent = (folder / f"yozure-daily-{year}-01-01.sqlite3" for year in (2020, 2999))
    for path in (old, recent):
        path.touch()
    monkeypatch.setenv("YOZURE_DATABASE_URL", location.dsn)
    async with running(server):
        await until(lambda: not old.exists())
    assert made.exists() and list(folder.iterdir()) == [recent]


async def test_a_small_disk_holds_fewer_and_is_never_filled(made, folder, monkeypatch, caplog):
    size, room = made.stat().st_size, 4.5

    def usage(_):
        used = sum(path.stat().st_size for path in folder.iterdir())
        return SimpleNamespace(free=copies.SPARE_BYTES + int(room * size) - used)

    monkeypatch.setattr(shutil, "disk_usage", usage)
    for day in range(5):
        await back_up(made, folder, day)
        assert usage(folder).free >= copies.SPARE_BYTES + size
    assert days(folder) == ["01-03", "01-04", "01-05"]
    room = 2.5
    await back_up(made, folder, 5)
    assert days(folder) == ["01-03", "01-04", "01-05"] and "more free space" in caplog.text
    await back_up(made, folder, 90)
    assert days(folder) == ["01-05"]
    monkeypatch.setenv("YOZURE_BACKUP_FOLDER", str(folder))
    assert "FAIL  Backup" in (await yozure("doctor")).stdout


async def test_with_no_setting_there_is_one_and_doctor_gives_its_age(server, database, caplog):
    async with running(server):
        await until(lambda: "Backed up to" in caplog.text)
    (copy,) = (database.parent / "backups").iterdir()
    os.utime(copy, (time.time() - 3 * DAY,) * 2)
    assert f"3 days ago: {copy}" in (await yozure("doctor")).stdout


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
