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
    if sys.platform == "win32":
        from asyncio import run as run_loop
    else:
        from uvloop import run as run_loop

    from bot.app.serving import serve

    sys.exit(run_loop(serve(lambda: bool(received))))
