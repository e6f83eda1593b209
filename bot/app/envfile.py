"""Reading a `.env` file. pydantic-settings' own reader would expand a `${` in a password."""

import json
import logging
import re
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values

# Notepad adds the ending, and Explorer hides it.
NAMES = (".env", ".env.txt")
# Comments and other programs' values may be in any code page.
_GARBLED = re.compile(r"(?i)[\0\ufeff]|^[^#]*(YOZURE_|DISCORD_|_PROXY)[^#]*\ufffd")
_QUOTED = re.compile(r"""^[^=]+=\s*("[^"]*"|'[^']*')\s*(#.*)?$""")
_EMPTY = re.compile(r"""^[\w\s]+=\s*(""|'')?(\s+#.*|\s*)$""")
# dotenv skips a line that it cannot read, and tells only its log.
_DOTENV_LOG = logging.getLogger("dotenv.main")
_DOTENV_LOG.setLevel(logging.WARNING)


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
    # Read as UTF-16, a setting added in UTF-8 would pass for Chinese text.
    if b"\0" in raw and re.search(rb"(?i)YOZURE_|DISCORD_", raw):
        raise BadEnvFile(f"{path} mixes UTF-8 and UTF-16. Write it afresh, and save it as UTF-8.")
    lines = raw.decode(json.detect_encoding(raw), "replace").splitlines()
    skipped: list[logging.LogRecord] = []
    _DOTENV_LOG.filters = [skipped.append]  # type: ignore[list-item]
    values = dotenv_values(stream=StringIO("\n".join(map(_for_dotenv, lines))), interpolate=False)
    bad_from = int(skipped[0].getMessage().split()[-1]) if skipped else len(lines) + 1
    # A name may stand alone, but a token on a line of its own is a mistake.
    strays = [n for n, value in values.items() if value is None and not re.fullmatch(r"(?a)\w+", n)]
    for number, line in enumerate(lines, 1):
        if _GARBLED.search(line):
            raise BadEnvFile(
                f"Line {number} of {path} is in another encoding. Save the whole file as UTF-8."
            )
        if (number >= bad_from and line.strip()) or line.strip() in strays:
            raise BadEnvFile(
                f"Line {number} of {path} cannot be read. "
                "Write it as NAME=value, and save the whole file as UTF-8."
            )
    return {name.upper(): value for name, value in values.items() if value}


def _for_dotenv(line: str) -> str:
    """It would find a newline in "C:\\new", and let an empty value undo an earlier one."""
    return line.replace("\\", r"\\") if _QUOTED.match(line) else _EMPTY.sub("", line)
