"""Who has asked to be called when a table opens in a server."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, select

from data.db.database import Store
from data.db.sql import upsert
from data.schema import calls


class CallRequest(NamedTuple):
    user_id: int
    games: list[str]
    """Empty for any game."""
    lapses_at: float
    called_at: float | None
    table_id: int | None
    """To which they were last called."""


def _request(user_id: int, games: str, *rest: Any) -> CallRequest:
    return CallRequest(user_id, games.split(), *rest)


def _of(scope_id: int, user_ids: Collection[int]) -> ColumnElement[bool]:
    return (calls.c.scope_id == scope_id) & calls.c.user_id.in_(list(user_ids))


_REQUESTS = select(*calls.c[CallRequest._fields])


class CallStore(Store):
    async def find(self, scope_id: int, user_id: int, now: float) -> CallRequest | None:
        sql = _REQUESTS.where(_of(scope_id, [user_id]), calls.c.lapses_at > now)
        return await self._quick.one_as(_request, sql)

    async def standing(self, scope_id: int, now: float) -> list[CallRequest]:
        sql = _REQUESTS.where(calls.c.scope_id == scope_id, calls.c.lapses_at > now)
        return await self._quick.all_as(_request, sql)

    async def save(
        self, scope_id: int, user_id: int, games: Collection[str], lapses_at: float
    ) -> None:
        names = " ".join(games)
        await self._database.write(
            upsert(calls, scope_id=scope_id, user_id=user_id, games=names, lapses_at=lapses_at)
        )

    async def note_called(
        self, scope_id: int, user_ids: Collection[int], table_id: int, now: float
    ) -> None:
        await self._database.write(
            calls.update().where(_of(scope_id, user_ids)).values(called_at=now, table_id=table_id)
        )

    async def delete(self, scope_id: int, user_id: int) -> None:
        await self._database.write(calls.delete().where(_of(scope_id, [user_id])))

    async def delete_lapsed(self, now: float) -> None:
        ours = self._database.shards.having(calls.c.scope_id)
        await self._database.write(calls.delete().where(ours, calls.c.lapses_at <= now))
