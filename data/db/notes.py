"""Small facts that a process leaves for the others, and for its next self."""

from sqlalchemy import select

from data.db.connection import Connection
from data.db.sql import Statement, upsert
from data.schema import notes


def query(key: str) -> Statement:
    return select(notes.c.value).where(notes.c.key == key)


async def read(connection: Connection, key: str) -> str | None:
    return await connection.one_as(str, query(key))


async def read_all(connection: Connection, prefix: str) -> dict[str, str]:
    rows = await connection.all(select(notes).where(notes.c.key.startswith(prefix)))
    return dict(map(tuple, rows))


async def write(connection: Connection, key: str, value: str) -> None:
    await connection.run(upsert(notes, key=key, value=value))
