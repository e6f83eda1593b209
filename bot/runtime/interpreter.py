"""How Python itself is set up for a bot that has to answer quickly."""

import gc
import sys

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

__all__ = ["run_loop", "shorten_stalls"]


def shorten_stalls() -> None:
    """Call it once everything is loaded."""
    # SQLite's thread waits for the GIL at every row, which by default takes 5 ms on a busy bot.
    sys.setswitchinterval(0.0005)
    # A full collection stalls every press, and most of what it would visit is code.
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000)
