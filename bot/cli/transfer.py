"""`yozure transfer`: from SQLite to PostgreSQL."""

import asyncio
import sqlite3
from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress

from bot.app.paths import PathArgument
from data.db.address import Address, BadAddress
from data.db.connection import StoreError, UnusableDatabase
from data.db.database import require_driver


@click.command()
@click.argument("file", type=PathArgument())
@click.argument("url")
def transfer(file: Path, url: str) -> None:
    """Copy the SQLite database FILE into the empty PostgreSQL one at URL.

    Stop the bot first. Live games are copied too, and FILE stays as it is.
    If it is interrupted, run it again.
    """
    try:
        address = Address.parse(url)
        require_driver()
        from data.db.transfer import transfer as copy

        with Progress(console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task("Copying and checking", total=None)
            rows = asyncio.run(
                copy(file, address, lambda n, total: bar.update(task, completed=n, total=total))
            )
    except BadAddress as error:
        raise click.UsageError(f"URL must be {error}.") from None
    except UnusableDatabase as error:
        raise click.ClickException(str(error)) from None
    except (StoreError, OSError, sqlite3.Error) as error:
        raise click.ClickException(f"The transfer failed, and can be run again: {error}.") from None
    click.echo(f"Copied {rows:,} rows to {address}, and checked them.")
    click.echo("Set YOZURE_DATABASE_URL to that URL, and start the bot.")
