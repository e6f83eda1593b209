"""Packing an export of any length into files that Discord will take."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import chain
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from bot.ui.screen import Download

LARGEST = 5_000_000
"""Bytes. Discord may allow more, but an upload must finish before its request counts as lost."""
MOST_ENTRIES = 1_000_000
"""Spreadsheets stop at 1,048,576 rows."""
_UNFLUSHED = 200_000
"""Room for what the compressor holds back, one more entry, and the archive's index."""


class FileFormat(NamedTuple):
    """What makes a run of entries a whole file."""

    extension: str
    head: bytes
    separator: bytes = b""
    tail: bytes = b""


def pack(name: str, form: FileFormat, entries: Iterable[bytes], limit: int) -> list[Download]:
    """A plain file if that fits, or else zip files that each open alone. None for no entries."""
    limit, entries = min(limit, LARGEST), iter(entries)
    first, size = [], len(form.head + form.tail)
    for entry in entries:
        first.append(entry)
        size += len(entry) + len(form.separator)
        if size > limit:
            return list(_zipped(name, form, chain(first, entries), limit))
    content = form.head + form.separator.join(first) + form.tail
    return [Download(f"{name}.{form.extension}", content)] if first else []


def _zipped(
    name: str, form: FileFormat, entries: Iterator[bytes], limit: int
) -> Iterator[Download]:
    for number, first in enumerate(entries, 1):
        buffer, part = BytesIO(), f"{name}-{number}"
        with (
            ZipFile(buffer, "w", ZIP_DEFLATED) as archive,
            archive.open(f"{part}.{form.extension}", "w") as file,
        ):
            file.write(form.head + first)
            for count, entry in enumerate(entries, 2):
                file.write(form.separator + entry)
                if count >= MOST_ENTRIES or buffer.tell() > limit - _UNFLUSHED:
                    break
            file.write(form.tail)
        yield Download(f"{part}.zip", buffer.getvalue())
