"""Where each table's messages are, so that a later process can edit them or clear them away."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct

from data.archive import as_json
from data.database import Database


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


class PlacementStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, table_id: int) -> tuple[Placement, int]:
        """A table's placement, and the last version known to have been delivered."""
        sql = "SELECT placement, shown FROM tables WHERE id = ?"
        text, shown = await self._database.quick.one(sql, (table_id,))
        try:
            return msgspec.json.decode(text or "{}", type=Placement), shown
        except msgspec.MsgspecError:
            return Placement(), 0

    async def save(self, table_id: int, placement: Placement) -> None:
        await self._database.write(
            "UPDATE tables SET message_id = ?, placement = ? WHERE id = ?",
            (placement.message_id, as_json(placement), table_id),
        )

    async def mark_shown(self, versions: Mapping[int, int]) -> None:
        async with self._database.transaction() as connection:
            await connection.executemany(
                "UPDATE tables SET shown = ? WHERE id = ?",
                [(version, table_id) for table_id, version in versions.items()],
            )

    async def table_shown_in(self, message_id: int) -> int | None:
        sql = "SELECT id FROM tables WHERE message_id = ? AND is_open"
        row = await self._database.quick.one(sql, (message_id,))
        return int(row[0]) if row else None
