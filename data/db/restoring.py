"""Putting a backup in the place of a SQLite file."""

import os
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from data.db import damage, sqlite_file
from data.db.connection import DatabaseInUse, UnusableDatabase


def restore(backup: Path, database: Path) -> Path | None:
    """Returns where the file that it replaced now is. The other files beside it stay."""
    database = database.resolve()
    if not sqlite_file.version_of(backup):
        raise UnusableDatabase(f"There is no database at {backup}. Name a backup.")
    if database.exists() and backup.samefile(database):
        raise UnusableDatabase(f"{backup} is the live database. Name a backup.")
    _check_replaceable(database)
    database.parent.mkdir(parents=True, exist_ok=True)
    staged = Path(f"{database}.restored")
    with sqlite_file.lock(database):
        try:
            sqlite_file.copy(backup, staged)
            _hand_over(database, staged, Path(f"{database}.lock"))
            replaced = _set_aside(database)
            staged.replace(database)
        finally:
            staged.unlink(missing_ok=True)
        damage.clear(database)
    return replaced


def _check_replaceable(database: Path) -> None:
    try:
        sqlite_file.version_of(database)
    except (sqlite_file.ForeignFile, DatabaseInUse):
        raise
    except UnusableDatabase:
        pass  # Being damaged, or of a newer schema, is why it is to be replaced.


def _hand_over(database: Path, *files: Path) -> None:
    """Root's files would be closed to the user who runs the bot."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        owner = (database if database.exists() else database.parent).stat()
        for file in files:
            os.chown(file, owner.st_uid, owner.st_gid)


def _set_aside(database: Path) -> Path | None:
    """With its log, which holds its newest moves and would damage the restored file."""
    aside = Path(f"{database}.replaced-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}.bak")
    if not (parts := sqlite_file.parts(database)):
        return None
    for part in parts:
        part.rename(f"{aside}{part.name.removeprefix(database.name)}")
    # It expires by this date.
    with suppress(PermissionError):
        aside.touch(mode=0o600)
    return aside
