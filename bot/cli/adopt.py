"""`yozure adopt`: moves the database to another Discord application."""

import asyncio
import logging

import click
import discord

from bot.app import connection, logs, settings
from bot.app.application import AnotherApplication, check, missing_servers
from bot.app.backups import erasure_lists
from bot.discord.permissions import invite_link
from bot.features.privacy.removed_servers import GRACE_DAYS
from data import application, migrations
from data.db import heartbeat
from data.db.connection import StoreError, UnusableDatabase
from data.db.database import Database, version_of


@click.command()
def adopt() -> None:
    """Give the database to the application of DISCORD_TOKEN.

    Only for a move to a new Discord application: a reset token needs nothing. Stop the bot first.
    """
    try:
        chosen = settings.load()[0]
        logs.start(chosen.token.get_secret_value(), logging.ERROR)
        asyncio.run(_adopt(chosen))
    except (settings.BadSettings, connection.Unreachable, UnusableDatabase, StoreError) as error:
        raise click.ClickException(str(error)) from None


async def _adopt(chosen: settings.Settings) -> None:
    if not await version_of(chosen.location):
        raise UnusableDatabase(f"There is no database at {chosen.location}.")
    if set((await heartbeat.read(chosen.location)).values()) != {heartbeat.Health.STOPPED}:
        raise UnusableDatabase(f"A Yozure process is using {chosen.location}. Stop it first.")
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        new = await connection.log_in(client, chosen)
        async with Database.open(chosen.location, chosen.share) as database:
            read, version = database.reports.all, migrations.latest()
            for (former,) in await read(application.OWNER):
                _hand_on_erasures(chosen, int(former), new.id)
            with connection.explained(chosen):
                missing = await missing_servers(client, read, version)
                try:
                    await check(client, read, version)
                except AnotherApplication:
                    await application.hand_over(database, new.id)
                else:
                    await application.set_owner(database, new.id)
        click.echo(f"{chosen.location} belongs to {client.user} (application {new.id}).")
    if missing:
        click.echo(
            f"Its bot is not in these servers: {', '.join(map(str, sorted(missing)))}. Invite it "
            "before you start it, or their tables close, and their data is erased after "
            f"{GRACE_DAYS} days: {invite_link(new.id)}"
        )


def _hand_on_erasures(chosen: settings.Settings, former: int, new: int) -> None:
    """The database may be a backup, and older than some of them."""
    lists = zip(erasure_lists(chosen, former), erasure_lists(chosen, new), strict=True)
    for theirs, ours in lists:
        try:
            if theirs != ours and theirs.exists():
                ours.touch(mode=0o600)
                with ours.open("ab") as file:
                    file.write(theirs.read_bytes())
        except OSError as error:
            raise UnusableDatabase(f"{theirs} cannot be copied: {error.strerror}.") from None
