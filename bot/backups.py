"""Daily copies of a SQLite database, of which the newest week is kept."""

import asyncio
import glob
import logging
import sqlite3
from datetime import UTC, datetime
from pathlib import Path

from bot.clock import Clock
from bot.settings import Settings
from data import sqlite_file
from data.connection import UnusableDatabase
from data.copies import Copies, age_of

log = logging.getLogger(__name__)

KEPT = 7


def copies_of(settings: Settings) -> Copies:
    """With daily copies off, those that were made before are still found, and still expire."""
    return Copies(settings.database, settings.backup_folder or settings.database.parent / "backups")


def refuse_if_lost(settings: Settings) -> None:
    """For a database that is missing or empty. Copies of a new one would push out the old."""
    if not settings.database_url and (copy := copies_of(settings).newest_good()):
        raise UnusableDatabase(
            f"{settings.database} is missing or empty, but has a copy that was made "
            f"{age_of(copy)}. To start afresh, move its copies out of {copy.parent}. "
            f'To go on from it, run: yozure restore "{copy}"'
        )


class Backups:
    """Any other file in the folder is the host's own."""

    def __init__(self, database: Path, folder: Path, clock: Clock) -> None:
        self._database, self._folder, self._clock = database, folder, clock
        self._pattern = f"{glob.escape(database.stem)}-daily-????-??-??.sqlite3"

    async def keep_up(self) -> None:
        """Make today's copy, unless there is one."""
        day = datetime.fromtimestamp(self._clock.now(), UTC).date()
        target = self._folder / f"{self._database.stem}-daily-{day}.sqlite3"
        try:
            await asyncio.to_thread(self._make, target)
        except (OSError, sqlite3.Error, UnusableDatabase) as error:
            log.warning("The backup to %s failed, and will be tried again: %s", target, error)

    def _make(self, target: Path) -> None:
        if target.exists():
            return
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for unfinished in self._folder.glob(f"{self._pattern}.*.partial*"):
            unfinished.unlink()
        sqlite_file.copy(self._database, target)
        log.info("Backed up to %s", target)
        # Today's stays, even if a wrong clock has given the others later dates.
        others = sorted(set(self._folder.glob(self._pattern)) - {target})
        for old in others[: 1 - KEPT]:
            old.unlink()
