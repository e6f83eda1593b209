"""Upgrades on PostgreSQL, through every migration that there is."""

import asyncio
import logging
import re
import socket
import subprocess
import sys
from pathlib import Path

import aiohttp
import pytest

from data import migrations
from data.db import heartbeat, shard_locks
from data.db.connection import DatabaseUnreachable, UnusableDatabase
from data.db.database import Database
from data.db.sql import POSTGRESQL
from tests.support import postgres
from tests.support.databases import on_postgres, sql, with_session
from tests.support.host import running, use_scripts, yozure
from tests.support.loopback.server import HOST, until

pytestmark = on_postgres

OLDEST = 4
SHAPE = """
    SELECT concat_ws(' ', table_name, column_name, data_type, is_nullable, column_default)
    FROM information_schema.columns WHERE table_schema = 'public'
    UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
    UNION SELECT conrelid::regclass || pg_get_constraintdef(oid) FROM pg_constraint
    WHERE connamespace = 'public'::regnamespace ORDER BY 1"""


@pytest.fixture
def old(location):
    file = Path(__file__).parents[1] / "data" / f"postgres_schema_{OLDEST}.sql"
    with_session(location, lambda session: session.execute(file.read_text(encoding="utf-8")))
    return location


def dump(address):
    text = subprocess.check_output([postgres.programs() / "pg_dump", address.dsn], text=True)
    # These lines hold a random key.
    return re.sub(r"(?m)^\\(un)?restrict .*", "", text)


async def upgrade(address):
    async with Database.open(address) as database:
        return int(await database.note("schema"))


@pytest.mark.parametrize(
    ("failure", "kind", "reason"),
    [
        ("SELECT 1 / count(*) FROM notes WHERE false", UnusableDatabase, "was: DivisionByZero"),
        ("SELECT pg_terminate_backend(pg_backend_pid())", DatabaseUnreachable, "cannot be reached"),
    ],
    ids=["refused", "cut off"],
)
async def test_a_failure_at_any_step_leaves_the_old_schema_and_its_data(
    old, monkeypatch, failure, kind, reason
):
    before, script = dump(old), migrations.script_from(OLDEST, POSTGRESQL)
    steps = [0, *(end.end() for end in re.finditer(r";\n", script))]
    assert len(steps) > migrations.latest() - OLDEST
    for step in steps:
        broken = f"{script[:step]}{failure};\n{script[step:]}"
        with monkeypatch.context() as patch, pytest.raises(kind, match=reason):
            patch.setattr(migrations, "script_from", lambda *_, broken=broken: broken)
            await upgrade(old)
    assert dump(old) == before
    assert await upgrade(old) == migrations.latest()


@pytest.mark.parametrize("when", ["IMMEDIATE", "DEFERRED"], ids=["noting it", "committing"])
async def test_so_does_one_after_the_last_step(old, when):
    refuse = "RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'"
    sql(old, f"CREATE FUNCTION refuse() {refuse}")
    trigger = f"AFTER UPDATE ON notes DEFERRABLE INITIALLY {when} FOR EACH ROW"
    sql(old, f"CREATE CONSTRAINT TRIGGER refuse {trigger} EXECUTE FUNCTION refuse()")
    before = dump(old)
    with pytest.raises(UnusableDatabase, match="disk"):
        await upgrade(old)
    assert dump(old) == before


async def test_it_ends_with_its_games_and_the_schema_of_a_new_one(old, postgres_server):
    games = ("SELECT id, state FROM tables ORDER BY id", "SELECT * FROM records ORDER BY game_id")
    before, new = [sql(old, each) for each in games], postgres_server.new_database()
    assert await upgrade(old) == await upgrade(new)
    assert sql(old, SHAPE) == sql(new, SHAPE)
    assert all(before) and [sql(old, each) for each in games] == before


def test_it_logs_one_line(old):
    """In a process of its own, since Alembic says most when it is imported."""
    script = """
import asyncio, logging, sys
from data.db.address import Address
from data.db.database import Database
logging.basicConfig(level=logging.INFO, format="%(name)s")
async def upgrade():
    async with Database.open(Address.parse(sys.argv[1])):
        pass
asyncio.run(upgrade())"""
    command, root = [sys.executable, "-c", script, old.dsn], Path(__file__).parents[2]
    done = subprocess.run(command, capture_output=True, text=True, check=True, cwd=root)
    assert done.stderr.split() == ["data.db.postgres_schema"]


@pytest.fixture
def port(location, server, monkeypatch):
    with socket.create_server((HOST, 0)) as holder:
        port = holder.getsockname()[1]
    monkeypatch.setenv("YOZURE_METRICS", str(port))
    monkeypatch.setenv("YOZURE_DATABASE_URL", location.dsn)
    monkeypatch.setattr(shard_locks, "CHECK_INTERVAL", 0.05)
    return port


async def test_the_new_version_is_healthy_while_it_waits_for_the_old_to_stop(
    location, server, port, monkeypatch, caplog
):
    scripts, older = migrations.migrations(POSTGRESQL), Database.open(location)
    await heartbeat.write(await older.__aenter__(), True)
    use_scripts(monkeypatch, [*scripts, "CREATE TABLE new ();"])
    async with running(server, wait=False):
        try:
            await until(lambda: "Standing by: an older Yozure" in caplog.text)
            async with aiohttp.request("GET", f"http://{HOST}:{port}/health") as answer:
                assert answer.status == 200
            assert (await yozure("health")).exit_code == 0
            assert sql(location, "SELECT to_regclass('new')") == [(None,)]
            assert server.gateway.identifies == 0
        finally:
            await older.__aexit__(None, None, None)
        await server.ready()
        assert sql(location, "SELECT * FROM new") == []


async def test_one_that_waited_and_then_fails_stops_and_says_so(location, monkeypatch, caplog):
    caplog.set_level(logging.INFO)
    monkeypatch.setattr(shard_locks, "CHECK_INTERVAL", 0.05)
    async with Database.open(location):
        use_scripts(monkeypatch, [*migrations.migrations(POSTGRESQL), "DROP TABLE missing;"])
        newer = asyncio.create_task(upgrade(location))
        await until(lambda: "Standing by" in caplog.text)
    with pytest.raises(UnusableDatabase, match="is as it was"):
        await asyncio.wait_for(newer, 30)
