"""Ties a table to its place in an event's round, so that no place is ever opened twice."""

import msgspec
from msgspec import Struct

from data.db.connection import Connection, StoreError
from data.event import Slot
from data.schema import event_tables


class _Setup(Struct):
    slot: Slot | None = None


class _Body(Struct):
    setup: _Setup


async def fill_slot(connection: Connection, table_id: int, body: str) -> None:
    """Part of the commit that opens a table, which fails if its slot has one already."""
    try:
        slot = msgspec.json.decode(body, type=_Body).setup.slot
    except msgspec.MsgspecError:
        return
    if slot and not await link(connection, slot.event_id, slot.round, slot.number, table_id):
        raise StoreError(f"event {slot.event_id} has opened this table already")


async def link(
    connection: Connection, event_id: int, round_: int, number: int, table_id: int
) -> bool:
    c = event_tables.c
    free = (c.event_id == event_id, c.round == round_, c.number == number, c.table_id.is_(None))
    return bool(await connection.run(event_tables.update().where(*free).values(table_id=table_id)))
