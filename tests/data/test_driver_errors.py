"""Whatever the driver raises is a store failure, and our use of it gives it no cause."""

import asyncio
import gc

import pytest

from data.db.connection import StoreError
from data.db.database import Database
from data.tables import TableRow, TableStore

NOTE = "INSERT OR REPLACE INTO notes VALUES (?, ?)"


async def test_many_rows_are_written_in_order_with_their_transaction_or_not_at_all(tmp_path):
    async with Database.open(tmp_path / "db") as database:
        with pytest.raises(StoreError):
            async with database.transaction() as connection:
                await connection.run_many(NOTE, [("lost", "value"), ("bad", None)])
        with pytest.raises(ZeroDivisionError):
            async with database.transaction() as connection:
                await connection.run_many(NOTE, [("lost", "value")])
                raise ZeroDivisionError
        async with database.transaction() as connection:
            await connection.run_many(NOTE, [("a", "first"), ("b", "first")])
            await connection.run(NOTE, ("a", "second"))
            await connection.run_many(NOTE, [("c", "third")])
        notes = [await database.note(key) for key in ("lost", *"abc")]
        assert notes == [None, "second", "first", "third"]


@pytest.mark.parametrize("values", [("a", None), ("a",), ("a", object())])
async def test_any_error_of_the_driver_is_a_store_failure(tmp_path, values):
    async with Database.open(tmp_path / "db") as database:
        with pytest.raises(StoreError):
            await database.write(NOTE, values)
        await database.set_note("a", "still writes")
        assert await database.note("a") == "still writes"


async def test_a_failed_commit_that_nobody_waits_for_is_not_reported_as_a_bug(tmp_path):
    reported = []
    asyncio.get_running_loop().set_exception_handler(lambda _, context: reported.append(context))
    async with Database.open(tmp_path / "db") as database:
        row = TableRow(1, 1, 1, None, True, 1, 0, None, object(), None)
        async with database.transaction():
            saving = asyncio.create_task(TableStore(database).save(row, [], None))
            await asyncio.sleep(0)
            saving.cancel()
            await asyncio.wait([saving])
        await database.set_note("after", "the failed commit")
    del saving
    gc.collect()
    assert not reported
