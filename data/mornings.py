"""The servers that want a morning post, and how far each has got."""

from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.dialects.postgresql import insert

from data.db.database import Store
from data.schema import morning_posts as posts
from data.schema import servers


class Morning(NamedTuple):
    scope_id: int
    channel_id: int
    day: str
    """The latest day whose post has been begun or passed over."""
    tried_at: float | None
    """When that post was first sent, until it is known to have arrived."""
    language: str
    time_zone: str


class MorningStore(Store):
    async def channel(self, scope_id: int) -> int | None:
        sql = select(posts.c.channel_id).where(posts.c.scope_id == scope_id)
        return await self._quick.one_as(int, sql)

    async def all(self) -> list[Morning]:
        """In this process's share."""
        rows = await self._reports.all(
            select(*posts.c["scope_id", "channel_id", "day", "tried_at"])
            .add_columns(func.coalesce(servers.c.language, posts.c.language))
            .add_columns(func.coalesce(servers.c.time_zone, "UTC"))
            .outerjoin(servers, servers.c.scope_id == posts.c.scope_id)
            .where(self._database.shards.having(posts.c.scope_id))
        )
        return [Morning(*row) for row in rows]

    async def start(self, scope_id: int, channel_id: int, language: str, day: str) -> None:
        """A server that only changes its channel keeps its place."""
        chosen = {"channel_id": channel_id, "language": language}
        adding = insert(posts).values(scope_id=scope_id, day=day, **chosen)
        await self._database.write(
            adding.on_conflict_do_update(index_elements=posts.primary_key, set_=chosen)
        )

    async def stop(self, scope_id: int, channel_id: int | None = None) -> None:
        """Given a channel, only if the post still goes there."""
        there = [] if channel_id is None else [posts.c.channel_id == channel_id]
        await self._database.write(posts.delete().where(posts.c.scope_id == scope_id, *there))

    async def note(self, scope_id: int, day: str, tried_at: float | None) -> None:
        await self._database.write(
            posts.update().where(posts.c.scope_id == scope_id).values(day=day, tried_at=tried_at)
        )
