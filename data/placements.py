"""Where each table's messages are, so that a later process can edit them or clear them away."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct
from sqlalchemy import bindparam, select

from data.archive import as_json
from data.database import Database
from data.schema import tables
from data.sql import named


class Placement(Struct):
    message_id: int | None = None
    posted_at: float = 0.0
    is_moving: bool = False
    """Whether a message to replace this one may already have been posted."""
    ping_id: int | None = None
    pinged_turn: int | None = None
    pinged_seats: list[int] = []
    litter: list[int] = []
    """Our messages that are to be deleted."""


_THIS = tables.c.id == bindparam("table_id")
_LOAD = select(tables.c.placement, tables.c.shown).where(_THIS)
_SAVE = tables.update().where(_THIS).values(named(("message_id", "placement")))
_MARK_SHOWN = tables.update().where(_THIS).values(shown=bindparam("shown"))
_SHOWN_IN = select(tables.c.id).where(tables.c.message_id == bindparam("message"), tables.c.is_open)


class PlacementStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, table_id: int) -> tuple[Placement, int]:
        """A table's placement, and the last version known to have been delivered."""
        text, shown = await self._database.quick.one(_LOAD, {"table_id": table_id}) or (None, 0)
        try:
            return msgspec.json.decode(text or "{}", type=Placement), shown
        except msgspec.MsgspecError:
            return Placement(), 0

    async def save(self, table_id: int, placement: Placement) -> None:
        where = {"message_id": placement.message_id, "placement": as_json(placement)}
        await self._database.write(_SAVE, {"table_id": table_id, **where})

    async def mark_shown(self, versions: Mapping[int, int]) -> None:
        rows = [{"table_id": table_id, "shown": version} for table_id, version in versions.items()]
        async with self._database.transaction() as connection:
            await connection.run_many(_MARK_SHOWN, rows)

    async def table_shown_in(self, message_id: int) -> int | None:
        row = await self._database.quick.one(_SHOWN_IN, {"message": message_id})
        return int(row[0]) if row else None
