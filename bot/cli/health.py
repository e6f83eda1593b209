"""`yozure health`: an exit code for Docker, cron or a monitor."""

import asyncio
import sys

import click

from bot.app import settings
from data.db import heartbeat
from data.db.connection import UnusableDatabase
from data.db.heartbeat import Health


@click.command()
def health() -> None:
    """Exit 0 only while the bot is running and connected.

    Give it the bot's settings. It asks nothing of Discord, and needs no token.
    """
    try:
        is_well, text = asyncio.run(examine(settings.load()[0]))
    except (settings.BadSettings, UnusableDatabase) as error:
        raise click.ClickException(str(error)) from None
    click.echo(text)
    sys.exit(0 if is_well else 1)


async def examine(chosen: settings.Settings) -> tuple[bool, str]:
    states = await heartbeat.read(chosen.location, chosen.shards)
    if list(states) == [0] and not (chosen.database_url and chosen.shards):
        lines = [f"Yozure is {states[0]} (database {chosen.location})."]
    else:
        shards = {state: [str(id) for id in states if states[id] is state] for state in Health}
        lines = [f"Shard(s) {', '.join(ids)}: {state}." for state, ids in shards.items() if ids]
    return set(states.values()) == {Health.CONNECTED}, "\n".join(lines)
