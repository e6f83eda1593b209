"""The names under which a server knows its players."""

from typing import Any

import msgspec
from sqlalchemy import ColumnElement, Label, bindparam, select

from data.db.database import Store
from data.db.sql import JsonObject
from data.schema import members


def name_of(scope_id: ColumnElement[int] | int, user_id: ColumnElement[int]) -> Label[Any]:
    """NULL for someone who has erased their data. Unlike a join, it cannot mislead a planner."""
    theirs = select(members.c.name).where(members.c.scope_id == scope_id)
    return theirs.where(members.c.user_id == user_id).correlate_except(members).label("name")


_THEIRS = (members.c.scope_id == bindparam("guild")) & (members.c.user_id == bindparam("user"))
_NAME = select(members.c.name).where(_THEIRS)
_NAMES = select(JsonObject(members.c.user_id, members.c.name)).where(
    members.c.scope_id == bindparam("guild")
)
_RENAME = members.update().where(_THEIRS).values(name=bindparam("new"))


class MemberStore(Store):
    async def names(self, scope_id: int) -> dict[int, str]:
        (names,) = await self._reports.one(_NAMES, {"guild": scope_id})
        return msgspec.json.decode(names, type=dict[int, str])

    async def rename(self, scope_id: int, user_id: int, name: str) -> None:
        """Does nothing for someone who has no results there."""
        whose = {"guild": scope_id, "user": user_id}
        stored = await self._quick.one(_NAME, whose)
        if stored and stored[0] != name:
            await self._database.write(_RENAME, {**whose, "new": name})
