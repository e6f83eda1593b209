"""The names under which a server knows its players."""

from typing import Any

from sqlalchemy import ColumnElement, Label, select

from data.schema import members


def name_of(guild_id: ColumnElement[int] | int, user_id: ColumnElement[int]) -> Label[Any]:
    """NULL for someone who has erased their data. Unlike a join, it cannot mislead a planner."""
    theirs = select(members.c.name).where(members.c.guild_id == guild_id)
    return theirs.where(members.c.user_id == user_id).correlate_except(members).label("name")
