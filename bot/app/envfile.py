"""Reading a `.env` file. pydantic-settings' own reader would expand a `${` in a password."""

import json
import logging
import re
import sys
from io import StringIO
from logging.handlers import BufferingHandler
from pathlib import Path

from dotenv import dotenv_values

# Notepad adds the ending, and Explorer hides it.
NAMES = (".env", ".env.txt")
_OURS = ("YOZURE_", "DISCORD_", "_PROXY")
_QUOTED = re.compile(r"""\s*("[^"]*"|'[^']*')\s*(#.*)?""")


class BadEnvFile(Exception):
    """The message names the line but never quotes it, since it may hold the token."""


def find() -> Path | None:
    paths = (Path.cwd() / name for name in NAMES)
    return next((path for path in paths if path.exists() and not path.is_dir()), None)


def read(path: Path) -> dict[str, str]:
    """The variables that have a value, with their names in upper case."""
    try:
        raw = path.read_bytes()
    except OSError as error:
        raise BadEnvFile(f"{path} cannot be read: {error.strerror}.") from None
    text = raw.decode(json.detect_encoding(raw), "replace")
    # Read as UTF-16, a setting added in UTF-8 would pass for Chinese text.
    if "\0" in text or (b"\0" in raw and _is_ours(raw.decode("ascii", "replace"))):
        raise BadEnvFile(f"{path} mixes UTF-8 and UTF-16. Write it afresh, and save it as UTF-8.")
    lines = [_for_dotenv(line) for line in text.splitlines()]
    values, bad_lines = _parse("\n".join(lines))
    for name, value in values.items():
        is_spoilt = value is None or "\n" in value or "\ufffd" in value
        # A database's path or address on a line of its own would pass for a name.
        if (_is_ours(name) and is_spoilt) or not re.fullmatch(r"[\w.-]+", name):
            uses = (n for n, line in enumerate(lines, 1) if name in line.partition("#")[0])
            bad_lines.append(max(uses, default=1))
    if bad_lines:
        raise BadEnvFile(
            f"Line {min(bad_lines)} of {path} cannot be read. "
            "Write it as NAME=value, and save the whole file as UTF-8."
        )
    return {name.upper(): value for name, value in values.items() if value}


def _is_ours(text: str) -> bool:
    return any(part in text.upper() for part in _OURS)


def _for_dotenv(line: str) -> str:
    _, equals, value = line.partition("=")
    # It would miscount blank lines, and let an empty value undo an earlier one.
    if not line.strip() or (equals and value.partition(" #")[0].strip() in ("", "''", '""')):
        return "#"
    # It would find a newline in "C:\new".
    return line.replace("\\", r"\\") if _QUOTED.fullmatch(value) else line


def _parse(text: str) -> tuple[dict[str, str | None], list[int]]:
    """Also the numbers of the lines that dotenv skipped, of which it tells only its log."""
    log, skipped = logging.getLogger("dotenv.main"), BufferingHandler(sys.maxsize)
    log.setLevel(logging.WARNING)
    log.handlers, log.propagate = [skipped], False
    values = dotenv_values(stream=StringIO(text), interpolate=False)
    return values, [int(record.getMessage().split()[-1]) for record in skipped.buffer]
