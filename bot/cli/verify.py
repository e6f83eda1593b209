"""`yozure verify`: checks game records against the rules and their seeds."""

from collections.abc import Iterator
from pathlib import Path

import click

from bot.app.paths import PathArgument
from engine.audit import Unsound, audit
from engine.dealer import seed_hash
from engine.record import Record
from engine.record_file import Unreadable, check_size, stream_records

LONGEST_MESSAGE = 240


@click.command()
@click.argument("file", type=PathArgument())
def verify(file: Path) -> None:
    """Check the game records in FILE, and name the first wrong step of each.

    A table shows the first 32 digits of the hash that this prints.
    The exit status is 0 only if every record is sound.
    """
    try:
        verdicts = [_report(line, record) for line, record in _read(file)]
    except Unreadable as error:
        raise click.ClickException(f"{_harmless(str(file))}: {_harmless(str(error))}") from None
    click.echo(f"{sum(verdicts)} of {len(verdicts)} sound")
    if not all(verdicts):
        raise SystemExit(1)


def _read(file: Path) -> Iterator[tuple[int, Record]]:
    try:
        if file.is_dir():
            raise Unreadable("this is a folder; name a file of records")
        check_size(file.stat().st_size)
        with file.open("rb") as stream:
            yield from stream_records(stream)
    except OSError as error:
        raise Unreadable(error.strerror or "it cannot be read") from None


def _report(line: int, record: Record) -> bool:
    try:
        audit(record)
    except Unsound as error:
        click.echo(f"line {line}: WRONG: {_harmless(str(error))}")
        return False
    proof = "no seed, so its deals are unproved"
    if record.seed is not None:
        proof = f"hash {seed_hash(record.seed)}"
    click.echo(f"line {line}: sound: {record.game}, scores {record.scores}, {proof}")
    return True


def _harmless(text: str) -> str:
    """One short line with nothing that a terminal would obey."""
    if len(text) > LONGEST_MESSAGE:
        text = f"{text[: LONGEST_MESSAGE - 60]} ... {text[-55:]}"
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
