"""A scope is where a table is: so far, always a server.

A server's scope is its Discord id. Those are positive, so the negative numbers are for scopes
outside our servers, such as a person's or a chat's.

Standings, daily deals and names are kept by `scope_id`, so each scope has its own. Erasing a scope
deletes every row that has its `scope_id`.
"""

from sqlalchemy import ColumnElement, case

_ID_STAMP = 2**22


def server_of(scope_id: int) -> int | None:
    """The server whose outage stops its clocks, and whose removing the bot erases it."""
    return scope_id if scope_id > 0 else None


def may_see(scope_id: int, from_scope_id: int) -> bool:
    """Whether a press or a command from one scope may reach a table of another."""
    return scope_id == from_scope_id


def shard_of(scope_id: int, total: int) -> int:
    """The shard whose process owns it, and whose connection its clocks follow."""
    return (server_of(scope_id) or 0) // _ID_STAMP % total


def shard_in_sql(scope_id: ColumnElement[int], total: int) -> ColumnElement[int]:
    return case((scope_id > 0, scope_id // _ID_STAMP % total), else_=0)
