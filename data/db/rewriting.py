"""Rewriting a SQLite file after an erasure.

`secure_delete` overwrites a row where it is, but not the copies that were left in a page's free
gap when rows were moved between pages. Only VACUUM reaches those.
"""

from pathlib import Path

from sqlalchemy import exists, select

from data import schema
from data.db.database import Database

_DUE = "rewrite due"
_STILL_ERASING = select(
    select(schema.erasures).exists() | exists().where(schema.caches.c.state == "dropped")
)


async def ask(database: Database) -> None:
    """After an erasure. The log is emptied now, and the file is rewritten soon."""
    if isinstance(database.path, Path):
        await database.set_note(_DUE, "yes")
        await database.empty_log()


async def rewrite_if_due(database: Database) -> None:
    """Moves wait meanwhile."""
    if not (isinstance(database.path, Path) and await database.note(_DUE)):
        return
    try:
        # SQLite begins the transaction only at the DELETE.
        async with database.transaction() as connection:
            await connection.run("VACUUM")
            if not (await connection.one(_STILL_ERASING))[0]:
                await connection.run(schema.notes.delete().where(schema.notes.c.key == _DUE))
    finally:
        # The log has grown to the size of the whole file.
        await database.empty_log()
