import asyncio
import os
import subprocess
import sys

import pytest

from data import migrations
from data.db import sqlite_file
from data.db.connection import DatabaseInUse, UnusableDatabase
from data.db.database import Database
from data.db.sql import SQLITE
from tests.support.databases import released
from tests.support.host import contents, sql, use_scripts

SCRIPTS = migrations.migrations(SQLITE)
HOLDER = """
import asyncio, pathlib, sys
from data.db.database import Database

async def hold():
    async with Database.open(pathlib.Path(sys.argv[1])) as database:
        await database.set_note("kept", "by the other")
        print("open", flush=True)
        sys.stdin.read()

asyncio.run(hold())
"""


@pytest.fixture
async def path(home):
    path = home / "夜連 #1 50%" / "yozure.sqlite3"
    async with Database.open(path) as database:
        await database.set_note("kept", "yes")
    return path


async def kept(path):
    async with Database.open(path) as database:
        return await database.note("kept")


async def assert_refused_untouched(path, reason):
    before = contents(path.parent)
    with pytest.raises(UnusableDatabase, match=reason):
        await kept(path)
    assert contents(path.parent) == before


async def test_a_newer_database_is_refused(path):
    sql(path, f"PRAGMA user_version = {len(SCRIPTS) + 1}")
    await assert_refused_untouched(path, "newer Yozure")


@pytest.mark.parametrize("content", [b"x", b"Dear diary\n" * 99, bytes(4096)], ids=len)
async def test_a_file_that_is_no_database_is_refused(home, content):
    (home / "diary").write_bytes(content)
    await assert_refused_untouched(home / "diary", "not a Yozure database")


@pytest.mark.parametrize("mode", ["DELETE", "WAL"])
@pytest.mark.parametrize("mark", ["CREATE TABLE notes (a)", "PRAGMA application_id = 7"])
async def test_another_programs_database_is_refused(home, mode, mark):
    sql(home / "other.db", f"PRAGMA journal_mode = {mode}")
    sql(home / "other.db", mark)
    await assert_refused_untouched(home / "other.db", "not a Yozure database")


async def test_a_truncated_database_is_refused(path):
    path.write_bytes(path.read_bytes()[:5000])
    await assert_refused_untouched(path, "damaged")


async def test_a_read_only_database_is_refused(path, monkeypatch):
    # Permissions do not bind root, as whom tests may run.
    monkeypatch.setattr(os, "access", lambda each, _: each != path)
    await assert_refused_untouched(path, "read-only")


async def test_a_folder_or_a_path_through_a_file_is_refused(path):
    with pytest.raises(UnusableDatabase, match="is a folder"):
        await kept(path.parent)
    with pytest.raises(UnusableDatabase, match="cannot be opened"):
        await kept(path / "y.db")


async def test_an_empty_file_is_a_new_database(home):
    (home / "new.db").touch()
    assert await kept(home / "new.db") is None
    assert sqlite_file.version_of(home / "new.db") == len(SCRIPTS)
    assert not list(home.glob("*.bak"))


@pytest.mark.skipif(os.name != "posix", reason="file modes")
def test_the_database_and_its_copies_are_private(path):
    sqlite_file.copy(path, copy := path.with_name("copy"))
    assert [each.stat().st_mode & 0o077 for each in (path, copy)] == [0, 0]


async def test_a_migration_makes_a_backup_first(path, monkeypatch):
    use_scripts(monkeypatch, [*SCRIPTS, "UPDATE notes SET value = 'new';"])
    assert await kept(path) == "new"
    assert sqlite_file.version_of(path) == len(SCRIPTS) + 1
    use_scripts(monkeypatch, SCRIPTS)
    assert await kept(path.with_name(f"yozure.sqlite3.schema-{len(SCRIPTS)}.bak")) == "yes"


async def test_no_backup_means_no_migration(path, monkeypatch):
    use_scripts(monkeypatch, [*SCRIPTS, "DELETE FROM notes;"])
    path.with_name(f"yozure.sqlite3.schema-{len(SCRIPTS)}.bak").mkdir()
    before = path.read_bytes()
    with pytest.raises(UnusableDatabase):
        await kept(path)
    assert path.read_bytes() == before
    assert not list(path.parent.glob("*.partial"))


async def test_a_failing_migration_changes_nothing_nor_does_the_one_before_it(path, monkeypatch):
    later = ["DELETE FROM notes;", "CREATE TABLE half (a); INSERT INTO missing VALUES (1);"]
    before = path.read_bytes()
    with monkeypatch.context() as patch, pytest.raises(UnusableDatabase, match="is as it was"):
        use_scripts(patch, SCRIPTS + later)
        await kept(path)
    assert path.read_bytes() == before
    assert await kept(path) == "yes"


async def test_a_second_process_is_refused_until_the_first_is_killed(path):
    other = await asyncio.create_subprocess_exec(
        sys.executable, "-c", HOLDER, path, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )
    try:
        assert (await other.stdout.readline()).strip() == b"open"
        with pytest.raises(DatabaseInUse, match="Another Yozure process"):
            await kept(path)
    finally:
        other.kill()
        await other.communicate()
    assert await kept(path) == "by the other"


def shape(path):
    """Each table's columns, keys and indexes. Only a type's affinity matters to SQLite."""
    affinity = {"BOOLEAN": "INTEGER", "DOUBLE": "REAL"}
    shapes = {}
    for (table,) in sql(path, "SELECT name FROM sqlite_master WHERE type = 'table'"):
        columns = [
            (name, affinity.get(kind, kind), bool(required or key), str(default), key)
            for _, name, kind, required, default, key in sql(path, f"PRAGMA table_info({table})")
        ]
        references = sorted(
            (row[2], row[3], row[6]) for row in sql(path, f"PRAGMA foreign_key_list({table})")
        )
        indexes = sorted(
            (unique, partial, sql(path, "SELECT name FROM pragma_index_info(?)", name))
            for _, name, unique, _, partial in sql(path, f"PRAGMA index_list({table})")
        )
        shapes[table] = str((columns, references, indexes)).replace("'false'", "'0'")
    return shapes


async def test_a_released_database_is_backed_up_and_ends_with_the_schema_of_a_new_one(path, home):
    old = released(home / "old.sqlite3")
    before = shape(old)
    await kept(old)
    assert shape(home / "old.sqlite3.schema-3.bak") == before
    assert shape(old) == shape(path) != before
    assert sql(old, "SELECT name FROM sqlite_master WHERE type = 'trigger'") == []


async def test_commits_reach_the_disk_on_macos_too(path):
    async with Database.open(path) as database, database.transaction() as connection:
        assert await connection.one("PRAGMA fullfsync") == (1,)


async def test_no_checkpoint_runs_beside_a_commit(path):
    log = path.with_name(f"{path.name}-wal")
    async with Database.open(path) as database:
        await database.set_note("kept", "in the log")
        async with database.transaction():
            checkpoints = asyncio.gather(database.flush_log(), database.empty_log())
            await asyncio.sleep(0.1)
            assert b"in the log" not in await asyncio.to_thread(_bytes_elsewhere, path)
        await checkpoints
        assert log.stat().st_size == 0


def _bytes_elsewhere(path):
    """Closing the file in this process would drop SQLite's locks on it."""
    script = "import sys; sys.stdout.buffer.write(open(sys.argv[1], 'rb').read())"
    return subprocess.check_output([sys.executable, "-S", "-c", script, path])
