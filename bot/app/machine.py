"""What is wrong with the host's machine, and would otherwise show only in mid-game."""

import multiprocessing
import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from bot.app.backups import copies_of
from bot.app.settings import Settings
from data.db import sqlite_file
from data.db.connection import UnusableDatabase

LEAST_FREE = 50 * 2**20


def faults(chosen: Settings) -> Iterator[str]:
    if isinstance(chosen.location, Path):
        yield from _of_disk(chosen.location)
        if chosen.backup_folder is not False:
            try:
                sqlite_file.check_writable(copies_of(chosen).folder / chosen.location.name)
            except (UnusableDatabase, OSError) as error:
                # Where the database's own folder is at fault, that is reported with it.
                if chosen.backup_folder or os.path.lexists(copies_of(chosen).folder):
                    yield f"YOZURE_BACKUP_FOLDER: {error}"
    try:
        multiprocessing.get_context("spawn").Lock()
    except (ImportError, OSError) as error:
        yield (
            f"Worker processes cannot start ({error}), so there are no pictures, hard CPUs, "
            "reviews or exports. On Linux they need a writable /dev/shm."
        )


def _of_disk(database: Path) -> Iterator[str]:
    # A path that cannot be reached is the database's own fault to report.
    with suppress(OSError):
        folder = next(each for each in database.resolve().parents if each.exists())
        if (free := shutil.disk_usage(folder).free) < LEAST_FREE:
            yield (
                f"The disk of {folder} has only {free >> 20} MiB free. "
                "Free some space: when it is full, every move is refused."
            )
