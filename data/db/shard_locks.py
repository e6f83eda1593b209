"""Which process holds which shards of a PostgreSQL database.

The locks belong to the very session that does the process's writing, so a process that has lost
them has lost the means to write. It gets them back only if nobody has held them in between.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress

from sqlalchemy import delete

from data import migrations, schema
from data.db import notes, postgres_schema
from data.db.address import Address
from data.db.connection import DatabaseUnreachable, StoreError, UnusableDatabase
from data.db.postgres import PostgresConnection, explained
from data.db.shards import Shards
from data.db.sqlite_file import APPLICATION_ID

log = logging.getLogger(__name__)

CHECK_INTERVAL = 1.0
LEASE = 10
"""Seconds of silence after which the server ends a session, and so frees its shards."""
HEAD_START = 5.0
"""Seconds that a holder gets over a standby, after the database has been away."""
IDENTIFY_GAP = 5.5
"""Discord allows one in five seconds."""

_JOINING, _RUNNING = -1, -2
"""Locks beside those of the shards. Every process shares the second."""
_COUNT, _HOLDER = "shard count", "holder of shard "
_OLDER = "an older Yozure is running. The upgrade begins once all of its processes have stopped"
_HELD = """SELECT objid FROM pg_locks JOIN pg_database ON database = pg_database.oid
           WHERE locktype = 'advisory' AND classid = $1 AND datname = current_database()"""


async def _lock(connection: PostgresConnection, kind: str, number: int) -> bool:
    (is_ours,) = await connection.one(f"SELECT pg_{kind}($1, $2)", (APPLICATION_ID, number))
    return is_ours is not False


async def is_alone(connection: PostgresConnection) -> bool:
    """Whether no other process is running. None can start until this transaction ends."""
    # Another may be migrating.
    with connection.unhurried():
        await _lock(connection, "advisory_xact_lock", _JOINING)
    return await _lock(connection, "try_advisory_xact_lock", _RUNNING)


async def survey(address: Address) -> tuple[int, int, tuple[int, ...]]:
    """The schema version, the shard count, and the shards that nobody holds. Changes nothing."""
    with closing(PostgresConnection(address)) as connection, explained(address):
        await _connect(connection)
        if not (version := await postgres_schema.version_of(connection)):
            await postgres_schema.check_writable(connection)
            return 0, 0, ()
        total = int(await notes.read(connection, _COUNT) or 0)
        held = {shard for (shard,) in await connection.all(_HELD, (APPLICATION_ID,))}
    return version, total, tuple(shard for shard in range(total) if shard not in held)


async def wait_for_server(address: Address) -> None:
    """As a standby does: until it answers, and the holder has had its head start."""
    log.info("Standing by: the database does not answer")
    while True:
        await asyncio.sleep(CHECK_INTERVAL)
        with suppress(DatabaseUnreachable):
            await survey(address)
            break
    await asyncio.sleep(HEAD_START)


async def _connect(connection: PostgresConnection) -> None:
    await connection.connect()
    await postgres_schema.check_server(connection)
    await connection.run(
        f"""SET idle_session_timeout = '{LEASE}s';
            SET idle_in_transaction_session_timeout = '{LEASE}s'"""
    )


async def _lock_shards(connection: PostgresConnection, shards: Shards) -> bool:
    """All or none."""
    for index, shard in enumerate(shards.ids):
        if not await _lock(connection, "try_advisory_lock", shard):
            for taken in shards.ids[:index]:
                await _lock(connection, "advisory_unlock", taken)
            return False
    return True


Watcher = Callable[[float | None], None]
"""Told when the database is lost, with the seconds since it answered; None once back."""


class ShardLocks:
    def __init__(self, address: Address, shards: Shards) -> None:
        self.writer = PostgresConnection(address)
        self.writing = asyncio.Lock()
        self.is_displaced = False
        self._watcher: Watcher = lambda _: None
        self._shards, self._name = shards, secrets.token_hex(8)
        self._answered_at = self._checked_at = time.monotonic()
        self._is_lost = self._is_closed = False
        self._beat: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None

    @classmethod
    @asynccontextmanager
    async def take(cls, address: Address, shards: Shards) -> AsyncIterator["ShardLocks"]:
        """Wait as a standby until the schema can be made ours, and the shards are free."""
        locks = cls(address, shards)
        try:
            with explained(address):
                await _connect(locks.writer)
                has_joined = await locks._join()
            await locks._stand_by(has_joined)
            locks._answered_at = locks._checked_at = time.monotonic()
            locks._schedule()
            yield locks
        finally:
            await locks._close()

    async def _join(self) -> bool:
        """False while an older Yozure runs, which a platform may stop only once we are healthy."""
        writer, total = self.writer, str(self._shards.total)
        async with writer.transaction():
            alone, version = await is_alone(writer), await postgres_schema.version_of(writer)
            if alone:
                await postgres_schema.migrate(writer, version)
            elif version != migrations.latest():
                return False
            if (count := await notes.read(writer, _COUNT)) != total:
                if not alone:
                    raise UnusableDatabase(
                        f"{writer.address} is in use by processes whose YOZURE_SHARD_COUNT is "
                        f"{count}, not {total}. To change it, stop every process first."
                    )
                await writer.run(delete(schema.notes).where(schema.notes.c.key.startswith(_HOLDER)))
                await notes.write(writer, _COUNT, total)
            await _lock(writer, "advisory_lock_shared", _RUNNING)
        return True

    async def _stand_by(self, has_joined: bool) -> None:
        told = None
        while True:
            try:
                if not self.writer.is_open:
                    await _connect(self.writer)
                    has_joined = await self._join()
                    await asyncio.sleep(HEAD_START)
                has_joined = has_joined or await self._join()
                if has_joined and await _lock_shards(self.writer, self._shards):
                    await self._sign()
                    return
            except StoreError:
                self.writer.close()
            reason = f"another process holds shard(s) {self._shards}" if has_joined else _OLDER
            if reason != told:
                told = reason
                log.info("Standing by: %s", reason)
            await asyncio.sleep(CHECK_INTERVAL)

    async def _sign(self) -> None:
        async with self.writer.transaction():
            for shard in self._shards.ids:
                await notes.write(self.writer, f"{_HOLDER}{shard}", self._name)

    async def confirm(self) -> None:
        """Before telling the world anything: a process that was frozen must check first."""
        if time.monotonic() - self._checked_at > LEASE - 2 * CHECK_INTERVAL:
            await asyncio.shield(self._start_beat())
        if self.is_displaced:
            raise StoreError("another process has taken over")

    async def identify_wait(self, bucket: int) -> float:
        """Book the next moment at which any process may open a gateway session."""
        async with self.writing, self.writer.transaction():
            await _lock(self.writer, "advisory_xact_lock", _JOINING)
            (now,) = await self.writer.one("SELECT extract(epoch FROM clock_timestamp())::float8")
            last = float(await notes.read(self.writer, f"identify {bucket}") or 0)
            # The bound matters only if the server's clock is set back.
            wait = min(max(0.0, last + IDENTIFY_GAP - now), self._shards.total * 2 * IDENTIFY_GAP)
            await notes.write(self.writer, f"identify {bucket}", repr(now + wait))
        return float(wait)

    def _schedule(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(CHECK_INTERVAL, self._start_beat)

    def _start_beat(self) -> asyncio.Task[None]:
        if self._beat is None or self._beat.done():
            if self._timer:
                self._timer.cancel()
            self._beat = asyncio.create_task(self._keep())
        return self._beat

    async def _keep(self) -> None:
        try:
            async with self.writing:
                await self.writer.one("SELECT 1")
        except StoreError as error:
            self._tell_lost(error)
            await self._recover()
        else:
            self._answered_at = time.monotonic()
        self._checked_at = time.monotonic()
        if not (self.is_displaced or self._is_closed):
            self._schedule()

    def watch(self, watcher: Watcher) -> None:
        self._watcher = watcher

    def _tell_lost(self, error: StoreError) -> None:
        if not self._is_lost:
            self._is_lost = True
            log.warning("The database is lost (%s). Clocks stop until it is back", error)
            self._watcher(time.monotonic() - self._answered_at)

    async def _recover(self) -> None:
        """On a session of its own, so that writes meanwhile are refused at once."""
        self.writer.close()
        try:
            with closing(PostgresConnection(self.writer.address)) as fresh, suppress(StoreError):
                await self._recover_on(fresh)
        except UnusableDatabase:
            self.is_displaced = True

    async def _recover_on(self, fresh: PostgresConnection) -> None:
        await _connect(fresh)
        await _lock(fresh, "advisory_lock_shared", _RUNNING)
        # Our own last session may still hold them.
        has_locks = await _lock_shards(fresh, self._shards)
        holders = await notes.read_all(fresh, _HOLDER)
        await postgres_schema.version_of(fresh)
        if any(holders.get(f"{_HOLDER}{shard}") != self._name for shard in self._shards.ids):
            self.is_displaced = True
        elif has_locks:
            async with self.writing:
                self.writer.take_over(fresh)
            self._is_lost, self._answered_at = False, time.monotonic()
            log.info("The database is back")
            self._watcher(None)

    async def _close(self) -> None:
        # Before anything is awaited: a later beat would find the session gone, and take it back.
        self._is_closed = True
        if self._timer:
            self._timer.cancel()
        if self._beat:
            self._beat.cancel()
            await asyncio.wait([self._beat])
        with suppress(StoreError):
            # Closing frees them too, but not before the next process may have looked.
            await self.writer.one("SELECT pg_advisory_unlock_all()")
        self.writer.close()
