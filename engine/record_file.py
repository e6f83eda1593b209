"""Reading records from a file that anyone may have written, and any editor saved."""

import json
import re
from collections.abc import Iterator
from io import BufferedReader, BytesIO, TextIOWrapper
from typing import Any

import msgspec

from engine.record import FORMAT, Record

LARGEST_FILE = 128 * 2**20
"""In bytes."""
LONGEST_RECORD = 2 * 2**20
"""In characters."""

# Files that were joined keep their byte order marks.
_GAP = re.compile(r"[\s\ufeff]+")
_CUT_WORD = re.compile(r"[\w.+-]*\s*")
"""What is left of a word or a number at which a file was cut."""


class Unreadable(ValueError):
    """The message may quote the file, so escape it before showing it."""


def read_records(content: bytes) -> Iterator[tuple[int, Record]]:
    """Each record with the line that it begins on, up to the first that cannot be read."""
    check_size(len(content))
    yield from stream_records(BufferedReader(BytesIO(content)))


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Unreadable(f"the file is over {LARGEST_FILE >> 20} MiB; split it between records")


def stream_records(stream: BufferedReader) -> Iterator[tuple[int, Record]]:
    """Like `read_records`, but holds only a few MiB of the file at a time."""
    file = TextIOWrapper(stream, json.detect_encoding(stream.peek(4)))
    text, start, line, is_empty = "", 0, 1, True
    while True:
        if len(text) - start < LONGEST_RECORD and (more := _read(file, LONGEST_RECORD)):
            text, start = text[start:] + more, 0
        if start == len(text):
            break
        if gap := _GAP.match(text, start):
            end = gap.end()
        else:
            fields, length = _parse(text[start : start + LONGEST_RECORD], line)
            yield line, _convert(fields, line)
            end, is_empty = start + length, False
        line, start = line + text.count("\n", start, end), end
    if is_empty:
        raise Unreadable("the file is empty")


def _read(file: "TextIOWrapper[BufferedReader]", length: int) -> str:
    try:
        return file.read(length)
    except UnicodeDecodeError as error:
        where = "some of it"
        if file.seekable():
            where = f"byte {file.buffer.tell() - len(error.object) + error.start + 1}"
        raise Unreadable(f"{where} is not UTF-8 or UTF-16 text; save the file as UTF-8") from None


def _parse(text: str, line: int) -> tuple[dict[str, Any], int]:
    if not text.startswith("{"):
        raise Unreadable(f"line {line}: a record begins with '{{', but this is {text[:20]!r}")
    try:
        return json.JSONDecoder(object_pairs_hook=_once_each).raw_decode(text)
    except json.JSONDecodeError as error:
        ran_out = error.msg.startswith("Unterminated") or _CUT_WORD.fullmatch(text, error.pos)
        if ran_out and len(text) == LONGEST_RECORD:
            problem = f"the record is over {LONGEST_RECORD >> 20} MiB, which no game is"
        elif ran_out:
            problem = "the record is cut short or not closed"
        else:
            where = f"line {line + error.lineno - 1}, column {error.colno}"
            problem = f"the record is not valid JSON ({error.msg}: {where})"
    except Unreadable as error:
        problem = str(error)
    except RecursionError:
        problem = "the record is nested too deeply"
    except ValueError:
        problem = "the record holds a number that is too long"
    raise Unreadable(f"line {line}: {problem}")


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A reader might believe the first of two values, while the last was the one checked."""
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise Unreadable(f"the field {name!r} is given twice")
        fields[name] = value
    return fields


def _convert(fields: dict[str, Any], line: int) -> Record:
    version = fields.get("format")
    if isinstance(version, int) and version != FORMAT:
        raise Unreadable(f"line {line}: only format {FORMAT} is known, and this is {version}")
    try:
        return msgspec.convert(fields, Record)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Unreadable(f"line {line}: this is not a game record ({error})") from None
