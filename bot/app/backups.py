"""The daily care of a SQLite file: check it, copy it, and let old copies go."""

import asyncio
import logging
import sqlite3
import threading
from collections.abc import Callable
from datetime import UTC, date, datetime
from pathlib import Path

from bot.app.settings import Settings
from bot.runtime.clock import Clock
from data.db import damage, sqlite_file
from data.db.connection import UnusableDatabase
from data.db.copies import Copies, NoRoom, age_of

log = logging.getLogger(__name__)


def copies_of(settings: Settings) -> Copies:
    """With daily copies off, those that were made before are still found, and still expire."""
    return Copies(settings.database, settings.backup_folder or settings.database.parent / "backups")


def erasure_lists(settings: Settings, application_id: int | None) -> list[Path]:
    """Named for the application, which outlasts a change of database, and may share a folder.

    A backup folder may be on another disk, and so be all that is left.
    """
    folders = [settings.database.parent]
    if settings.backup_folder is not False and not settings.database_url:
        folders.append(copies_of(settings).folder)
    return [folder / f"erased-{application_id}.txt" for folder in folders]


def refuse_if_lost(settings: Settings) -> None:
    """For a database that is missing or empty. Copies of a new one would push out the old."""
    if not settings.database_url and (copy := copies_of(settings).newest_good()):
        raise UnusableDatabase(
            f"{settings.database} is missing or empty, but has a copy that was made "
            f"{age_of(copy)}. To start afresh, move its copies out of {copy.parent}. "
            f'To go on from it, run: yozure restore "{copy}"'
        )


class Backups:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._copies, self._clock = copies_of(settings), clock
        # After a move to PostgreSQL, the file's copies have yet to expire.
        self._is_live = not settings.database_url
        self._is_on = self._is_live and settings.backup_folder is not False
        self._checked_on: date | None = None

    async def keep_up(self) -> None:
        """Do what has yet to be done today."""
        day, stop = datetime.fromtimestamp(self._clock.now(), UTC).date(), threading.Event()
        work = asyncio.ensure_future(asyncio.to_thread(self._check_and_copy, day, stop.is_set))
        try:
            await asyncio.shield(work)
        finally:
            # The file is not to be given up while a thread still has it open.
            stop.set()
            await asyncio.wait([work])

    def _check_and_copy(self, day: date, is_abandoned: Callable[[], bool]) -> None:
        copies, target = self._copies, self._copies.of_day(day)
        try:
            if self._is_live and self._checked_on != day:
                sqlite_file.check_intact(copies.database, is_abandoned)
                self._checked_on = day
            if damage.is_noted(copies.database):
                return
            try:
                if self._is_on and not target.exists():
                    copies.make(day, is_abandoned)
                    log.info("Backed up to %s", target)
            except (OSError, sqlite3.Error, NoRoom) as error:
                if not is_abandoned():
                    log.warning(
                        "The backup to %s failed, and will be tried again: %s", target, error
                    )
            copies.expire(day, keep_last=self._is_on)
        except damage.DamagedDatabase:
            damage.note(copies.database)
        except (OSError, UnusableDatabase) as error:
            if not is_abandoned():
                log.warning("The daily check and backup failed, and will be tried again: %s", error)
