"""What people are called on a server's boards."""

import asyncio

from bot.ui.names import distinct
from data.members import MemberStore


async def board_names(store: MemberStore, scope_id: int) -> dict[int, str]:
    """By user: plain names, told apart across the server, so that every page and board agrees."""
    return await asyncio.to_thread(distinct, await store.names(scope_id))
