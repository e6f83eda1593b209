"""The `yozure` command, with one addition: SIGUSR1 writes the number of its tasks to a file."""

import asyncio
import signal
from pathlib import Path

from bot.cli import main


def count(*_):
    Path("tasks").write_text(str(len(asyncio.all_tasks())), encoding="utf-8")


if __name__ == "__main__":
    signal.signal(signal.SIGUSR1, count)
    main()
