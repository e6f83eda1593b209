"""The bot's process on PostgreSQL: its settings, its commands, and a database that goes away."""

import asyncio
import shlex
import subprocess
from random import Random

import pytest

from bot.app import serving, settings
from bot.app.client import open_bot
from bot.app.serving import NEEDS_FIXING, TRY_LATER, serve
from bot.i18n import translator
from bot.runtime.clock import Clock
from data import migrations
from data.db import shard_locks
from data.db.address import Address
from data.db.database import Database
from data.db.shards import Shards
from tests.support import postgres
from tests.support.databases import on_postgres, sql
from tests.support.host import running, yozure
from tests.support.loopback.players import Crowd, Player, Room
from tests.support.loopback.server import until

URL = "postgresql://me:not-a-real@db.invalid/cards"
ELSEWHERE = {"YOZURE_DATABASE_URL": URL, "YOZURE_SHARD_COUNT": "8"}


@pytest.fixture
def address(location, server, monkeypatch):
    monkeypatch.setenv("YOZURE_DATABASE_URL", location.dsn)
    monkeypatch.setattr(shard_locks, "CHECK_INTERVAL", 0.05)
    monkeypatch.setattr(shard_locks, "IDENTIFY_GAP", 0)
    return location


def load(monkeypatch, **variables):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    return settings.load()[0]


@pytest.mark.parametrize(
    ("given", "ending"),
    [
        ("postgres://me:p%40ss@h:5/d", ""),
        ("postgresql+asyncpg://me:p%40ss@h:5/d?sslmode=require", "?sslmode=require"),
        ("postgresql://me:p%40ss@h:5/d?pgbouncer=true&connection_limit=1", ""),
        ("postgresql://me:p%40ss@h:5/d?requiressl=1", "?sslmode=require"),
        ("postgresql://x:p%40ss@y:1/z?user=me&host=h&port=4&port=5&dbname=d", ""),
        (" postgres://me:p%40ss@h:5/d?ssl=true ", "?sslmode=require"),
        ("postgresql://me:p%40ss@h:5/d?schema=public", "?search_path=public"),
    ],
)
def test_urls_as_hosting_services_give_them(given, ending):
    address = Address.parse(given)
    assert address.dsn == f"postgresql://me:p%40ss@h:5/d{ending}"
    assert f"{address} {address!r}" == "postgresql://me@h:5/d postgresql://me@h:5/d"


@pytest.mark.parametrize(
    ("given", "dsn"),
    [
        ("postgresql://h/d?password=p", "postgresql://:p@h/d"),
        ("postgresql://me@[::1]:5/d", "postgresql://me@[::1]:5/d"),
        ("postgresql://me@%2Frun/d", "postgresql://me@%2Frun/d"),
        ("postgresql://me@h:5/d?host=/run", "postgresql://me@/d?host=%2Frun&port=5"),
        ("postgresql:///d?host=a,b&port=5,6", "postgresql:///d?host=a%2Cb&port=5%2C6"),
    ],
)
def test_other_ways_to_name_a_server(given, dsn):
    assert Address.parse(given).dsn == Address.parse(dsn).dsn == dsn


@pytest.mark.parametrize(
    ("typed", "ids"),
    [("0-3", (0, 1, 2, 3)), ("2", (2,)), ("2, 0", (0, 2)), ("０～１、6 - 7", (0, 1, 6, 7))],
)
def test_shards_as_people_type_them(monkeypatch, typed, ids):
    assert load(monkeypatch, **ELSEWHERE, YOZURE_SHARDS=typed).share == Shards(8, ids)


@pytest.mark.parametrize(
    ("variables", "reason"),
    [
        ({**ELSEWHERE, "YOZURE_SHARDS": "4-8"}, "from 0 to 7"),
        ({**ELSEWHERE, "YOZURE_SHARDS": "3-1"}, "such as 2 or 0-3"),
        ({**ELSEWHERE, "YOZURE_SHARDS": "0-99999999999"}, "such as 2 or 0-3"),
        ({"YOZURE_DATABASE_URL": URL, "YOZURE_SHARDS": "0"}, "with YOZURE_SHARD_COUNT"),
        ({"YOZURE_SHARD_COUNT": "2", "YOZURE_SHARDS": "0"}, "a SQLite file serves one process"),
        ({"YOZURE_DATABASE_URL": URL.replace("postgresql", "mysql")}, "such as postgresql://"),
        ({"YOZURE_DATABASE_URL": URL.replace("me:", "me:x@")}, "%40"),
        *(
            ({"YOZURE_DATABASE_URL": URL.replace("db.invalid", place)}, reason)
            for reason, places in {
                "port is from 1 to 65535": ("h:99999", "h:65536", "h:0", "h:-1", "[::1]:99999"),
                "host is a name": ("a..b", "x" * 64, "a,,b", "a b", "h#x"),
                "such as postgresql://": ("h:port", "h:5/%00", "h/\udcff"),
            }.items()
            for place in places
        ),
        *(
            ({"YOZURE_DATABASE_URL": f"{URL}?{query}"}, reason)
            for query, reason in {
                "port=99999": "port is from",
                "port=5,not-a-real": "port is from",
                "host=h:not-a-real": "port is from",
                "channel_binding=not-a-real": "require, prefer or disable",
                "channel_binding=require&sslmode=disable": "without sslmode=disable",
                "sslrootcert=system&ssl=false": "without sslmode=disable",
                "sslmode=verify-full&hostaddr=127.0.0.1": "without hostaddr",
                "gssencmode=require": "without gssencmode",
                "require_auth=scram-sha-256": "without require_auth",
                "oauth_client_secret=not-a-real": "without oauth_client_secret",
            }.items()
        ),
    ],
)
def test_settings_that_cannot_work_are_refused_with_the_reason(monkeypatch, variables, reason):
    with pytest.raises(settings.BadSettings, match=reason) as refusal:
        load(monkeypatch, **variables)
    assert "not-a-real" not in str(refusal.value)


@on_postgres
@pytest.mark.parametrize(
    ("fault", "code", "reason"),
    [
        ("password", NEEDS_FIXING, "password authentication failed"),
        ("name", NEEDS_FIXING, "does not exist"),
        ("port", TRY_LATER, "cannot be reached"),
        ("tls", TRY_LATER, "SSL"),
        ("binding", TRY_LATER, "SSL"),
        ("file", NEEDS_FIXING, "sslrootcert cannot be read"),
        ("parameter", NEEDS_FIXING, "keepalive"),
        ("variable", NEEDS_FIXING, "PGPORT"),
        ("foreign", NEEDS_FIXING, "not a Yozure database"),
    ],
)
async def test_a_fault_is_named_without_the_password(
    address, monkeypatch, dead_end, capsys, errors, fault, code, reason
):
    url = {
        "password": address.url.set(password="also-not-a-real"),
        "name": address.url.set(database="typo"),
        "port": address.url.set(port=int(dead_end.rpartition(":")[2])),
        "tls": address.url.set(query={"sslmode": "require"}),
        "binding": address.url.set(query={"channel_binding": "require"}),
        "file": address.url.set(query={"sslmode": "verify-full", "sslrootcert": "missing.pem"}),
        "parameter": address.url.set(query={"keepalive": "1"}),
        "variable": address.url._replace(port=None),
        "foreign": address.url,
    }[fault]
    sql(address, "CREATE TABLE notes (a int)")
    if fault == "variable":
        monkeypatch.setenv("PGPORT", "99999")
    monkeypatch.setenv("YOZURE_DATABASE_URL", Address(url).dsn)
    assert await serve(lambda: False) == code and len(errors.take()) == 1
    log, doctor = capsys.readouterr().err, await yozure("doctor")
    for text in (log, doctor.stdout):
        assert "YOZURE_DATABASE_URL" in text and reason in text and "not-a-real" not in text
    assert doctor.exit_code == 1


@on_postgres
async def test_doctor_changes_nothing_and_names_the_shards_that_nobody_serves(address):
    assert "will get its tables" in (await yozure("doctor")).stdout
    assert sql(address, "SELECT * FROM pg_tables WHERE schemaname = 'public'") == []
    async with Database.open(address, Shards(4, (0, 2))):
        report = (await yozure("doctor")).stdout
    assert f"(schema {migrations.latest()})" in report and "shard(s) 1, 3 of 4" in report


@on_postgres
async def test_backup_names_a_command_that_works(address, home):
    async with Database.open(address):
        result = await yozure("backup", "my copy.dump")
    assert result.exit_code == 1 and "not-a-real" not in result.output
    program, *arguments = shlex.split(result.stderr.splitlines()[-1])
    command, secret = [postgres.programs() / program, *arguments], {"PGPASSWORD": postgres.PASSWORD}
    await asyncio.to_thread(subprocess.run, command, env=secret, check=True)
    assert b"ledger_totals" in (home / "my copy.dump").read_bytes()


@on_postgres
@pytest.mark.parametrize("mishap", ["restart", "hang"])
async def test_play_resumes_by_itself_and_the_time_is_given_back(
    address, server, postgres_server, caplog, errors, mishap
):
    room = Room(Crowd(server))
    people = [Player(room, name, Random(0)) for name in ("Ann", "Bo")]

    async def press_a_card():
        message, hand = player.hands[1]
        player.press(message, hand.offers("move")[0])

    def refusals():
        return [s for s in room.crowd.sightings if s.text == translator("en")("refused-not-saved")]

    async with running(server):
        await until(lambda: "Ready as" in caplog.text)
        people[0].slash("koira start", players=3, pace="fast")
        for player, action in zip(reversed(people), ("join", "start"), strict=True):
            [(message, board)] = await until(room.open_boards)
            await player.press(message, board.offers(action)[0])
        player = await until(lambda: next((each for each in people if each.hands), None), 30)
        [(since,)] = sql(address, "SELECT since FROM tables")

        async def refused():
            await press_a_card()
            await until(refusals, 30)
            await asyncio.sleep(2.2 if mishap == "restart" else 0)

        if mishap == "hang":
            with postgres_server.frozen():
                await refused()
        else:
            await asyncio.to_thread(postgres_server.stop)
            try:
                await refused()
            finally:
                await asyncio.to_thread(postgres_server.start)
        await until(lambda: "The database is back" in caplog.text, 30)
        await until(lambda: sql(address, "SELECT since FROM tables")[0][0] > since + 2)
        logged = sql(address, "SELECT * FROM steps")
        await press_a_card()
        await until(lambda: len(sql(address, "SELECT * FROM steps")) > len(logged))
    assert len(refusals()) == len(errors.take()) == 1


@on_postgres
async def test_a_standby_stays_off_discord_stops_when_told_and_takes_over(address, server, caplog):
    async with Database.open(address), running(server, wait=False) as standby:
        await until(lambda: "Standing by" in caplog.text)
    assert standby.result() == 0 and server.count() == 0
    async with running(server, wait=False):
        await server.ready()


@on_postgres
async def test_one_that_was_replaced_stands_by_even_if_the_database_then_goes_away(
    address, server, caplog, monkeypatch
):
    def allow_connections(may):
        statement = f"ALTER DATABASE {address.url.database} ALLOW_CONNECTIONS {may}"
        sql(Address(address.url.set(database="postgres")), statement)

    def at_that_moment(record):
        if "has taken over" in record.msg:
            allow_connections(False)
        return True

    monkeypatch.setattr(shard_locks, "HEAD_START", 0)
    monkeypatch.setattr(serving.log, "filters", [at_that_moment])
    async with running(server) as bot:
        sql(address, "UPDATE notes SET value = 'another' WHERE key = 'holder of shard 0'")
        sql(address, "SELECT pg_terminate_backend(pid) FROM pg_locks WHERE locktype = 'advisory'")
        await until(lambda: "Standing by" in caplog.text or bot.done(), 30)
        await asyncio.sleep(3 * shard_locks.CHECK_INTERVAL)
        assert not bot.done()
        allow_connections(True)
        await until(lambda: caplog.text.count("with the database") == 2, 30)
    assert bot.result() == 0


@on_postgres
async def test_a_process_keeps_to_its_share_of_the_request_rate(location):
    class Hurried(Clock):
        """Every wait is over at once."""

        time = 1000.0

        async def sleep(self, seconds):
            self.time += seconds

        async def sleep_until(self, moment):
            self.time = moment

    clock = Hurried(lambda: clock.time)
    chosen = settings.Settings(database_url=location.dsn, shard_count=8, shards="0-1")
    async with open_bot(chosen, clock=clock) as bot:
        for _ in range(110):
            await bot.services.delivery.channel_limiter.enter()
    assert 110 / (clock.time - 1000) == pytest.approx(44 / 4, rel=0.05)
