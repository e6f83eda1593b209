"""What hosting services put between the bot and PostgreSQL: poolers, TLS and long URLs."""

import asyncio
import os
import shutil
import socket
import subprocess
from contextlib import asynccontextmanager, closing

import asyncpg
import pytest
import trustme

from bot.app.serving import NEEDS_FIXING, serve
from data.db.address import Address
from data.db.connection import UnusableDatabase
from data.db.database import Database
from data.db.postgres import PostgresConnection, explained
from data.db.shard_locks import survey
from tests.support import postgres
from tests.support.databases import columns, on_postgres, released
from tests.support.host import yozure
from tests.support.loopback.server import HOST, until

PGBOUNCER = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
AUTHORITY = trustme.CA()


@asynccontextmanager
async def pgbouncer(address, folder, *settings):
    if not PGBOUNCER:
        pytest.skip("PgBouncer is not installed")
    with socket.create_server((HOST, 0)) as holder:
        port = holder.getsockname()[1]
    users, file, log = (folder / name for name in ("users.txt", "pgbouncer.ini", "pgbouncer.log"))
    users.write_text(f'"yozure" "{postgres.PASSWORD}"\n', encoding="utf-8")
    lines = (
        *("[databases]", f"* = host={HOST} port={address.url.port}", "[pgbouncer]"),
        *(f"listen_addr = {HOST}", f"listen_port = {port}", "unix_socket_dir ="),
        *(f"auth_file = {users}", *settings),
    )
    file.write_text("\n".join(lines), encoding="utf-8")
    # It refuses to stay root.
    command = [PGBOUNCER, *(["--user=nobody"] if os.geteuid() == 0 else []), file]
    with log.open("wb") as output:
        process = await asyncio.create_subprocess_exec(
            *command, stdout=output, stderr=subprocess.STDOUT
        )
    try:
        await until(lambda: b"process up" in log.read_bytes())
        yield Address(address.url.set(port=port))
    finally:
        process.kill()
        await process.wait()


@on_postgres
@pytest.mark.parametrize(
    ("settings", "idle"),
    [
        (["pool_mode = transaction"], 0),
        (["pool_mode = transaction"], 3),
        (["pool_mode = transaction", "default_pool_size = 1"], 0),
        (["pool_mode = transaction", "server_round_robin = 1"], 2),
        (["pool_mode = transaction", "server_reset_query_always = 1"], 0),
        (["pool_mode = statement"], 0),
    ],
)
async def test_a_pooler_that_shares_sessions_is_refused(location, home, settings, idle):
    async with pgbouncer(location, home, *settings) as pooled:
        others = [await asyncpg.connect(pooled.dsn) for _ in range(idle)]
        for statement in ("BEGIN", "COMMIT"):
            for other in others:
                await other.execute(statement)
        with pytest.raises(UnusableDatabase, match="pool_mode = session"):
            async with Database.open(pooled):
                pass
        for other in others:
            assert await other.execute("SELECT WHERE current_setting('jit') = 'on'") == "SELECT 1"
            await other.close()
    assert columns(location) == {}


@on_postgres
async def test_every_command_names_the_cure(location, home, server, monkeypatch, errors):
    async with pgbouncer(location, home, "pool_mode = transaction") as pooled:
        monkeypatch.setenv("YOZURE_DATABASE_URL", pooled.dsn)
        assert await serve(lambda: False) == NEEDS_FIXING and len(errors.take()) == 1
        for command in (["doctor"], ["health"], ["transfer", released(home / "old"), pooled.dsn]):
            result = await yozure(*command)
            assert result.exit_code == 1 and "not-a-real" not in result.output
            assert "direct address" in " ".join(result.output.split())


@on_postgres
async def test_a_pooler_in_session_mode_keeps_the_locks(location, home):
    async with pgbouncer(location, home, "pool_mode = session", "default_pool_size = 3") as pooled:
        async with Database.open(pooled) as database:
            await database.set_note("kept", "yes")
            assert await database.note("kept") == "yes"
            assert await database.reports.one("SELECT 1")
            assert (await survey(location))[2] == ()
        assert (await survey(location))[2] == (0,)


async def ask(url, question):
    address = Address.parse(url)
    with closing(PostgresConnection(address)) as connection, explained(address):
        await connection.connect()
        return (await connection.one(question))[0]


@on_postgres
@pytest.mark.parametrize(
    "query",
    [
        "keepalives=1&keepalives_idle=30&keepalives_interval=10&keepalives_count=5",
        "connect_timeout=10&tcp_user_timeout=9000&client_encoding=auto&load_balance_hosts=disable",
        "application_name=a&fallback_application_name=b&target_session_attrs=read-write",
        "gssencmode=disable&gssdelegation=0&krbsrvname=postgres&replication=false",
        "sslmode=prefer&sslcompression=0&sslsni=1&sslcertmode=allow&requiressl=0",
        "channel_binding=prefer&min_protocol_version=3.0&max_protocol_version=latest",
        f"host=db.invalid&hostaddr={HOST}",
        f"host={HOST},{HOST}",
    ],
)
async def test_libpqs_parameters_connect(location, query):
    assert (
        await ask(f"{location.dsn}?{query}&options=-c%20work_mem%3D7MB", "SHOW work_mem") == "7MB"
    )


@pytest.fixture(scope="module")
def encrypted():
    if not postgres.programs():
        pytest.skip(postgres.MISSING)
    with postgres.Postgres(certificate=AUTHORITY.issue_cert(HOST)) as server:
        yield server.new_database()


@pytest.mark.parametrize(
    ("query", "variables"),
    [
        ("sslmode=require&channel_binding=require", {}),
        ("channel_binding=require&sslrootcert=roots.pem", {}),
        ("sslmode=verify-full&sslrootcert=system", {}),
        ("sslrootcert=system&ssl_min_protocol_version=TLSv1.3", {}),
        ("sslmode=require", {"PGCHANNELBINDING": "require"}),
        ("sslmode=verify-full", {"PGSSLROOTCERT": "system"}),
    ],
)
async def test_a_server_that_must_be_verified_is(encrypted, home, monkeypatch, query, variables):
    url, roots = f"{encrypted.dsn}?{query}", home / "roots.pem"
    is_encrypted = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    if "roots.pem" not in query:
        monkeypatch.setenv("SSL_CERT_FILE", str(roots))

    trustme.CA().cert_pem.write_to_path(roots)
    with pytest.raises(UnusableDatabase, match=r"not trusted.*set sslrootcert"):
        await ask(url, is_encrypted)
    AUTHORITY.cert_pem.write_to_path(roots)
    assert await ask(url, is_encrypted)

    look_up = socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda _, *rest: look_up(HOST, *rest))
    with pytest.raises(UnusableDatabase, match="mismatch"):
        await ask(url.replace(HOST, "another.invalid"), is_encrypted)
