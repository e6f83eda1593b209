"""`yozure restore`: go back to a backup, and lose nothing by trying."""

import shlex
import sqlite3
from pathlib import Path

import click

from bot.app import settings
from bot.app.paths import PathArgument
from data.db import copies, restoring
from data.db.address import Address
from data.db.connection import UnusableDatabase


@click.command()
@click.argument("file", type=PathArgument(dir_okay=False))
def restore(file: Path) -> None:
    """Replace the database with the backup in FILE.

    Stop the bot first. FILE is checked and left as it is, and the database that it replaces is
    set aside. No token is needed.
    """
    try:
        location = settings.load()[0].location
        if isinstance(location, Address):
            raise click.ClickException(
                "PostgreSQL has its own tool. Stop every process of the bot, create an empty "
                "database at this address, and run:\npg_restore --single-transaction --no-owner "
                f"--dbname={shlex.quote(location.without_password)} {shlex.quote(str(file))}"
            )
        replaced = restoring.restore(file, location)
    except (settings.BadSettings, UnusableDatabase) as error:
        raise click.ClickException(str(error)) from None
    except (OSError, RuntimeError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise click.ClickException(
            f"{file} could not be restored: {cause}. Check the permissions and free space of the "
            "database's folder."
        ) from None
    click.echo(f"Restored {location} from {file}. Start the bot, and games go on from there.")
    if replaced:
        click.echo(f"The database that it replaced is kept for {copies.KEPT} days as {replaced}")
