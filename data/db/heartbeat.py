"""How another program can tell, with no port, that the bot is running and connected.

A bot's locks show that it runs, and end the moment that it dies. Its heartbeat shows that it is
connected and not frozen: a file beside a SQLite database, or a note for each shard in PostgreSQL.
"""

import time
from collections.abc import Collection
from enum import StrEnum
from pathlib import Path

from data.db import damage, notes, sqlite_file
from data.db.address import Address
from data.db.connection import Connection, DatabaseInUse, UnusableDatabase
from data.db.database import Database, Location, open_reader, require_driver

EVERY, STALE_AFTER = 5.0, 20.0
ENDING = ".health"
_NOTE = "heartbeat of shard "
_WAITING = "waiting"


class Health(StrEnum):
    CONNECTED = "running and connected"
    CUT_OFF = "running, but not connected to Discord, or frozen"
    WAITING = "running, but waiting until Discord allows more logins"
    STOPPED = "not running"
    DAMAGED = "stopped, because its database is damaged"


async def write(database: Database, is_connected: bool, is_waiting: bool = False) -> None:
    is_alive, remark = is_connected or is_waiting, _WAITING if is_waiting else ""
    if isinstance(database.path, Address):
        async with database.transaction() as connection:
            beat = await _server_time(connection) if is_alive else 0
            for shard in database.shards.ids:
                await notes.write(connection, f"{_NOTE}{shard}", f"{beat} {remark}".strip())
    elif is_alive:
        # Not emptied first, which a reader would take for connected.
        with _beside(database.path, ENDING).open("ab") as file:
            file.write(remark.encode())
            file.truncate(len(remark))
        _beside(database.path, ENDING).touch()
    else:
        _beside(database.path, ENDING).unlink(missing_ok=True)


async def read(location: Location, shards: Collection[int] | None = None) -> dict[int, Health]:
    """Of these shards, or of all. A SQLite file has one. Changes nothing."""
    if isinstance(location, Address):
        return await _of_shards(location, shards)
    try:
        return {0: _of_file(location)}
    except OSError as error:
        cause = f"{error.filename} cannot be read: {error.strerror}"
        raise UnusableDatabase(f"{cause}. Ask as the user who runs the bot.") from None


def _of_file(path: Path) -> Health:
    if damage.is_noted(path.resolve()):
        return Health.DAMAGED
    if not _is_locked(path):
        return Health.STOPPED
    try:
        file = _beside(path, ENDING)
        return _state(time.time() - file.stat().st_mtime, file.read_text("ascii"))
    except FileNotFoundError:
        return Health.CUT_OFF


def _is_locked(path: Path) -> bool:
    if _beside(path, ".lock").exists():
        try:
            with sqlite_file.lock(path.resolve()):
                pass
        except DatabaseInUse:
            return True
    return False


async def _of_shards(address: Address, shards: Collection[int] | None) -> dict[int, Health]:
    require_driver()
    from data.db import postgres, shard_locks

    _, total, free = await shard_locks.survey(address)
    states = dict.fromkeys(shards or range(total or 1), Health.STOPPED)
    if held := [shard for shard in states if shard < total and shard not in free]:
        with postgres.explained(address):
            async with open_reader(address, postgres.SERVER_TIMEOUT) as reader:
                beats, now = await notes.read_all(reader, _NOTE), await _server_time(reader)
        for shard in held:
            beat, _, remark = beats.get(f"{_NOTE}{shard}", "0").partition(" ")
            states[shard] = _state(now - float(beat), remark)
    return states


async def _server_time(connection: Connection) -> float:
    """The machines that share a database need not agree on the time."""
    return float((await connection.one("SELECT extract(epoch FROM clock_timestamp())"))[0])


def _state(age: float, remark: str) -> Health:
    if abs(age) >= STALE_AFTER:
        return Health.CUT_OFF
    return Health.WAITING if remark else Health.CONNECTED


def _beside(path: Path, ending: str) -> Path:
    return Path(f"{path.resolve()}{ending}")
