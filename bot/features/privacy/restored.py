"""A restored backup brings back whoever was erased since. They are erased again, at the start."""

import asyncio
import logging

from bot.features.privacy.erasure import Eraser
from data.db import rewriting
from data.db.database import Database
from data.erased import ErasedList, match
from data.erasure import ErasureStore

log = logging.getLogger(__name__)


async def erase_again(database: Database, erased: ErasedList, eraser: Eraser) -> None:
    """Before any table is loaded, and before anyone can start afresh under an erased id.

    The erasures of people are only stored here. `Eraser.catch_up` carries them out.
    """
    if not (missed := await erased.missed()):
        return
    store = ErasureStore(database)
    servers = await asyncio.to_thread(match, missed, "server", await store.ids("scope_id"))
    # Another process's server is left to it.
    done = {key: each for key, each in servers.items() if not each or database.shards.has(each)}
    scope_ids = set(filter(None, done.values()))
    for scope_id in scope_ids:
        await store.erase_server(scope_id, open_tables_too=True)
        await rewriting.ask(database)

    people = await asyncio.to_thread(match, missed, "person", await store.ids("user_id"))
    user_ids = set(filter(None, people.values()))
    for user_id in user_ids:
        await eraser.request(user_id)
    await erased.note([*done, *people])
    log.info(
        "The database is older than some erasures: %d people and %d servers are erased again",
        len(user_ids),
        len(scope_ids),
    )
