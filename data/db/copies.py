"""The copies that Yozure makes of a SQLite file: finding, making and expiring them."""

import glob
import re
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from data.db import sqlite_file
from data.db.connection import UnusableDatabase

KEPT = 7
LONGEST = timedelta(days=30)
"""For a bot that does not run every day. docs/privacy.md promises it."""
SPARE_BYTES = 100 * 2**20

_UNFINISHED = r"\.\w+\.partial(-wal|-shm|-journal)?"


class NoRoom(Exception):
    pass


class Copies:
    """Any other file in their folders is the host's own. Every method blocks."""

    def __init__(self, database: Path, folder: Path) -> None:
        self.database, self.folder = database.resolve(), folder
        self._stem = database.stem

    def of_day(self, day: date) -> Path:
        return self.folder / f"{self._stem}-daily-{day}.sqlite3"

    def newest_good(self) -> Path | None:
        """It reads every page of the one that it names."""
        made = {path: (path.stem[-10:], _made_at(path)) for path in self._dailies()}
        for path in self._beside(r"schema-\d+\.bak"):
            made[path] = (str(_day_of(_made_at(path))), _made_at(path))
        return next(filter(_is_good, sorted(made, key=made.__getitem__, reverse=True)), None)

    def advice(self) -> str:
        """For the host of a file that cannot be used."""
        if not (copy := self.newest_good()):
            return (
                f"There is no good copy in {self.folder}. Give a backup of your own to "
                "`yozure restore FILE`, or move the file away to start afresh."
            )
        return f'The newest good copy was made {age_of(copy)}. Run: yozure restore "{copy}"'

    def make(self, day: date, is_abandoned: Callable[[], bool]) -> None:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for unfinished in self._dailies(_UNFINISHED):
            unfinished.unlink()
        for old in self.in_the_way():
            old.unlink()
        sqlite_file.copy(self.database, self.of_day(day), is_abandoned)

    def in_the_way(self) -> list[Path]:
        """The oldest copies, if the disk needs their room for another. Never the newest.

        What stays free is enough to play on, and to upgrade or restore.
        """
        size = sum(each.stat().st_size for each in sqlite_file.parts(self.database))
        disk = next(each for each in (self.folder, *self.folder.parents) if each.exists())
        lacking = 2 * size + SPARE_BYTES - shutil.disk_usage(disk).free
        old, going = self._dailies()[:-1], []
        while lacking > 0:
            if not old:
                raise NoRoom(f"its disk needs {(lacking >> 20) + 1} MiB more free space")
            going.append(old.pop(0))
            lacking -= going[-1].stat().st_size
        return going

    def expire(self, today: date, keep_last: bool) -> None:
        """Only for a database that has been found intact."""
        # Today's counts as the newest, even if a wrong clock has given others later dates.
        dailies = sorted(self._dailies(), key=lambda path: path == self.of_day(today))[::-1]
        for number, path in enumerate(dailies):
            is_old = path.name <= self.of_day(today - LONGEST).name
            if number >= KEPT or (is_old and (number or not keep_last)):
                path.unlink()
        # The machine's own clock dated these.
        week_ago = time.time() - timedelta(days=KEPT).total_seconds()
        set_aside = r"(schema-\d+|replaced-[\d-]+)\.bak"
        for path in self._beside(set_aside):
            if _made_at(path) <= week_ago:
                for part in sqlite_file.parts(path):
                    part.unlink()
        for path in self._beside(f"{set_aside}({_UNFINISHED})+|restored({_UNFINISHED})?"):
            path.unlink()

    def _dailies(self, ending: str = "") -> list[Path]:
        return _named(self.folder, f"{self._stem}-daily-", rf"\d{{4}}-\d\d-\d\d\.sqlite3{ending}")

    def _beside(self, ending: str) -> list[Path]:
        return _named(self.database.parent, f"{self.database.name}.", ending)


def age_of(copy: Path) -> str:
    minutes = max(0, int(time.time() - _made_at(copy)) // 60)
    if minutes < 120:
        return f"{minutes} min ago"
    return f"{minutes // 60} hours ago" if minutes < 48 * 60 else f"{minutes // 1440} days ago"


def _named(folder: Path, start: str, ending: str) -> list[Path]:
    with suppress(OSError):
        found = folder.glob(f"{glob.escape(start)}*")
        return sorted(
            p for p in found if re.fullmatch(ending, p.name[len(start) :]) and p.is_file()
        )
    return []


def _made_at(path: Path) -> float:
    return path.stat().st_mtime


def _day_of(moment: float) -> date:
    return datetime.fromtimestamp(moment, UTC).date()


def _is_good(copy: Path) -> bool:
    try:
        sqlite_file.check_intact(copy)
        return bool(sqlite_file.version_of(copy))
    except UnusableDatabase:
        return False
