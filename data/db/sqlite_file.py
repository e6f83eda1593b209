"""The SQLite file: telling it from other files, copying it, and bringing it up to date."""

import logging
import os
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import AbstractContextManager, closing
from pathlib import Path

import filelock

from data import migrations
from data.db import damage
from data.db.connection import DatabaseInUse, UnusableDatabase
from data.db.damage import DamagedDatabase
from data.db.sql import SQLITE

log = logging.getLogger(__name__)

APPLICATION_ID = int.from_bytes(b"YZRE")
_HEADER_WITHOUT_WAL = b"\1\1"
CHECKED_AT_START = 16 * 2**20
"""Bytes. A larger file is checked once the bot is up, so that nobody waits for it."""


class ForeignFile(UnusableDatabase):
    """It is somebody else's, and is to be left alone."""


def parts(path: Path) -> list[Path]:
    """The file and those that SQLite keeps beside it, as far as they exist."""
    every = (Path(f"{path}{ending}") for ending in ("", "-wal", "-shm", "-journal"))
    return [each for each in every if each.exists()]


def read_only(path: Path, *, immutable: bool = False) -> sqlite3.Connection:
    uri = f"{path.resolve().as_uri()}?mode=ro&immutable={immutable:d}"
    return sqlite3.connect(uri, uri=True)


def lock(path: Path) -> AbstractContextManager[object]:
    """Take the file from other Yozure processes. Leaving the result gives it back."""
    try:
        # `yozure health` takes it for an instant.
        return filelock.FileLock(path.with_name(path.name + ".lock"), timeout=0.1).acquire()
    except filelock.Timeout:
        raise DatabaseInUse(f"Another Yozure process is using {path}. Stop it first.") from None


def version_of(path: Path) -> int:
    """The schema version, 0 for a new file. Changes nothing, and refuses what is not ours.

    Not for a database that this process has open: closing a file drops SQLite's locks on it.
    """
    foreign = ForeignFile(f"{path} is not a Yozure database. Name another file.")
    try:
        if not path.exists():
            return 0
        if path.is_dir():
            raise ForeignFile(f"{path} is a folder. Name a file.")
        if not path.is_file():
            raise foreign
        # With no log to read, SQLite need not leave its side files by someone else's database.
        with closing(read_only(path, immutable=not _has_log(path))) as connection:
            (owner,) = connection.execute("PRAGMA application_id").fetchone()
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            (objects,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    except (OSError, sqlite3.Error) as error:
        raise _unreadable(path, error) from None
    if owner != APPLICATION_ID and (owner or version or objects):
        raise foreign
    # SQLite takes a file of one byte for an empty database.
    if owner != APPLICATION_ID and path.stat().st_size % 512:
        raise _without_header(path)
    if version > migrations.latest():
        raise UnusableDatabase(
            f"{path} was written by a newer Yozure (schema {version}; this one knows up to "
            f"{migrations.latest()}). Upgrade Yozure, or restore a backup."
        )
    return int(version)


def _has_log(path: Path) -> bool:
    """Whether there is a write-ahead log. SQLite would replay a stale one into a restored copy."""
    wal = Path(f"{path.resolve()}-wal")
    if not wal.exists():
        return False
    with path.open("rb") as file:
        is_copy = file.read(20)[18:] == _HEADER_WITHOUT_WAL
    if is_copy and wal.stat().st_size:
        raise UnusableDatabase(
            f"{path} is a restored backup, but {wal.name} beside it is left from the database "
            f"that it replaced. Move {wal.name} and {path.name}-shm away."
        )
    return not is_copy


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _unreadable(path: Path, error: Exception) -> UnusableDatabase:
    if _code(error) == sqlite3.SQLITE_BUSY:
        return DatabaseInUse(f"Another program has locked {path}. Close it first.")
    if _code(error) == sqlite3.SQLITE_CORRUPT:
        return DamagedDatabase(path)
    if _code(error) == sqlite3.SQLITE_NOTADB:
        return _without_header(path)
    cause = getattr(error, "strerror", None) or error
    return UnusableDatabase(f"{path} cannot be read: {cause}. Check its owner and permissions.")


def _without_header(path: Path) -> DamagedDatabase:
    return DamagedDatabase(path, "is not a Yozure database, or its first page is damaged")


def check_intact(path: Path, is_abandoned: Callable[[], bool] | None = None) -> None:
    """Reads every page, and compares each index with its table."""
    try:
        with closing(read_only(path)) as connection:
            connection.set_progress_handler(is_abandoned, 1_000_000)
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.Error as error:
        raise _unreadable(path, error) from None
    if verdict != "ok":
        raise DamagedDatabase(path)


def check_at_start(path: Path) -> None:
    """A file that has once been found damaged must pass in full, however large it is."""
    check_writable(path)
    if version_of(path) and (damage.is_noted(path) or path.stat().st_size <= CHECKED_AT_START):
        try:
            check_intact(path)
        except DamagedDatabase:
            damage.note(path)
            raise
    damage.clear(path)


def check_writable(path: Path) -> None:
    """SQLite opens a read-only file without complaint, and fails at the first move."""
    folder = next(parent for parent in path.resolve().parents if parent.exists())
    if not folder.is_dir():
        raise UnusableDatabase(f"{path} cannot be created: {folder} is a file. Name another path.")
    for each in (folder, path):
        if each.exists() and not os.access(each, os.W_OK):
            raise UnusableDatabase(f"{each} is read-only. Let this user write to it.")


def copy(path: Path, target: Path, is_abandoned: Callable[[], bool] | None = None) -> None:
    """A consistent copy, even while the bot writes. `target` appears intact or not at all."""
    handle, name = tempfile.mkstemp(".partial", f"{target.name}.", target.parent)
    os.close(handle)
    partial = Path(name)
    try:
        with closing(read_only(path)) as source, closing(sqlite3.connect(partial)) as duplicate:
            source.backup(duplicate)
            duplicate.execute("PRAGMA journal_mode = DELETE")
        check_intact(partial, is_abandoned)
        partial.replace(target)
    except (DamagedDatabase, sqlite3.Error) as error:
        if not (isinstance(error, DamagedDatabase) or damage.is_reported_by(error)):
            raise
        check_intact(path, is_abandoned)
        raise OSError("the copy came out damaged") from None
    finally:
        for part in parts(partial):
            part.unlink()


def migrate(path: Path) -> None:
    """All the way, or not at all: after a failure the former Yozure can still use the file."""
    version, latest = version_of(path), migrations.latest()
    check_writable(path)
    if 0 < version < latest:
        backup = path.with_name(f"{path.name}.schema-{version}.bak")
        copy(path, backup)
        log.info("Upgrading the database to schema %d. Its backup is %s", latest, backup)
    if not path.exists():
        # It holds the seeds of live games.
        path.touch(mode=0o600)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        if version == latest:
            return
        connection.execute("PRAGMA fullfsync = ON")
        pending = migrations.script_from(version, SQLITE)
        try:
            connection.executescript(
                f"BEGIN;\n{pending}\nPRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {latest}; COMMIT;"
            )
        except sqlite3.Error as error:
            raise UnusableDatabase(
                f"{path} could not be upgraded, and is as it was: {error}. "
                "Check the disk's free space, or go back to the Yozure that you had."
            ) from None
