"""Erased data comes back neither from a backup nor from the file's free space."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from unittest.mock import AsyncMock

import pytest

from bot.runtime.clock import DAY, HOUR
from data.db import rewriting, sqlite_file
from data.db.address import Address
from data.db.connection import StoreError
from data.erased import ErasedList
from tests.support.databases import on_both
from tests.support.erasure import erase, invite_back, remove
from tests.support.events import Evening
from tests.support.host import yozure
from tests.support.postgres import programs
from tests.support.traces import short_game, traces

NAME = "Zénobie"


class Backup:
    """A copy that is put back by hand. On PostgreSQL, a dump."""

    def __init__(self, club, file):
        self._club, self._location, self._file = club, club.settings.location, file
        if isinstance(self._location, Address):
            self._tool("pg_dump", "--format=custom", f"--file={file}")
        else:
            sqlite_file.copy(self._location, file)

    def _tool(self, name, *arguments):
        command = [programs() / name, f"--dbname={self._location.dsn}", *arguments]
        subprocess.run(command, check=True)

    async def restore(self):
        await self._club._running.aclose()
        if isinstance(self._location, Address):
            self._tool("pg_restore", "--clean", "--single-transaction", self._file)
        else:
            shutil.copy(self._file, self._location)
        await self._club.restart()


def lists(folder):
    return list(folder.rglob("erased-*.txt"))


@on_both
async def test_a_restored_backup_forgets_them_again(club, tmp_path):
    zen, bo = club.guest(NAME), club.guest("Bo")
    seated, chooser = club.guest("Seated"), club.guest("Chooser")
    await short_game(club, zen, bo)
    await Evening.create(club, zen, zen, bo)
    await club.start("koira", bo, seated, cpu="easy")
    await chooser.slash("preferences", pings=False)
    backup = Backup(club, tmp_path / "copy")
    gone = zen.id, seated.id, chooser.id
    for each in (zen, seated, chooser):
        await erase(each)

    await backup.restore()
    assert traces(club, *gone, NAME, "Seated") == set()
    assert club.sql("SELECT count(*) FROM results WHERE user_id = ?", bo.id) == [(1,)]
    assert club.table().is_open
    assert lists(tmp_path)
    for file in lists(tmp_path):
        assert not any(str(each) in file.read_text() for each in gone)


async def test_an_erasure_that_was_cut_short_is_listed_all_the_same(club, tmp_path, monkeypatch):
    zen = club.guest(NAME)
    await club.start("koira", club.guest("Bo"), zen, cpu="easy")
    backup = Backup(club, tmp_path / "copy")
    with monkeypatch.context() as patch, pytest.raises(StoreError):
        patch.setattr(rewriting, "ask", AsyncMock(side_effect=StoreError("the disk is full")))
        await club.features.privacy.eraser.forget(zen.id)
    await club.restart()
    await backup.restore()
    assert traces(club, zen.id, NAME) == set()


async def test_the_restore_command_brings_nobody_back(club, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.upper().startswith("YOZURE_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("YOZURE_DATABASE", str(club.settings.database))
    zen, bo = club.guest(NAME), club.guest("Bo")
    await short_game(club, zen, bo)
    assert (await yozure("backup", "copy")).exit_code == 0
    await erase(zen)
    await club._running.aclose()

    assert (await yozure("restore", "copy")).exit_code == 0
    assert traces(club, zen.id, NAME)
    await club.restart()
    assert traces(club, zen.id, NAME) == set()
    assert club.sql("SELECT count(*) FROM results WHERE user_id = ?", bo.id) == [(1,)]


async def test_someone_who_came_back_loses_only_what_they_had_erased(club, tmp_path):
    zen = club.guest(NAME)
    theirs = f"SELECT game_id FROM results WHERE user_id = {zen.id}"
    await short_game(club, zen)
    before = Backup(club, tmp_path / "before")
    await erase(zen)
    await short_game(club, zen)
    after = Backup(club, tmp_path / "after")

    await before.restore()
    assert club.sql(theirs) == []
    await short_game(club, zen)
    await club.restart()
    assert len(club.sql(theirs)) == 1
    await after.restore()
    assert club.sql(theirs) == [(2,)]

    await erase(zen)
    await after.restore()
    assert club.sql(theirs) == []


async def test_an_erased_server_stays_erased_though_it_has_invited_the_bot_back(club, tmp_path):
    zen = club.guest(NAME)
    await short_game(club, zen)
    await zen.slash("koira start")
    backup = Backup(club, tmp_path / "copy")
    invitation = await remove(club)
    await club.restart(downtime=30 * DAY + HOUR)
    assert traces(club, club.guild.id) == set()
    await invite_back(club, *invitation)
    await backup.restore()
    assert traces(club, club.guild.id, zen.id, NAME) == set()


async def test_a_list_that_was_lost_or_torn_is_made_whole_from_the_database(club, tmp_path):
    zen = club.guest(NAME)
    await short_game(club, zen)
    backup = Backup(club, tmp_path / "copy")
    await erase(zen)
    for file in lists(tmp_path):
        file.write_bytes(file.read_bytes()[:50] + b"\xff")
    await club.restart()
    await backup.restore()
    assert traces(club, zen.id, NAME) == set()


async def test_a_list_that_cannot_be_written_is_warned_of_once(club, tmp_path, caplog):
    (tmp_path / "taken").touch()
    erased = ErasedList(club.services.database, lambda: [tmp_path / "taken/a", tmp_path / "b"])
    await erased.add("person", 7)
    await erased.add("person", 8)
    assert caplog.text.count("cannot be kept") == 1
    assert len((tmp_path / "b").read_text().splitlines()) == 2


@pytest.mark.parametrize("until", ["an hour has passed", "the bot has stopped"])
async def test_no_copy_stays_in_a_free_gap_of_the_file(club, until):
    zen, path = club.guest(NAME), club.settings.database
    await short_game(club, zen)
    # Where SQLite leaves one by itself is a matter of chance, so leave one on purpose.
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(
            f"""PRAGMA secure_delete = OFF; INSERT INTO notes VALUES ('left', '{NAME}{"." * 500}');
                DELETE FROM notes WHERE key = 'left'"""
        )
    await erase(zen)
    await club.wait(1)

    def is_in_the_file():
        # By another process, since closing a file would drop this one's locks on it.
        files = path.parent.glob(f"{path.name}*")
        return NAME.encode() in subprocess.run(["cat", *files], capture_output=True).stdout

    assert is_in_the_file()
    await (club.wait(HOUR) if until == "an hour has passed" else club._running.aclose())
    assert not is_in_the_file()
    assert club.sql("SELECT * FROM notes WHERE key = 'rewrite due'") == []
