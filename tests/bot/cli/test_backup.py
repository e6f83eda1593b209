import asyncio
import shutil

import pytest

from data.db import sqlite_file
from data.db.connection import UnusableDatabase
from data.db.database import Database
from tests.support.host import contents, damage, running, sql, yozure
from tests.support.loopback.server import until
from tests.support.wording import words


@pytest.fixture
async def made(database):
    async with Database.open(database) as opened:
        await opened.set_note("kept", "yes")
    return database


async def test_copies_taken_during_writes_are_consistent(made, home):
    async def write(database):
        while True:
            async with database.transaction() as connection:
                for name in ("debit", "credit"):
                    await connection.run(f"INSERT INTO {name} VALUES (zeroblob(3000))")

    for name in ("debit", "credit"):
        sql(made, f"CREATE TABLE {name} (entry)")
    counts = []
    async with Database.open(made) as database:
        writing = asyncio.create_task(write(database))
        for number in range(5):
            await database.set_note("copy", str(number))
            copy = home / f"{number}.db"
            assert (await yozure("backup", copy)).exit_code == 0
            assert sql(copy, "PRAGMA integrity_check") == [("ok",)]
            assert sql(copy, "SELECT value FROM notes WHERE key = 'copy'") == [(str(number),)]
            counts += sql(copy, "SELECT (SELECT count(*) FROM debit), count(*) FROM credit")
        writing.cancel()
        await asyncio.wait([writing])
    assert all(debits == credits for debits, credits in counts)
    assert counts[0] < counts[-1]
    assert sorted(path.name for path in home.glob("*.db*")) == [f"{n}.db" for n in range(5)]


async def test_a_table_goes_on_from_a_restored_backup(server, database, home):
    channel, ann, bob = server.add_channel(), server.add_user("Ann"), server.add_user("Bob")

    def lobby():
        return next((each for each in server.visible(bob, channel) if each.buttons), None)

    async with running(server):
        server.slash(ann, channel, "yozure start")
        await until(lobby)
        assert (await yozure("backup", "copy.db")).exit_code == 0
    shutil.rmtree(database.parent)
    database.parent.mkdir()
    shutil.copy(home / "copy.db", database)
    async with running(server):
        server.press(
            bob,
            lobby(),
            next(each for each in lobby().buttons if each.label == words("button-join")),
        )
        await until(lambda: any("Bob" in post.message.text for post in channel.posts.values()))


async def test_a_stale_log_is_not_replayed_into_a_restored_backup(made, home):
    await yozure("backup", "copy.db")
    wal = made.parent / f"{made.name}-wal"
    async with Database.open(made) as database:
        await database.set_note("kept", "later")
        shutil.copy(wal, home / "left by a crash")
    shutil.copy(home / "left by a crash", wal)
    shutil.copy(home / "copy.db", made)

    before = contents(made.parent)
    with pytest.raises(UnusableDatabase, match=r"Move yozure\.sqlite3-wal"):
        async with Database.open(made):
            pass
    assert contents(made.parent) == before
    wal.unlink()
    async with Database.open(made) as database:
        assert await database.note("kept") == "yes"


@pytest.mark.parametrize(
    ("target", "reason"),
    [
        ("data/yozure.sqlite3", "live database"),
        ("data/../data/yozure.sqlite3-wal", "live database"),
        ("data/yozure.sqlite3-journal", "live database"),
        ("diary", "already exists"),
        ("data", "is a directory"),
        ("nowhere/copy.db", "no folder"),
        pytest.param("x" * 300, "shorter path", id="long name"),
    ],
)
async def test_a_bad_target_is_refused(made, home, target, reason):
    (home / "diary").write_bytes(b"mine")
    before = made.read_bytes()
    result = await yozure("backup", target)
    assert result.exit_code and reason in result.stderr
    assert (made.read_bytes(), (home / "diary").read_bytes()) == (before, b"mine")


async def test_a_missing_database_is_not_backed_up_as_an_empty_one(database, home):
    result = await yozure("backup", "copy.db")
    assert result.exit_code == 1 and "YOZURE_DATABASE" in result.stderr
    assert contents(home) == {}


async def test_a_damaged_database_is_not_passed_off_as_a_backup(made, home):
    damage(made)
    result = await yozure("backup", "copy.db")
    assert result.exit_code == 1 and "damaged" in result.stderr
    assert not list(home.glob("copy*"))


async def test_neither_a_bad_token_nor_a_narrow_code_page_matters(made, home, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "<your token here>")
    result = await yozure("backup", "~/夜連.db", charset="cp1252")
    assert result.exit_code == 0 and r"\u591c\u9023.db" in result.stdout
    assert sqlite_file.version_of(home / "夜連.db")
