"""`yozure run`: the bot itself."""

import asyncio
import logging
import signal
from contextlib import suppress

import click
import discord

from bot.client import open_bot
from bot.settings import Settings


@click.command()
def run() -> None:
    """Start the bot."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s %(message)s")
    asyncio.run(_serve(Settings()))


async def _serve(settings: Settings) -> None:
    if settings.api_url:
        discord.http.Route.BASE = settings.api_url
    async with open_bot(settings) as bot, bot:
        serving = asyncio.create_task(bot.start(settings.token.get_secret_value()))
        loop = asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(serving.cancel))
        try:
            with suppress(asyncio.CancelledError):
                await serving
        finally:
            await bot.services.shut_down()
