"""`yozure backup`: a copy of the database, safe to take while the bot runs."""

import os
import shlex
import sqlite3
from pathlib import Path

import click

from bot.app import settings
from bot.app.backups import copies_of
from bot.app.paths import PathArgument
from data.db import damage, heartbeat, sqlite_file
from data.db.address import Address
from data.db.connection import UnusableDatabase

_OWN_FILES = ("", "-wal", "-shm", "-journal", ".lock", heartbeat.ENDING, damage.ENDING)


@click.command()
@click.argument("file", type=PathArgument(dir_okay=False))
def backup(file: Path) -> None:
    """Copy the database to a new FILE.

    The copy is consistent even while the bot runs. No token is needed.
    """
    try:
        chosen = settings.load()[0]
        location = chosen.location
        if isinstance(location, Address):
            raise click.ClickException(
                "PostgreSQL has its own tool, which is also safe while the bot runs. Run:\n"
                f"pg_dump --format=custom --file={shlex.quote(str(file))} "
                f"{shlex.quote(location.without_password)}"
            )
        database = location.resolve()
        if not sqlite_file.version_of(database):
            raise click.ClickException(
                f"There is no database at {database}. Set YOZURE_DATABASE as it is for the bot."
            )
        _check_target(file, database)
        sqlite_file.copy(database, file)
    except damage.DamagedDatabase as error:
        # The running bot may not have met it yet.
        damage.note(database)
        raise click.ClickException(f"{error} {copies_of(chosen).advice()}") from None
    except (settings.BadSettings, UnusableDatabase) as error:
        raise click.ClickException(str(error)) from None
    except (OSError, RuntimeError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise click.ClickException(
            f"{file} could not be written: {cause}. Check the folder's permissions and free space."
        ) from None
    click.echo(f"Copied {database} to {file} ({file.stat().st_size:,} bytes).")


def _check_target(file: Path, database: Path) -> None:
    # Windows and macOS ignore case.
    if str(file.resolve()).casefold() in (f"{database}{end}".casefold() for end in _OWN_FILES):
        raise click.ClickException(f"{file} belongs to the live database. Name another file.")
    if os.path.lexists(file):
        raise click.ClickException(f"{file} already exists. Name a new file, or delete that one.")
    if not file.parent.is_dir():
        raise click.ClickException(f"There is no folder {file.parent}. Create it first.")
