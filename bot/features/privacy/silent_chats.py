"""Nothing tells the bot that a DM or a chat has given it up, so one that falls silent is erased."""

import logging

from bot.runtime.clock import DAY, Clock
from bot.tables.service import TableService
from data.db import rewriting
from data.db.database import Database
from data.erasure import ErasureStore

log = logging.getLogger(__name__)

SILENT_DAYS = 365


async def erase_silent(database: Database, table_service: TableService, clock: Clock) -> None:
    """A restored backup needs no list of them: they are just as silent there."""
    store = ErasureStore(database)
    silent = await store.silent_outside(since=clock.now() - SILENT_DAYS * DAY)
    for scope_id in silent:
        await table_service.close_unreachable(scope_id)
        await store.erase_server(scope_id)
    if silent:
        await rewriting.ask(database)
        log.info("%d DMs or chats have fallen silent, and are erased", len(silent))
