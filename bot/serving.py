"""The life of the bot's process, from reading the settings to the exit code."""

import asyncio
import gc
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version

from bot import connection, logs, settings
from bot.client import Yozure, open_bot
from bot.delivery.permissions import invite_link
from data.database import StoreError
from data.schema import DatabaseInUse, UnusableDatabase

log = logging.getLogger(__name__)

# The last two are from sysexits.h, which systemd knows by name.
STOPPED, CRASHED, TRY_LATER, NEEDS_FIXING = 0, 1, 75, 78
_GLANCE = 0.1
_EVENT_TASKS = ("discord.py: on_", "CommandTree-invoker")


async def serve(told_to_stop: Callable[[], bool]) -> int:
    """Runs the bot until it is told to stop or cannot go on, and returns the exit code."""
    try:
        chosen, warnings = settings.load()
    except settings.BadSettings as error:
        logs.start(token="")
        return _give_up(NEEDS_FIXING, str(error))
    logs.start(chosen.token.get_secret_value())
    for warning in warnings:
        log.warning("%s", warning)
    try:
        chosen.required_token()
        if not told_to_stop():
            await _run(chosen, told_to_stop)
    except (connection.Unreachable, DatabaseInUse) as error:
        return _give_up(TRY_LATER, str(error))
    except settings.BadSettings as error:
        return _give_up(NEEDS_FIXING, str(error))
    except UnusableDatabase as error:
        return _give_up(NEEDS_FIXING, f"YOZURE_DATABASE: {error}")
    except (StoreError, sqlite3.DatabaseError) as error:
        advice = "Check the disk's free space, and run `yozure doctor`."
        return _give_up(TRY_LATER, f"YOZURE_DATABASE: {chosen.database} failed: {error}. {advice}")
    except Exception:
        log.exception("Yozure crashed")
        return CRASHED
    log.info("Stopped")
    return STOPPED


def _give_up(code: int, message: str) -> int:
    log.error("%s", message)
    return code


async def _run(chosen: settings.Settings, told_to_stop: Callable[[], bool]) -> None:
    async with open_bot(chosen) as bot, _ending_listeners(), bot:
        log.info("Yozure %s, with the database %s", version("yozure"), bot.services.database.path)
        online = asyncio.create_task(_stay_online(bot))
        # Polling works on every system, whichever thread takes the signal.
        while not (online.done() or told_to_stop()):
            await asyncio.wait([online], timeout=_GLANCE)
        if online.cancel():
            log.info("Stopping")
        with suppress(asyncio.CancelledError):
            await online


@asynccontextmanager
async def _ending_listeners() -> AsyncIterator[None]:
    """A closed client leaves its listeners running, and they would find the database closed."""
    try:
        yield
    finally:
        tasks = [task for task in asyncio.all_tasks() if task.get_name().startswith(_EVENT_TASKS)]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def _shorten_collections() -> None:
    """A full collection stalls every press, and most of what it would visit is code."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)


async def _stay_online(bot: Yozure) -> None:
    async def on_ready() -> None:
        log.info("Ready as %s in %d server(s)", bot.user, len(bot.guilds))

    bot.add_listener(on_ready)
    application = await connection.log_in(bot, bot.settings)
    _shorten_collections()
    log.info("Invite link: %s", invite_link(application.id))
    for fault in connection.portal_faults(application):
        log.warning("%s", fault)
    await connection.try_gateway(bot, bot.settings)
    with connection.explained(bot.settings, gateway=True):
        await bot.connect()
        raise ConnectionError("the connection was closed")
