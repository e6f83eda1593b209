"""A damaged file stops the bot, and `yozure restore` brings it back."""

import asyncio
import os
import sqlite3

import pytest

from bot.app.backups import Backups
from bot.app.serving import NEEDS_FIXING, serve
from data.db import damage, sqlite_file
from data.db.connection import StoreError
from data.db.database import Database, stream
from tests.support.chaos.spoiling import zero_page
from tests.support.host import contents, running, sql, yozure
from tests.support.loopback.server import until


@pytest.fixture
async def copy(database):
    """A daily copy, beside a database that has since moved on."""
    async with Database.open(database) as opened:
        await opened.set_note("kept", "then")
    (folder := database.parent / "backups").mkdir()
    sqlite_file.copy(database, copy := folder / "yozure-daily-2020-01-01.sqlite3")
    sql(database, "UPDATE notes SET value = 'now' WHERE key = 'kept'")
    return copy


@pytest.fixture
def large(monkeypatch):
    monkeypatch.setattr(sqlite_file, "CHECKED_AT_START", 0)


def spoil(path, table="results"):
    zero_page(path, sql(path, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)[0][0])


def kept(path):
    return sql(path, "SELECT value FROM notes WHERE key = 'kept'")[0][0]


async def refusal(errors):
    assert await asyncio.wait_for(serve(lambda: False), 60) == NEEDS_FIXING
    return errors.take()[-1]


@pytest.mark.parametrize(
    "mishap",
    [
        spoil,
        lambda path: zero_page(path, 1),
        lambda path: os.truncate(path, 40960),
        lambda path: os.truncate(path, 0),
        os.unlink,
    ],
    ids=["page", "first page", "cut short", "emptied", "deleted"],
)
async def test_the_start_names_the_newest_good_copy(server, database, copy, errors, mishap):
    sqlite_file.copy(database, newer := copy.with_name("yozure-daily-2020-01-02.sqlite3"))
    sqlite_file.copy(database, copy.with_name("yozure-daily-2019-12-31.sqlite3"))
    spoil(newer)
    mishap(database)
    before = contents(copy.parent)
    assert (await refusal(errors)).endswith(f'yozure restore "{copy}"')
    assert f'yozure restore "{copy}"' in (await yozure("doctor")).stdout
    assert (await yozure("health")).exit_code == 1
    assert (contents(copy.parent), server.gateway.identifies) == (before, 0)

    assert (await yozure("restore", copy)).exit_code == 0
    async with Database.open(database) as opened:
        assert await opened.note("kept") == "then"


@pytest.mark.parametrize("backups", ["", "off"])
async def test_a_large_file_is_checked_once_the_bot_is_up(
    server, database, copy, errors, large, monkeypatch, backups
):
    monkeypatch.setenv("YOZURE_BACKUP_FOLDER", backups)
    spoil(database)
    assert str(copy) in await refusal(errors)
    assert list(copy.parent.iterdir()) == [copy] and (requests := server.count())
    assert "damaged" in (await yozure("health")).stdout
    # As a new process, which has only the mark to go by.
    damage._noted.clear()
    assert str(copy) in await refusal(errors)
    assert server.count() == requests


async def test_damage_that_a_command_meets_stops_the_bot(
    server, database, copy, errors, large, monkeypatch
):
    monkeypatch.setattr(Backups, "_check_and_copy", lambda *_: None)
    channel, ann = server.add_channel(), server.add_user("Ann")
    for (page,) in sql(database, "SELECT rootpage FROM sqlite_master WHERE tbl_name = 'results'"):
        zero_page(database, page)
    async with running(server) as bot:
        server.slash(ann, channel, "yozure history")
        await until(bot.done, 30)
    assert bot.result() == NEEDS_FIXING and str(copy) in errors.take()[-1]


@pytest.mark.parametrize("finder", ["reader", "export", "backup"])
async def test_nothing_is_written_once_anyone_has_met_damage(database, copy, large, finder):
    spoil(database)
    every_row = "SELECT * FROM results"
    with pytest.raises(damage.DamagedDatabase):
        async with Database.open(database) as opened:
            if finder == "backup":
                assert str(copy) in (await yozure("backup", "mine.db")).stderr
            else:
                with pytest.raises(StoreError):
                    if finder == "export":
                        list(stream(database, every_row))
                    await opened.reports.all(every_row)
            await opened.set_note("kept", "after")
    assert kept(database) == "now"


async def test_a_file_replaced_by_hand_starts(database, copy):
    damage.note(database)
    database.write_bytes(copy.read_bytes())
    async with Database.open(database) as opened:
        await opened.set_note("kept", "again")


async def test_a_restore_keeps_what_it_replaces_and_can_be_undone(database, copy, home):
    connection = sqlite3.connect(database, isolation_level=None)
    connection.execute("UPDATE notes SET value = 'only in the log'")
    left_by_a_kill = {part: part.read_bytes() for part in sqlite_file.parts(database)}
    connection.close()
    for part, content in left_by_a_kill.items():
        part.write_bytes(content)
    (neighbour := database.with_name(f"{database.name}.other")).write_text("stays")
    before = copy.read_bytes()

    assert (await yozure("restore", copy)).exit_code == 0
    assert (kept(database), copy.read_bytes(), neighbour.read_text()) == ("then", before, "stays")
    (replaced,) = database.parent.glob("*.replaced-*.bak")
    assert (await yozure("restore", replaced)).exit_code == 0
    assert kept(database) == "only in the log"


async def test_a_restore_onto_a_new_machine(database, copy, home, monkeypatch):
    monkeypatch.setenv("YOZURE_DATABASE", str(new := home / "new" / "cards.db"))
    assert (await yozure("restore", copy)).exit_code == 0
    assert kept(new) == "then"


@pytest.mark.skipif(os.name != "posix" or os.geteuid(), reason="only root gives files away")
async def test_root_restores_for_the_bots_user(database, copy):
    os.chown(database, 10001, 10001)
    await yozure("restore", copy)
    assert (database.stat().st_uid, kept(database)) == (10001, "then")


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("nowhere", "no database"),
        ("diary", "not a Yozure database"),
        ("spoilt", "damaged"),
        ("newer", "newer Yozure"),
        ("data/yozure.sqlite3", "live database"),
        pytest.param("x" * 300, "shorter path", id="long name"),
    ],
)
async def test_a_bad_backup_changes_nothing(database, copy, home, name, reason):
    (home / "diary").write_text("Dear diary\n" * 99)
    for each in ("spoilt", "newer"):
        sqlite_file.copy(copy, home / each)
    spoil(home / "spoilt")
    sql(home / "newer", "PRAGMA user_version = 999")
    before = sorted(database.parent.iterdir())
    result = await yozure("restore", name)
    assert result.exit_code and reason in result.stderr
    assert kept(database) == "now" and sorted(database.parent.iterdir()) == before


async def test_a_restore_spares_a_running_bot_and_another_programs_file(database, copy):
    async with Database.open(database):
        assert "Stop it first" in (await yozure("restore", copy)).stderr
    sql(database, "PRAGMA application_id = 7")
    assert "not a Yozure database" in (await yozure("restore", copy)).stderr
    assert kept(database) == "now"
