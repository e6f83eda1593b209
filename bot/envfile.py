"""Reading a `.env` file, however an editor or a shell has saved it."""

import codecs
from io import StringIO
from pathlib import Path

from dotenv.parser import parse_stream

# Notepad adds the ending, and Explorer hides it.
NAMES = (".env", ".env.txt")
_GARBLED = "\N{REPLACEMENT CHARACTER}"


class BadEnvFile(Exception):
    """The message names the line but never quotes it, since it may hold the token."""


def find(folder: Path) -> Path | None:
    paths = (folder / name for name in NAMES)
    return next((path for path in paths if path.exists() and not path.is_dir()), None)


def read(path: Path) -> dict[str, str]:
    """The variables that have a value, with their names in upper case."""
    try:
        text = _decode(path.read_bytes())
    except OSError as error:
        raise BadEnvFile(f"{path} cannot be read: {error.strerror}.") from None
    variables = {}
    for number, line in enumerate(text.splitlines(), 1):
        # Backslashes are hidden from the parser, which would find a newline in "C:\new".
        for name, value, _, failed in parse_stream(StringIO(line.replace("\\", "\0"))):
            if _GARBLED in f"{name}{value}":
                raise BadEnvFile(f"Line {number} of {path} is not UTF-8. Save the file as UTF-8.")
            if failed or (name and value is None):
                raise BadEnvFile(f"Line {number} of {path} cannot be read. Write it as NAME=value.")
            if name and value:
                variables[name.upper()] = value.replace("\0", "\\")
    return variables


def _decode(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = raw.decode("utf-16", "replace")
    else:
        text = raw.decode("utf-8", "replace")
    # PowerShell's >> adds UTF-16 to a UTF-8 file, which puts a zero after each letter.
    return text.replace("\0", "").replace("\N{BYTE ORDER MARK}", "")
