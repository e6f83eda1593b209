"""Copying a SQLite database into an empty PostgreSQL one: whole and checked, or not at all."""

import hashlib
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import Boolean, Table, func, select

from data.db import postgres_schema, shard_locks, sqlite_file
from data.db.address import Address
from data.db.connection import DatabaseInUse, StoreError, UnusableDatabase
from data.db.postgres import STREAMED_AT_ONCE, PostgresConnection, explained
from data.db.sql import SQLITE, render
from data.schema import metadata, notes

Progress = Callable[[int, int], None]
"""Takes the work done, and all that there is."""


async def transfer(file: Path, address: Address, progress: Progress) -> int:
    """Returns the number of rows. The file is only read."""
    with _upgraded_copy(file) as source:
        async with _empty_target(address) as target:
            tables = metadata.sorted_tables
            rows = sum(
                _read(source, select(func.count()).select_from(t)).fetchone()[0] for t in tables
            )
            done = 0

            def advance(by: int) -> None:
                nonlocal done
                progress(done := done + by, 2 * rows)

            for table in tables:
                await _copy(source, target, table, advance)
            await _continue_numbering(source, target)
    return int(rows)


@contextmanager
def _upgraded_copy(file: Path) -> Iterator[sqlite3.Connection]:
    if not sqlite_file.version_of(file):
        raise UnusableDatabase(f"There is no Yozure database at {file}.")
    # Whatever a running bot did meanwhile would be lost.
    with sqlite_file.lock(file.resolve()), TemporaryDirectory(prefix="yozure-") as folder:
        copy = Path(folder, file.name)
        sqlite_file.copy(file, copy)
        sqlite_file.migrate(copy)
        with closing(sqlite_file.read_only(copy)) as connection:
            yield connection


@asynccontextmanager
async def _empty_target(address: Address) -> AsyncIterator[PostgresConnection]:
    """In one transaction. A database that a bot has only created counts as empty."""
    with closing(PostgresConnection(address, timeout=None)) as target:
        with explained(address):
            await target.connect()
            await postgres_schema.check_server(target)
        async with target.transaction():
            if not await shard_locks.is_alone(target):
                raise DatabaseInUse(f"A Yozure process is using {address}. Stop it first.")
            not_empty = UnusableDatabase(f"{address} is not empty. Name a new, empty database.")
            if not await postgres_schema.table_names(target) <= metadata.tables.keys():
                raise not_empty
            await postgres_schema.migrate(target, await postgres_schema.version_of(target))
            await target.run(notes.delete())
            for table in metadata.sorted_tables:
                if await target.one(select(table).limit(1)):
                    raise not_empty
            yield target
            await postgres_schema.note_version(target)
            await target.run(f"ANALYZE {', '.join(metadata.tables)}")


def _read(source: sqlite3.Connection, sql: Any) -> sqlite3.Cursor:
    return source.execute(*render(sql, (), SQLITE))


async def _copy(
    source: sqlite3.Connection,
    target: PostgresConnection,
    table: Table,
    advance: Callable[[int], None],
) -> None:
    sent = found = 0
    reading, names = _read(source, select(table)), [column.name for column in table.columns]
    is_flag = [isinstance(column.type, Boolean) for column in table.columns]
    while batch := reading.fetchmany(STREAMED_AT_ONCE):
        rows = [
            [bool(value) if flag else value for value, flag in zip(row, is_flag, strict=True)]
            for row in batch
        ]
        try:
            async with target.session() as session:
                await session.copy_records_to_table(table.name, records=rows, columns=names)
        except (TypeError, ValueError):
            raise StoreError(f"a row of `{table.name}` is damaged") from None
        sent += _checksum(rows)
        advance(len(rows))
    async for rows in target.batches(select(table)):
        found += _checksum(rows)
        advance(len(rows))
    if found != sent:
        raise StoreError(f"the copy of `{table.name}` differs from the file's")


def _checksum(rows: Iterable[Sequence[object]]) -> int:
    """The same in any order."""
    digests = (hashlib.blake2b(repr(list(row)).encode(), digest_size=16) for row in rows)
    return sum(int.from_bytes(digest.digest()) for digest in digests)


async def _continue_numbering(source: sqlite3.Connection, target: PostgresConnection) -> None:
    """The highest table number is often that of a row which has gone, and old buttons name it."""
    for name, last in source.execute("SELECT name, seq FROM sqlite_sequence WHERE seq > 0"):
        (column,) = metadata.tables[name].primary_key
        sql = "SELECT setval(pg_get_serial_sequence($1, $2), $3)"
        await target.one(sql, (name, column.name, last))
