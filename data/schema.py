"""Telling our database from other files, copying it, and bringing it up to date."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

APPLICATION_ID = int.from_bytes(b"YZRE")


class UnusableDatabase(Exception):
    """The message names the file, the cause and what to do."""


def migrations() -> list[str]:
    """The scripts in order. A database's version is the number of them that it has had."""
    scripts = [file for file in files("data").joinpath("migrations").iterdir() if file.is_file()]
    return [file.read_text(encoding="utf-8") for file in sorted(scripts, key=lambda f: f.name)]


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def version_of(path: Path) -> int:
    """The schema version, 0 for a new file. Changes nothing, and refuses what is not ours."""
    if not path.exists():
        return 0
    if path.is_dir():
        raise UnusableDatabase(f"{path} is a folder. Name a file.")
    foreign = UnusableDatabase(f"{path} is not a Yozure database. Name another file.")
    try:
        with closing(read_only(path)) as connection:
            (owner,) = connection.execute("PRAGMA application_id").fetchone()
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            (objects,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
            raise foreign from None
        raise UnusableDatabase(f"{path} cannot be read: {error}.") from None
    # SQLite takes a file of one byte for an empty database.
    if owner != APPLICATION_ID and (owner or version or objects or path.stat().st_size % 512):
        raise foreign
    if version > len(migrations()):
        raise UnusableDatabase(
            f"{path} was written by a newer Yozure (schema {version}; this one knows up to "
            f"{len(migrations())}). Upgrade Yozure, or restore a backup."
        )
    return int(version)


def copy(path: Path, target: Path) -> None:
    """A consistent copy, even while the bot writes. `target` appears whole or not at all."""
    partial = target.with_name(target.name + ".partial")
    try:
        partial.touch(mode=0o600)
        with closing(read_only(path)) as source, closing(sqlite3.connect(partial)) as duplicate:
            source.backup(duplicate)
            duplicate.execute("PRAGMA journal_mode = DELETE")
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def migrate(path: Path) -> None:
    version = version_of(path)
    pending = migrations()[version:]
    if version and pending:
        copy(path, path.with_name(f"{path.name}.schema-{version}.bak"))
    if not path.exists():
        # It holds the seeds of live games.
        path.touch(mode=0o600)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        for number, script in enumerate(pending, version + 1):
            # A script that fails half-way stays half-applied unless it holds its own transaction.
            connection.executescript(
                f"BEGIN;\n{script}\nPRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {number}; COMMIT;"
            )
