"""`yozure demo`: play in a browser, with no token and no Discord."""

import asyncio
import logging
import signal
import webbrowser
from contextlib import suppress
from importlib.util import find_spec

import click

from bot.i18n.sources import LANGUAGES
from engine.registry import GAMES


@click.command()
@click.argument("game", type=click.Choice(list(GAMES)), default=next(iter(GAMES)))
@click.option("--language", type=click.Choice(LANGUAGES), default="en", show_default=True)
def demo(game: str, language: str) -> None:
    """Play against CPUs in a browser, without Discord."""
    if not find_spec("simcord"):
        raise click.ClickException(
            'The demo needs its extra. In a clone, run: pip install ".[demo]"'
        )
    logging.getLogger("discord").setLevel(logging.ERROR)
    # A shell's background job starts with SIGINT ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(game, language))


async def _serve(game: str, language: str) -> None:
    from bot.cli.demo_server import open_demo

    async with open_demo(game, language) as preview:
        click.echo(f"The demo is at {preview.url}")
        click.echo("Press Start there, or type /help. Ctrl-C ends it, and nothing is kept.")
        await asyncio.to_thread(webbrowser.open, preview.url)
        await preview.wait_closed()
