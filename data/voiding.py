"""Results that a moderator has struck from the standings. They stay, so that it can be undone."""

from typing import NamedTuple

from sqlalchemy import func, select

from data.db.database import Store
from data.schema import caches, games, tables


class Posted(NamedTuple):
    """A game's public message."""

    channel_id: int
    message_id: int
    series: int


class VoidStore(Store):
    async def is_void(self, game_id: int) -> bool:
        sql = select(games.c.id).where(games.c.id == game_id, games.c.is_void)
        return await self._quick.one(sql) is not None

    async def message_of(self, game_id: int) -> Posted | None:
        """None if it had none, or ended before messages were remembered."""
        where = (func.coalesce(tables.c[key], games.c[key]) for key in ("channel_id", "message_id"))
        row = await self._quick.one(
            select(*where, games.c.series)
            .select_from(games.outerjoin(tables, tables.c.id == games.c.id))
            .where(games.c.id == game_id)
        )
        return Posted(*row) if row and row[1] else None

    async def void_games(self, scope_id: int, limit: int) -> list[tuple[int, str]]:
        """The number and game of the latest void tables."""
        rows = await self._reports.all(
            select(games.c.id, games.c.game)
            .where(games.c.scope_id == scope_id, games.c.is_void)
            .order_by(games.c.id.desc())
            .limit(limit)
        )
        return [(game_id, game) for game_id, game in rows]

    async def set_void(self, scope_id: int, game_id: int, is_void: bool) -> None:
        """The same transaction marks the caches for recomputing."""
        changing = (
            games.update()
            .where(games.c.id == game_id, games.c.scope_id == scope_id, games.c.is_void != is_void)
            .values(is_void=is_void)
        )
        async with self._database.transaction() as connection:
            for (game,) in await connection.all(changing.returning(games.c.game)):
                theirs = (caches.c.scope_id == scope_id) & (caches.c.game == game)
                await connection.run(caches.update().where(theirs).values(method=None))
