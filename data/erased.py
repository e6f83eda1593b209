"""The list of erasures, by which they are made again in a restored backup.

An entry is a salt and a hash of the erased id. It is a note in the database, and a line in files
that no restore replaces. So one that only a file has was made after this database was copied.
"""

import asyncio
import hashlib
import logging
import os
import re
import secrets
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from data.db import notes
from data.db.connection import Connection
from data.db.database import Database

log = logging.getLogger(__name__)

_NOTE = "erased "
_ENTRY = re.compile(r"(?:person|server) [0-9a-f]{32} [0-9a-f]{64}")


def _entry(kind: str, salt: str, erased_id: int) -> str:
    return f"{kind} {salt} {hashlib.sha256(f'{salt} {erased_id}'.encode()).hexdigest()}"


def new_entry(kind: str, erased_id: int) -> str:
    return _entry(kind, secrets.token_hex(16), erased_id)


async def note_entry(connection: Connection, entry: str) -> None:
    await notes.write(connection, _NOTE + entry, "")


def match(entries: Iterable[str], kind: str, ids: Collection[int]) -> dict[str, int | None]:
    """Which of these ids each entry of a kind stands for, if any. It blocks."""
    return {
        entry: next((each for each in ids if _entry(kind, entry.split()[1], each) == entry), None)
        for entry in entries
        if entry.startswith(kind)
    }


class ErasedList:
    def __init__(self, database: Database, files: Callable[[], Iterable[Path]] = tuple) -> None:
        self._database, self._files = database, files
        self._failing: set[Path] = set()

    async def add(self, kind: str, erased_id: int) -> None:
        """Once the erasure is stored: any backup that has the entry must have that too."""
        await self.note([new_entry(kind, erased_id)])
        await self.copy_out()

    async def note(self, entries: Iterable[str]) -> None:
        async with self._database.transaction() as connection:
            for entry in entries:
                await note_entry(connection, entry)

    async def missed(self) -> set[str]:
        """The entries of the erasures that this database has not had."""
        # The files first, since another process may add to both meanwhile.
        return await asyncio.to_thread(self._fill_files, set()) - await self._noted()

    async def copy_out(self) -> None:
        """Give each file what it lacks, such as the entries of other processes."""
        await asyncio.to_thread(self._fill_files, await self._noted())

    async def _noted(self) -> set[str]:
        keys = await notes.read_all(self._database.reports, _NOTE)
        return {key.removeprefix(_NOTE) for key in keys}

    def _fill_files(self, entries: set[str]) -> set[str]:
        """Returns what the files held before."""
        held: set[str] = set()
        for path in self._files():
            try:
                text = path.read_text("ascii", "replace") if path.exists() else ""
                held |= (own := set(_ENTRY.findall(text)))
                if lacking := entries - own:
                    _append(path, lacking)
                    self._failing.discard(path)
            except OSError as error:
                if path not in self._failing:
                    log.warning("The list of erasures cannot be kept in %s: %s", path, error)
                self._failing.add(path)
        return held


def _append(path: Path, entries: Iterable[str]) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.touch(mode=0o600)
    with path.open("a", encoding="ascii") as file:
        file.writelines(f"{entry}\n" for entry in entries)
        file.flush()
        os.fsync(file.fileno())
