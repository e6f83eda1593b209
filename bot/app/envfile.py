"""Reading a `.env` file. pydantic-settings' own reader would expand a `${` in a password."""

import json
import re
from io import StringIO
from pathlib import Path

from dotenv.parser import Binding, parse_stream

# Notepad adds the ending, and Explorer hides it.
NAMES = (".env", ".env.txt")
_OUR_NAME = re.compile(r"(?i)[^#\w]*(?:\w+[\s:]+)?(\w*(?:YOZURE_|DISCORD_|_PROXY)\w*)")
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
    if "\0" in text or (b"\0" in raw and re.search(rb"(?i)YOZURE_|DISCORD_", raw)):
        raise BadEnvFile(f"{path} mixes UTF-8 and UTF-16. Write it afresh, and save it as UTF-8.")
    values = {}
    for statement in parse_stream(StringIO("\n".join(map(_for_dotenv, text.splitlines())))):
        if number := _lost_line(statement):
            raise BadEnvFile(
                f"Line {number} of {path} cannot be read. "
                "Write it as NAME=value, and save the whole file as UTF-8."
            )
        if statement.key and statement.value:
            values[statement.key.upper()] = statement.value
    return values


def _for_dotenv(line: str) -> str:
    """It would find a newline in "C:\\new"."""
    return line.replace("\\", r"\\") if _QUOTED.fullmatch(line.partition("=")[2]) else line


def _lost_line(statement: Binding) -> int | None:
    """A setting that dotenv skipped, one in another encoding, or a value that lost its name."""
    text, first = statement.original
    for number, line in enumerate(text.split("\n"), first):
        found, value = _OUR_NAME.match(line), statement.value
        if found and (found[1] != statement.key or value is None or {"\n", "\ufffd"} & set(value)):
            return number
        if line.strip() and not statement.error:
            # Any further lines are part of the value.
            return number if re.search(r"[/\\]", statement.key or "") else None
    return None
