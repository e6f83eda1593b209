"""Reading a `.env` file, however an editor or a shell has saved it."""

import json
import re
from io import StringIO
from pathlib import Path

from dotenv.parser import Binding, parse_stream

# Notepad adds the ending, and Explorer hides it.
NAMES = (".env", ".env.txt")
_GARBLED = "\N{REPLACEMENT CHARACTER}"
_OURS = re.compile(r"(?i)YOZURE_|DISCORD_|(HTTPS?|NO)_PROXY$")
_QUOTED_ON_ONE_LINE = re.compile(r"""(?m)^[^=\n]+=[^\S\n]*("[^"\n]*"|'[^'\n]*')[^\S\n]*(#.*)?$""")


class BadEnvFile(Exception):
    """The message names the line but never quotes it, since it may hold the token."""


def find(folder: Path) -> Path | None:
    paths = (folder / name for name in NAMES)
    return next((path for path in paths if path.exists() and not path.is_dir()), None)


def read(path: Path) -> dict[str, str]:
    """The variables that have a value, with their names in upper case."""
    try:
        raw = path.read_bytes()
    except OSError as error:
        raise BadEnvFile(f"{path} cannot be read: {error.strerror}.") from None
    text = raw.decode(json.detect_encoding(raw), "replace")
    variables = {}
    for binding in parse_stream(StringIO(_for_parser(text))):
        name, value, original, _ = binding
        if fault := _fault(binding):
            blank_lines = original.string.removesuffix(original.string.lstrip()).count("\n")
            raise BadEnvFile(f"Line {original.line + blank_lines} of {path} {fault}")
        if name and value:
            variables[name.upper()] = value.replace("\0", "\\")
    return variables


def _for_parser(text: str) -> str:
    # PowerShell's >> adds UTF-16 to a UTF-8 file, which puts a zero after each letter.
    lines = text.replace("\0", "").replace("\N{BYTE ORDER MARK}", "").splitlines()
    # Backslashes are hidden from the parser, which would find a newline in "C:\new".
    return _QUOTED_ON_ONE_LINE.sub(lambda line: line[0].replace("\\", "\0"), "\n".join(lines))


def _fault(binding: Binding) -> str | None:
    name, value = binding.key or "", binding.value
    if _GARBLED in name or (_OURS.match(name) and _GARBLED in (value or "")):
        return "is not UTF-8. Save the file as UTF-8."
    # A name may stand alone, but a token on a line of its own is a mistake.
    if binding.error or (name and value is None and not name.isidentifier()):
        return "cannot be read. Write it as NAME=value."
    return None
