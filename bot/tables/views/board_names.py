"""What people are called on a server's boards."""

import asyncio
from collections.abc import Collection

from bot.ui.names import distinct_in_crowd
from data.members import MemberStore


async def board_names(store: MemberStore, scope_id: int, shown: Collection[int]) -> dict[int, str]:
    """By user: plain names, told apart across the server, so that every page and board agrees."""
    return (
        await asyncio.to_thread(distinct_in_crowd, await store.names(scope_id), shown)
        if shown
        else {}
    )
