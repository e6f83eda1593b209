"""Remembering that a SQLite file is damaged, so that nothing more is written to it.

A mark beside the file tells the other processes, and the next start.
"""

import sqlite3
from contextlib import suppress
from pathlib import Path

from data.db.connection import UnusableDatabase

ENDING = ".damaged"

# The disk that spoilt the file may refuse the mark.
_noted: set[Path] = set()


class DamagedDatabase(UnusableDatabase):
    """A backup is the cure. Whoever knows where the backups are adds what to do."""

    def __init__(self, path: Path, fault: str = "is damaged") -> None:
        super().__init__(f"{path} {fault}.")


def is_reported_by(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def note(path: Path) -> None:
    """Like the functions below, it takes a resolved path."""
    _noted.add(path)
    with suppress(OSError):
        Path(f"{path}{ENDING}").touch()


def is_noted(path: Path) -> bool:
    return path in _noted or Path(f"{path}{ENDING}").exists()


def clear(path: Path) -> None:
    _noted.discard(path)
    Path(f"{path}{ENDING}").unlink(missing_ok=True)
