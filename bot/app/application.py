"""Keeping another application's token away from the database.

Its bot is in other servers, so it would take ours for gone, close their tables and erase them.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from bot.app import connection
from bot.app.settings import BadSettings, Settings
from data import application, migrations
from data.db.connection import StoreError
from data.db.database import Database, Location, stream, version_of
from data.db.sql import Statement

Read = Callable[[Statement], Awaitable[Sequence[Any]]]


class AnotherApplication(BadSettings):
    pass


async def claim(client: discord.Client, database: Database) -> None:
    """Before the bot changes anything. The first application to pass is stored as the owner."""
    assert client.application_id
    if not await check(client, database.reports.all, migrations.latest()):
        await application.set_owner(database, client.application_id)


async def check_before_upgrade(settings: Settings) -> None:
    """Opening the database upgrades it, and that comes before the bot's own login."""
    if 0 < await version_of(settings.location) < migrations.latest():
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            await connection.log_in(client, settings)
            # Opening it will say what is wrong with a database that cannot be read.
            with suppress(StoreError):
                await check_unopened(client, settings)


async def check_unopened(client: discord.Client, settings: Settings) -> None:
    if version := await version_of(settings.location):
        with connection.explained(settings):
            async with asyncio.timeout(connection.STEP_TIMEOUT):
                await check(client, partial(_read, settings.location), version)


async def _read(location: Location, sql: Statement) -> Sequence[Any]:
    return await asyncio.to_thread(list, stream(location, sql))


async def check(client: discord.Client, read: Read, version: int) -> bool:
    """Raises unless the database may be this application's. Returns whether it has an owner."""
    if stored := await read(application.OWNER):
        if int(stored[0][0]) != client.application_id:
            raise _refusal(client, f"the database belongs to application {stored[0][0]}")
        return True
    if author := await _author_of_messages(client, read, version):
        if author != client.user:
            raise _refusal(client, f"the database's messages were posted by {author}")
    elif missing := await missing_servers(client, read, version):
        raise _refusal(client, f"its bot is not in {len(missing)} of the database's servers")
    return False


async def _author_of_messages(
    client: discord.Client, read: Read, version: int
) -> discord.abc.User | None:
    for sql in application.newest_messages(version):
        for channel_id, message_id in await read(sql):
            with suppress(discord.Forbidden, discord.NotFound):
                channel = client.get_partial_messageable(channel_id)
                return (await channel.fetch_message(message_id)).author
    return None


async def missing_servers(client: discord.Client, read: Read, version: int) -> set[int]:
    """Those that a start with this token would take for gone."""
    if missing := {scope_id for (scope_id,) in await read(application.servers_with_bot(version))}:
        missing -= {guild.id async for guild in client.fetch_guilds(limit=None, with_counts=False)}
    return missing


def _refusal(client: discord.Client, reason: str) -> AnotherApplication:
    return AnotherApplication(
        f"DISCORD_TOKEN is that of {client.user} (application {client.application_id}), but "
        f"{reason}. Nothing was changed. Use the token that the database was made with, or give "
        "this bot another database. If this bot is really to have these games, run `yozure adopt`."
    )
