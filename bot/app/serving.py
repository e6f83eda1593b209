"""The life of the bot's process, from reading the settings to the exit code."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, suppress
from importlib.metadata import PackageNotFoundError, version
from typing import TYPE_CHECKING, Any, TypeVar

import discord

from bot.app import connection, health, logs, machine, settings
from bot.app.application import check_before_upgrade
from bot.app.backups import copies_of, refuse_if_lost
from bot.app.client import Yozure, open_bot
from bot.discord.internals import cancel_listeners
from bot.discord.logins import OutOfLogins
from bot.discord.permissions import invite_link
from bot.i18n import sources
from bot.runtime.interpreter import shorten_stalls
from data.db import damage
from data.db.address import Address
from data.db.connection import DatabaseInUse, DatabaseUnreachable, StoreError, UnusableDatabase
from data.db.database import version_of
from engine.plugins import installed_games

if TYPE_CHECKING:
    from bot.app.metrics import Metrics

log = logging.getLogger(__name__)

T = TypeVar("T")

# The last two are from sysexits.h, which systemd knows by name.
STOPPED, CRASHED, TRY_LATER, NEEDS_FIXING = 0, 1, 75, 78
_POLL_SECONDS, _CANCEL_AGAIN_SECONDS = 0.1, 1


async def serve(told_to_stop: Callable[[], bool]) -> int:
    """Runs the bot until it is told to stop or cannot go on, and returns the exit code."""
    try:
        chosen, warnings = settings.load()
    except settings.BadSettings as error:
        logs.start(token="")
        return _give_up(NEEDS_FIXING, str(error))
    logs.start(chosen.token.get_secret_value())
    for warning in (*warnings, *installed_games().broken, *sources.problems()):
        log.warning("%s", warning)
    try:
        chosen.required_token()
        for fault in machine.faults(chosen):
            log.warning("%s", fault)
        async with AsyncExitStack() as stack:
            metrics = None
            if chosen.metrics:
                from bot.app.metrics import Metrics

                metrics = Metrics(may_stand_by=bool(chosen.database_url))
                await stack.enter_async_context(metrics.served(*chosen.metrics))
            await _run(chosen, told_to_stop, metrics)
            while not told_to_stop():
                await _run_again(chosen, told_to_stop, metrics)
    except (connection.Unreachable, DatabaseInUse) as error:
        return _give_up(TRY_LATER, str(error))
    except settings.BadSettings as error:
        return _give_up(NEEDS_FIXING, str(error))
    except damage.DamagedDatabase as error:
        advice = await asyncio.to_thread(copies_of(chosen).advice)
        return _give_up(NEEDS_FIXING, f"{chosen.location_variable}: {error} {advice}")
    except UnusableDatabase as error:
        code = TRY_LATER if isinstance(error, DatabaseUnreachable) else NEEDS_FIXING
        return _give_up(code, f"{chosen.location_variable}: {error}")
    except (StoreError, sqlite3.DatabaseError) as error:
        advice = "Check the disk's free space, and run `yozure doctor`."
        failure = f"{chosen.location_variable}: {chosen.location} failed: {error}"
        return _give_up(TRY_LATER, f"{failure}. {advice}")
    except Exception:
        log.exception("Yozure crashed")
        return CRASHED
    log.info("Stopped")
    return STOPPED


def _give_up(code: int, message: str) -> int:
    log.error("%s", message)
    return code


async def _run(
    chosen: settings.Settings, told_to_stop: Callable[[], bool], metrics: "Metrics | None"
) -> None:
    """Returns when told to stop, when another process has taken our shards, or to start again."""
    async with AsyncExitStack() as stack:
        # On PostgreSQL this is where a standby waits.
        bot = await _until(told_to_stop, _open(chosen, stack))
        if bot is None:
            return
        database = bot.services.database
        stack.push_async_callback(_end_listeners)
        await stack.enter_async_context(bot)
        await stack.enter_async_context(health.heartbeats(bot))
        if metrics:
            await stack.enter_async_context(metrics.watching(bot))
        log.info("Yozure %s, with the database %s", _version(), database.path)
        if chosen.shard_count:
            log.info("Serving shard(s) %s", database.shards)
        await _until(
            lambda: told_to_stop() or database.is_displaced or database.is_damaged,
            _stay_online(bot),
        )
        if database.is_displaced:
            log.warning("Another process has taken over, so this one lets go of its tables")
        else:
            log.info("Stopping")


async def _run_again(
    chosen: settings.Settings, told_to_stop: Callable[[], bool], metrics: "Metrics | None"
) -> None:
    """A process that was replaced is a standby, and outwaits the database as any standby does."""
    try:
        await _run(chosen, told_to_stop, metrics)
    except (DatabaseUnreachable, StoreError):
        if not isinstance(chosen.location, Address):
            raise
        from data.db.shard_locks import wait_for_server

        await _until(told_to_stop, wait_for_server(chosen.location))


async def _open(chosen: settings.Settings, stack: AsyncExitStack) -> Yozure:
    was_missing = not await version_of(chosen.location)
    await check_before_upgrade(chosen)
    if was_missing:
        refuse_if_lost(chosen)
    bot = await stack.enter_async_context(open_bot(chosen))
    if was_missing:
        log.warning(
            "Created a new, empty database: %s. That is right for a first start. Otherwise the "
            "earlier games are missing: check %s, and that its disk outlasts a restart.",
            bot.services.database.path,
            chosen.location_variable,
        )
    return bot


def _version() -> str:
    try:
        return version("yozure")
    except PackageNotFoundError:
        return "from source"


async def _until(is_over: Callable[[], bool], work: Coroutine[Any, Any, T]) -> T | None:
    """The work's result, or None if it was cut short."""
    task = asyncio.create_task(work)
    # Polling works on every system, whichever thread takes the signal.
    while not (task.done() or is_over()):
        await asyncio.wait([task], timeout=_POLL_SECONDS)
    # discord.py swallows a cancellation that comes while it dials the gateway again.
    while task.cancel():
        await asyncio.wait([task], timeout=_CANCEL_AGAIN_SECONDS)
    with suppress(asyncio.CancelledError):
        return await task
    return None


async def _end_listeners() -> None:
    """A closed client leaves its listeners running, and they would find the database closed."""
    await asyncio.gather(*cancel_listeners(), return_exceptions=True)


async def _stay_online(bot: Yozure) -> None:
    async def on_ready() -> None:
        log.info("Ready as %s in %d server(s)", bot.user, len(bot.guilds))

    async def on_guild_join(guild: discord.Guild) -> None:
        log.info("Server %d has added us", guild.id)

    bot.add_listener(on_ready)
    bot.add_listener(on_guild_join)
    application = await connection.log_in(bot, bot.settings)
    shorten_stalls()
    log.info("Invite link: %s", invite_link(application.id))
    for fault in (*connection.portal_faults(application), *connection.portal_notes(application)):
        log.warning("%s", fault)
    await connection.try_gateway(bot, bot.settings)
    with suppress(OutOfLogins), connection.explained(bot.settings, gateway=True):
        await bot.connect()
        raise ConnectionError("the connection was closed")
