"""Which Discord application a database belongs to, and the traces that one has left in it."""

from sqlalchemy import select, union

from data.db import notes
from data.db.database import Database
from data.db.sql import Statement
from data.schema import events, games, servers, tables

_NOTE = "application"
_EVENTS_SINCE = 6
_NEWEST = 10

OWNER = notes.query(_NOTE)


def newest_messages(version: int) -> list[Statement]:
    """Of tables and of events, as channel and message, in a database of this schema version."""
    return [
        select(each.c.channel_id, each.c.message_id)
        .where(each.c.message_id.is_not(None), each.c.scope_id > 0)
        .order_by(each.c.message_id.desc())
        .limit(_NEWEST)
        for each in (tables, events)
        if each is tables or version >= _EVENTS_SINCE
    ]


def servers_with_bot(version: int) -> Statement:
    """Those that have data here, and had not removed the bot when it last ran."""
    removed = select(servers.c.scope_id).where(servers.c.removed_at.is_not(None))
    sources = (tables, games, servers, *([events] if version >= _EVENTS_SINCE else []))
    ids = [source.c.scope_id for source in sources]
    return union(*(select(each).where(each > 0, each.not_in(removed)) for each in ids))


async def set_owner(database: Database, application_id: int) -> None:
    await database.set_note(_NOTE, str(application_id))


async def hand_over(database: Database, application_id: int) -> None:
    """No application can edit another's messages, so whatever is open gets a new one."""
    async with database.transaction() as connection:
        for each in (tables, events):
            await connection.run(each.update().values(message_id=None, refs=None))
            await connection.run(each.update().where(each.c.is_open).values(shown=0))
        await notes.write(connection, _NOTE, str(application_id))
