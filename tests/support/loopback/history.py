"""Every version of every table that the bot committed, to compare with what it showed.

Triggers copy each version inside the bot's own transaction, so the copy is exactly as durable.
"""

import asyncio
import sqlite3
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import NamedTuple

import msgspec

from bot.tables.table import Table
from data.db import sqlite_file
from data.db.address import Address
from data.db.database import Database
from engine.record import Record, Step
from tests.support import databases

_COPY = """INSERT INTO past_versions VALUES
           (new.id, (julianday('now') - 2440587.5) * 86400, new.body, new.state)"""
_TRIGGERS = f"""
CREATE TABLE past_versions (table_id INTEGER, at REAL, body TEXT, state TEXT);
CREATE TABLE past_steps (table_id INTEGER, version INTEGER, steps TEXT);
CREATE TRIGGER keep_first AFTER INSERT ON tables BEGIN {_COPY}; END;
CREATE TRIGGER keep_next AFTER UPDATE OF body ON tables BEGIN {_COPY}; END;
CREATE TRIGGER keep_log AFTER DELETE ON steps
    BEGIN INSERT INTO past_steps VALUES (old.table_id, old.version, old.steps); END;
"""
_POSTGRES_TRIGGERS = """
CREATE TABLE past_versions (table_id bigint, at float8, body text, state text, rowid bigserial);
CREATE TABLE past_steps (table_id bigint, version bigint, steps text);
CREATE FUNCTION keep_version() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO past_versions VALUES (new.id, extract(epoch FROM now()), new.body, new.state);
    RETURN NULL; END $$;
CREATE FUNCTION keep_log() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO past_steps VALUES (old.table_id, old.version, old.steps); RETURN NULL; END $$;
CREATE TRIGGER keep AFTER INSERT OR UPDATE OF body ON tables
    FOR EACH ROW EXECUTE FUNCTION keep_version();
CREATE TRIGGER keep AFTER DELETE ON steps FOR EACH ROW EXECUTE FUNCTION keep_log();
"""


async def _create(address):
    async with Database.open(address) as database:
        await database.write(_POSTGRES_TRIGGERS)


class Version(NamedTuple):
    at: float  # time.monotonic()
    table: Table


class History:
    def __init__(self, path):
        """Creates the database, so make it before the bot starts."""
        self.path = path
        self._epoch = time.time() - time.monotonic()
        if isinstance(path, Address):
            with ThreadPoolExecutor(1) as thread:
                thread.submit(asyncio.run, _create(path)).result()
            return
        sqlite_file.migrate(path)
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(_TRIGGERS)

    def sql(self, statement, *parameters):
        return databases.sql(self.path, statement, *parameters)

    def open_tables(self):
        return [table_id for (table_id,) in self.sql("SELECT id FROM tables WHERE is_open")]

    def unopened_tables(self):
        """Those that an event has seated, and has yet to open."""
        return self.sql("SELECT event_id, round, number FROM event_tables WHERE table_id IS NULL")

    def table_ids(self):
        # The bot should not pay for this index while it is being timed.
        self.sql("CREATE INDEX IF NOT EXISTS past_by_table ON past_versions (table_id)")
        return [table_id for (table_id,) in self.sql("SELECT DISTINCT table_id FROM past_versions")]

    def versions(self, table_id, last=10**9):
        """Oldest first; all of them, or only the `last` few."""
        sql = """SELECT at, body, state FROM past_versions WHERE table_id = ?
                 ORDER BY rowid DESC LIMIT ?"""
        versions = []
        for at, body, state in reversed(self.sql(sql, table_id, last)):
            table = msgspec.json.decode(body, type=Table)
            table.id = table_id
            table.state = state and msgspec.json.decode(state, type=table.game.state_type)
            versions.append(Version(at - self._epoch, table))
        return versions

    def record(self, table_id):
        for (packed,) in self.sql("SELECT record FROM records WHERE game_id = ?", table_id):
            return msgspec.json.decode(zlib.decompress(packed), type=Record)
        return None

    def moves(self, table_id):
        """From the record; or from the log, as it is or as it was when the table closed."""
        if record := self.record(table_id):
            steps = record.steps
        else:
            rows = self.sql(
                """SELECT version, steps FROM steps WHERE table_id = ? UNION ALL
                   SELECT version, steps FROM past_steps WHERE table_id = ? ORDER BY version""",
                table_id,
                table_id,
            )
            steps = [s for _, text in rows for s in msgspec.json.decode(text, type=list[Step])]
        return [step for step in steps if step.move]
