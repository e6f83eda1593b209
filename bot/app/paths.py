"""Paths as a host types them, in a setting or on the command line."""

import os
import re
from pathlib import Path
from typing import Any

import click

LONGEST_NAME, LONGEST_PATH = 255, 4000
"""In bytes."""
# A URL (but C:// is a drive), name:password@host, or keywords such as libpq's.
_ADDRESS = re.compile(
    r"(?i)\w\w://|^postgres(ql)?:|^[^/\\:]{2,}:.*@|(^|[\s;])(host|dbname|password)\s*="
)


class BadPath(ValueError):
    """The message ends the sentence "It must be ...", and never quotes what was typed."""


def parse(typed: str | Path, longest_name: int = LONGEST_NAME) -> Path:
    if _ADDRESS.search(str(typed)):
        raise BadPath("a path, not an address (PostgreSQL's belongs in YOZURE_DATABASE_URL)")
    try:
        path = Path(typed).expanduser()
        spelt = os.fsencode(path)
    except RuntimeError:
        raise BadPath("a path whose ~ names a home folder that exists") from None
    except UnicodeError:
        raise BadPath("a path that this machine's locale can spell") from None
    if (
        len(spelt) > LONGEST_PATH
        or len(os.fsencode(path.name)) > longest_name
        or any(len(os.fsencode(part)) > LONGEST_NAME for part in path.parts)
    ):
        raise BadPath(f"a shorter path, with names of at most {longest_name} bytes")
    try:
        path.resolve()
    except (OSError, RuntimeError, ValueError):
        raise BadPath("a path that can be followed, with no loop of links") from None
    return path


class PathArgument(click.Path):
    def __init__(self, *, dir_okay: bool = True) -> None:
        super().__init__(dir_okay=dir_okay, readable=False, path_type=Path)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return super().convert(parse(value), param, ctx)
        except BadPath as error:
            self.fail(f"it must be {error}.", param, ctx)
