"""`yozure run`: the bot itself."""

import signal
import sys

import click

# Windows sends SIGBREAK for Ctrl-Break.
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGBREAK")


@click.command()
def run() -> None:
    """Start the bot.

    Settings come from the environment, or from a .env file in the current folder.
    Only DISCORD_TOKEN is required. Ctrl-C stops the bot, and games go on at the next start.
    """
    received: list[int] = []
    for name in _STOP_SIGNALS:
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: received.append(number))

    # These take a second or so, in which a signal must already be welcome.
    from bot.app.serving import serve
    from bot.runtime.interpreter import run_loop

    sys.exit(run_loop(serve(lambda: bool(received))))
