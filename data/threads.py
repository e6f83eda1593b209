"""The threads in which tables and events are held. Discord does not list one that is archived."""

from typing import NamedTuple

from sqlalchemy import select, union

from data.db.database import Store
from data.db.sql import upsert
from data.schema import events, tables, threads


class Thread(NamedTuple):
    """Neither of these ever changes."""

    parent_id: int
    is_private: bool


class ThreadStore(Store):
    async def find(self, scope_id: int, thread_id: int) -> Thread | None:
        this = (threads.c.scope_id == scope_id, threads.c.thread_id == thread_id)
        row = await self._quick.one(select(*threads.c[Thread._fields]).where(*this))
        return Thread(row[0], bool(row[1])) if row else None

    async def save(self, scope_id: int, thread_id: int, thread: Thread) -> None:
        if await self.find(scope_id, thread_id) is None:
            row = upsert(threads, scope_id=scope_id, thread_id=thread_id, **thread._asdict())
            await self._database.write(row)

    async def save_if_used(self, scope_id: int, thread_id: int, thread: Thread) -> None:
        uses = (
            select(each.c.id).where(each.c.scope_id == scope_id, each.c.channel_id == thread_id)
            for each in (tables, events)
        )
        if await self._quick.all(union(*uses)):
            await self.save(scope_id, thread_id, thread)

    async def under(self, scope_id: int, channel_id: int) -> set[int]:
        there = (threads.c.scope_id == scope_id, threads.c.parent_id == channel_id)
        return set(await self._quick.all_as(int, select(threads.c.thread_id).where(*there)))
