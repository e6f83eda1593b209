import asyncio
import os
import signal
import socket
from contextlib import asynccontextmanager

import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.app.serving import TRY_LATER, serve
from bot.app.settings import load
from data.db import heartbeat
from data.db.database import Database
from data.db.shards import Shards
from tests.support.databases import on_both, on_postgres
from tests.support.health import (
    CONNECTED,
    CUT_OFF,
    STOPPED,
    comes_to_say,
    comes_to_serve,
    fetch,
    says,
)
from tests.support.host import contents, running, yozure
from tests.support.loopback.faults import Fault
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import HOST, until


@asynccontextmanager
async def cut_off(server):
    accept, back = server.gateway._resume, []
    server.gateway._resume = lambda *arguments: back.append(arguments)
    server.gateway.drop()
    await until(lambda: back)
    yield
    accept(*back[0])


@on_both
async def test_it_follows_the_bot_from_start_to_stop(server, stored, port):
    assert await says(STOPPED)
    async with running(server):
        await comes_to_say(CONNECTED)
        await comes_to_serve(port, 200, "connected")
        async with cut_off(server):
            await comes_to_say(CUT_OFF)
            await comes_to_serve(port, 503, "not connected")
        await comes_to_say(CONNECTED)
    assert await says(STOPPED)
    assert f"note  Bot       Yozure is {STOPPED}" in (await yozure("doctor")).stdout


async def test_it_needs_no_token_and_makes_nothing(database, home):
    assert await says(STOPPED)
    assert contents(home) == {}


@pytest.mark.skipif(os.name != "posix", reason="sends signals")
async def test_a_real_process_opens_no_port_and_is_seen_to_freeze_and_die(server, monkeypatch):
    async with BotProcess(server) as bot:
        monkeypatch.setenv("YOZURE_DATABASE", str(bot.database))
        await comes_to_say(CONNECTED)
        sockets = psutil.Process(bot.pid).net_connections()
        assert sockets and psutil.CONN_LISTEN not in {each.status for each in sockets}
        os.kill(bot.pid, signal.SIGSTOP)
        with monkeypatch.context() as patch:
            patch.setattr(heartbeat, "STALE_AFTER", 0.3)
            await comes_to_say("frozen")
        await bot.kill()
        assert await says(STOPPED)


@on_both
async def test_a_new_process_does_not_inherit_the_heartbeat_of_a_dead_one(server, stored):
    async with Database.open(stored) as database:
        await heartbeat.write(database, True)
    assert await says(STOPPED)
    server.faults.once(Fault(delay=60), route="login")
    async with running(server, wait=False):
        await until(lambda: server.faults.thrown)
        assert await says(CUT_OFF)


@on_both
async def test_the_heartbeat_is_kept_fresh(server, stored, monkeypatch):
    monkeypatch.setattr(heartbeat, "EVERY", 0.05)
    monkeypatch.setattr(heartbeat, "STALE_AFTER", 0.5)
    async with running(server):
        await comes_to_say(CONNECTED)
        await asyncio.sleep(0.6)
        await comes_to_say(CONNECTED)


@on_postgres
async def test_each_process_is_asked_about_its_own_shards(stored, monkeypatch):
    async with Database.open(stored, Shards(3, (0, 2))) as database:
        await heartbeat.write(database, True)
        result = await yozure("health")
        assert result.exit_code == 1
        assert result.output == f"Shard(s) 0, 2: {CONNECTED}.\nShard(s) 1: {STOPPED}.\n"
        monkeypatch.setenv("YOZURE_SHARD_COUNT", "3")
        for shards, code in (("0,2", 0), ("2", 0), ("1", 1), ("0-1", 1)):
            monkeypatch.setenv("YOZURE_SHARDS", shards)
            assert (await yozure("health")).exit_code == code


@on_postgres
async def test_a_standby_is_as_well_as_the_process_that_it_waits_for(server, stored, port, caplog):
    holder = Database.open(stored)
    database = await holder.__aenter__()
    await heartbeat.write(database, True)
    async with running(server, wait=False):
        await until(lambda: "Standing by" in caplog.text)
        assert await says(CONNECTED)
        await comes_to_serve(port, 200, "standby")
        assert "yozure_standby 1.0" in (await fetch(port, "/metrics"))[1]
        await holder.__aexit__(None, None, None)
        await comes_to_serve(port, 200, "connected")


async def test_a_database_out_of_reach_is_unhealthy(monkeypatch, dead_end):
    monkeypatch.setenv("YOZURE_DATABASE_URL", f"postgresql://me:not-a-real@{dead_end}/cards")
    result = await yozure("health")
    assert result.exit_code == 1
    assert "cannot be reached" in result.output and "not-a-real" not in result.output


async def test_metrics_count_what_happens_and_name_nobody(server, port):
    channel, ann = server.add_channel(name="secret-den"), server.add_user("Annabel")
    async with running(server):
        await comes_to_serve(port, 200, "connected")
        server.faults.once(Fault(delay=0.3), route="callback")
        server.faults.once(Fault(status=429), route="token")
        server.slash(ann, channel, "yozure start")
        await until(lambda: server.count(route="token", status=200))
        text = (await fetch(port, "/metrics"))[1]
    value = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    for name in ("connected", "servers", "tables", "interactions_total", "response_seconds_count"):
        assert value[(f"yozure_{name}",)] == 1, name
    assert value["yozure_response_seconds_bucket", "0.25"] == 0
    assert value["yozure_discord_requests_total", "token", "429"] == 1
    assert value["yozure_discord_requests_total", "channel", "429"] == 0
    assert ("yozure_edit_delay_seconds", "channel") in value
    for secret in (ann.id, ann.name, channel.id, channel.name, channel.guild.id, server.token):
        assert str(secret) not in text


async def test_a_port_in_use_is_named(server, port, errors):
    with socket.create_server((HOST, port)):
        assert await serve(lambda: False) == TRY_LATER
    (line,) = errors.take()
    assert line.startswith("YOZURE_METRICS") and "in use" in line


@pytest.mark.parametrize(
    ("value", "address"),
    [
        ("9464", ("127.0.0.1", 9464)),
        ("0.0.0.0:80", ("0.0.0.0", 80)),
        ("[::]:9464", ("::", 9464)),
        ("http://localhost:9464/", ("localhost", 9464)),
    ],
)
def test_metrics_stay_on_loopback_unless_told(monkeypatch, value, address):
    monkeypatch.setenv("YOZURE_METRICS", value)
    assert load()[0].metrics == address
