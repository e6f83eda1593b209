"""Reading a `.env` file. pydantic-settings' own reader would expand a `${` in a password."""

import json
import re
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values

# Notepad adds the ending, and Explorer hides it.
NAMES = (".env", ".env.txt")
_OUR_NAME = re.compile(r"(?i)[^#\w]*(?:\w+\s+)?(\w*(?:YOZURE_|DISCORD_|_PROXY)\w*)")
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
    lines = [_for_dotenv(line) for line in text.splitlines()]
    values = dotenv_values(stream=StringIO("\n".join(lines)), interpolate=False)
    for number, line in enumerate(lines, 1):
        if _is_lost(line, values):
            raise BadEnvFile(
                f"Line {number} of {path} cannot be read. "
                "Write it as NAME=value, and save the whole file as UTF-8."
            )
    return {name.upper(): value for name, value in values.items() if value}


def _for_dotenv(line: str) -> str:
    """It would let an empty value undo an earlier one, and find a newline in "C:\\new"."""
    name, _, value = line.partition("=")
    if name.strip().isidentifier() and value.strip() in ("", '""', "''"):
        return ""
    return line.replace("\\", r"\\") if _QUOTED.fullmatch(value) else line


def _is_lost(line: str, values: dict[str, str | None]) -> bool:
    """Whether it is a setting that dotenv skipped, or one in another encoding."""
    found = _OUR_NAME.match(line)
    if not found or any(line in value for value in values.values() if value):
        return False
    value = values.get(found[1])
    return value is None or "\ufffd" in value
