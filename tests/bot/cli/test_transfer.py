"""`yozure transfer`. test_released.py plays on from what it copies."""

import pytest

from data.db import transfer
from data.db.database import Database
from data.schema import metadata
from tests.support.databases import columns, on_postgres, released, sql
from tests.support.host import yozure
from tests.support.room import ANN, Room

pytestmark = on_postgres


@pytest.fixture
def file(home):
    return released(home / "夜連.sqlite3")


async def refusal(file, location):
    result = await yozure("transfer", file, location.dsn)
    assert result.exit_code and "not-a-real" not in result.output
    return result.stderr


async def test_every_row_is_copied_and_the_file_is_left_as_it_was(file, location):
    sql(file, "UPDATE sqlite_sequence SET seq = 99 WHERE name = 'tables'")
    before = file.read_bytes()
    result = await yozure("transfer", file, location.dsn)
    assert result.exit_code == 0 and "not-a-real" not in result.output
    assert file.read_bytes() == before
    for table, names in columns(file).items():
        if table in metadata.tables.keys() - {"notes"}:
            kept = [name for name in names if name in metadata.tables[table].c]
            everything = f"SELECT {', '.join(kept)} FROM {table}"
            assert set(sql(location, everything)) == set(sql(file, everything))
    room = Room(location)
    await room.open()
    await room.lobby("koira", ANN)
    await room.close()
    assert room.id == 100


@pytest.mark.parametrize("content", ["ours", "another program's"])
async def test_a_target_that_is_not_empty_is_refused(file, location, content):
    if content == "ours":
        await yozure("transfer", file, location.dsn)
    else:
        sql(location, "CREATE TABLE accounts (id int)")
    before = columns(location)
    assert "is not empty" in await refusal(file, location)
    assert columns(location) == before


async def test_a_target_on_which_the_bot_has_only_started_is_empty(file, location):
    async with Database.open(location):
        assert "Stop it first" in await refusal(file, location)
    assert (await yozure("transfer", file, location.dsn)).exit_code == 0


async def test_a_file_in_use_or_missing_is_refused(file, location, home):
    async with Database.open(file):
        assert "Stop it first" in await refusal(file, location)
    assert "no Yozure database" in await refusal(home / "typo", location)
    assert columns(location) == {} and not list(home.glob("typo*"))


async def test_an_interrupted_one_leaves_nothing_and_can_be_run_again(file, location):
    def cut(done, total):
        if done > total / 2:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        await transfer.transfer(file, location, cut)
    assert columns(location) == {}
    seen = []
    rows = await transfer.transfer(file, location, lambda *step: seen.append(step))
    assert seen == sorted(seen) and seen[-1] == (2 * rows, 2 * rows)


async def test_a_copy_that_differs_is_not_kept(file, location):
    async with Database.open(location) as database:
        await database.write(
            """CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql
                   AS $$ BEGIN new.place = 1; RETURN new; END $$;
               CREATE TRIGGER spoil BEFORE INSERT ON results
                   FOR EACH ROW EXECUTE FUNCTION spoil()"""
        )
    assert "`results` differs" in await refusal(file, location)
    assert sql(location, "SELECT * FROM games") == []


async def test_a_damaged_row_is_named_but_not_quoted(file, location):
    sql(file, "UPDATE tables SET state = x'ff00' WHERE id = 4")
    assert "a row of `tables` is damaged" in await refusal(file, location)
