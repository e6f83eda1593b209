"""Looking into either database from outside the bot."""

import asyncio
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from pathlib import Path

import asyncpg
import pytest

from data.db.address import Address
from data.schema import metadata
from data.tables import TableRow

on_both = pytest.mark.parametrize("location", ["sqlite", "postgres"], indirect=True)
on_postgres = pytest.mark.parametrize("location", ["postgres"], indirect=True)


def first_on_both(name, values):
    """PostgreSQL gets only the first case, which must ask of the store all that the others do."""
    first, *_ = values = list(values)
    cases = [("postgres", first), *(("sqlite", value) for value in values)]
    return pytest.mark.parametrize(("location", name), cases, indirect=["location"])


def sql(location, statement, *parameters):
    """Run and commit one statement, with a `?` for each parameter."""
    if isinstance(location, Address):
        numbers = count(1)
        statement = re.sub(r"(?<!')\?(?!')", lambda _: f"${next(numbers)}", statement)
        rows = with_session(location, lambda session: session.fetch(statement, *parameters))
        return [tuple(row) for row in rows]
    with closing(sqlite3.connect(location, timeout=30)) as connection, connection:
        return connection.execute(statement, parameters).fetchall()


def with_session(address, work):
    async def run():
        session = await asyncpg.connect(address.dsn)
        try:
            return await work(session)
        finally:
            await session.close()

    # The test's own event loop is probably running.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, run()).result()


def insert(location, **rows):
    """Many rows at once, as dictionaries, by table."""
    columns = {
        table: [metadata.tables[table].c[key].name for key in each[0]]
        for table, each in rows.items()
        if each
    }
    records = {table: [tuple(row.values()) for row in rows[table]] for table in columns}

    async def copy(session):
        async with session.transaction():
            for table, names in columns.items():
                await session.copy_records_to_table(table, records=records[table], columns=names)

    if isinstance(location, Address):
        with_session(location, copy)
        return
    with closing(sqlite3.connect(location, timeout=30)) as connection, connection:
        connection.execute("PRAGMA synchronous = OFF")
        for table, names in columns.items():
            marks = ", ".join("?" * len(names))
            statement = f"INSERT INTO {table} ({', '.join(names)}) VALUES ({marks})"
            connection.executemany(statement, records[table])


def released(path, dump="released.sql"):
    """A file as a release left it, with live and finished games."""
    script = (Path(__file__).parents[1] / "data" / dump).read_text(encoding="utf-8")
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    return path


def columns(location):
    """By table, as the database itself lists them."""
    listing = (
        """SELECT table_name, column_name FROM information_schema.columns
           WHERE table_schema = 'public' ORDER BY ordinal_position"""
        if isinstance(location, Address)
        else """SELECT t.name, c.name FROM sqlite_master t JOIN pragma_table_info(t.name) c
                WHERE t.type = 'table'"""
    )
    found = {}
    for table, column in sql(location, listing):
        found.setdefault(table, []).append(column)
    return found


def settings_for(location):
    return (
        {"database_url": location.dsn} if isinstance(location, Address) else {"database": location}
    )


def environment_for(location):
    return {f"YOZURE_{name.upper()}": str(value) for name, value in settings_for(location).items()}


TABLE_ROW = ", ".join(metadata.tables["tables"].c[key].name for key in TableRow._fields)
"""The columns of a `TableRow`, as the database spells them."""
