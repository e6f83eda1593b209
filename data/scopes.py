"""A scope is where a table is: a server that has the bot, a person, or a chat.

A server's scope is its Discord id, and the others are negative. A person's holds what they play in
the bot's DM. A chat is any other DM, or a channel in a server that has not added the bot.

Standings and names are kept by `scope_id`, so each scope has its own. Erasing a scope deletes every
row that has its `scope_id`.
"""

from sqlalchemy import ColumnElement, case

OUTSIDE = -1
"""Holds the daily deals that everyone outside servers shares."""

_ID_STAMP = 2**22
_CHATS = 2**62
"""Discord's ids stay below it until 2049."""


def of_person(user_id: int) -> int:
    return -user_id


def of_chat(channel_id: int) -> int:
    return -_CHATS - channel_id


def is_person(scope_id: int) -> bool:
    return -_CHATS < scope_id < OUTSIDE


def is_chat(scope_id: int) -> bool:
    return scope_id < -_CHATS


def channel_of(scope_id: int) -> int | None:
    return -_CHATS - scope_id if is_chat(scope_id) else None


def server_of(scope_id: int) -> int | None:
    """The server whose outage stops its clocks, and whose removing the bot erases it."""
    return scope_id if scope_id > 0 else None


def dealer_of(scope_id: int) -> int:
    """The scope whose daily deals it plays."""
    return server_of(scope_id) or OUTSIDE


def dealer_in_sql(scope_id: ColumnElement[int]) -> ColumnElement[int]:
    return case((scope_id > 0, scope_id), else_=OUTSIDE)


def shard_of(scope_id: int, total: int) -> int:
    """The shard whose process owns it, and whose connection its clocks follow."""
    return (server_of(scope_id) or 0) // _ID_STAMP % total


def shard_in_sql(scope_id: ColumnElement[int], total: int) -> ColumnElement[int]:
    return case((scope_id > 0, scope_id // _ID_STAMP % total), else_=0)
