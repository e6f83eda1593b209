import asyncio
import logging
import os
import signal

import psutil
import pytest

from bot.app import connection, logs
from bot.app.client import Yozure
from bot.app.serving import CRASHED, NEEDS_FIXING, TRY_LATER, serve
from data.db.database import Database
from tests.support.host import running
from tests.support.loopback import payloads
from tests.support.loopback.faults import Fault
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import until

posix_only = pytest.mark.skipif(os.name != "posix", reason="sends signals")


@pytest.fixture
def last_words(capsys, errors):
    """The one error with which the bot gave up."""

    def read():
        log = capsys.readouterr().err
        assert len(errors.take()) == 1
        assert "Traceback" not in log and "not-a-real" not in log
        return log.splitlines()[-1]

    return read


async def exit_code():
    return await asyncio.wait_for(serve(lambda: False), 30)


@posix_only
async def test_the_real_process_logs_little_and_stops_on_sigterm(server):
    server.add_channel()
    async with BotProcess(server) as bot:
        await until(lambda: "Ready as Yozure in 1 server" in bot.log)
        assert await bot.terminate() == 0
        assert not list(bot.directory.glob("*-wal"))
    assert "Invite link: " in bot.log and "permissions=274877942784" in bot.log
    first, *rest = bot.log.splitlines()
    assert "WARNING bot.app.serving Created a new, empty database" in first
    assert {line.split()[2] for line in rest} == {"INFO"}
    assert bot.log.endswith("Stopped\n")


@pytest.mark.skipif(not psutil.LINUX, reason="watches the libraries being loaded")
async def test_ctrl_c_twice_while_it_is_still_loading(server):
    bot = BotProcess(server)
    try:
        await bot.start(wait=False)
        process = psutil.Process(bot.pid)
        await until(lambda: any("_asyncio" in each.path for each in process.memory_maps()), 30)
        process.send_signal(signal.SIGINT)
        await asyncio.sleep(0.01)
        process.send_signal(signal.SIGINT)
        assert await bot.wait() == 0
        assert bot.log.endswith("Stopped\n") and "Traceback" not in bot.log
    finally:
        await bot.close()


@pytest.mark.parametrize("route", ["login", "application", "commands", "gateway"])
async def test_it_stops_while_discord_keeps_it_waiting(server, database, route):
    server.faults.once(Fault(delay=60), route=route)
    async with running(server, wait=False) as bot:
        await until(lambda: server.faults.thrown)
    assert bot.result() == 0
    async with Database.open(database):
        assert server.gateway.identifies == 0


async def test_it_stops_while_it_dials_the_gateway_again(server):
    answered = asyncio.Event()
    async with running(server) as bot:
        server.gateway.held_dials.append(answered)
        server.gateway.drop()
        await until(lambda: not server.gateway.held_dials)
    answered.set()
    assert bot.result() == 0 and server.gateway.resumes == 0


@pytest.mark.parametrize(
    ("name", "value", "code", "words"),
    [
        ("DISCORD_TOKEN", "", NEEDS_FIXING, "is not set"),
        ("DISCORD_TOKEN", "also.not-a-real.token", NEEDS_FIXING, "rejected"),
        ("YOZURE_CPU_PAUSE", "slow", NEEDS_FIXING, "seconds"),
        ("YOZURE_DATABASE", __file__, NEEDS_FIXING, "not a Yozure database"),
        ("YOZURE_API_URL", "DEAD", NEEDS_FIXING, "/api/v10"),
        ("YOZURE_API_URL", "http://DEAD/api/v10", TRY_LATER, "cannot be reached"),
        ("YOZURE_API_URL", "http://LIVE/wrong/api/v10", TRY_LATER, "HTTP 404"),
        ("YOZURE_GATEWAY_URL", "ws://me:not-a-real@DEAD", TRY_LATER, "cannot be reached"),
        ("YOZURE_GATEWAY_URL", "ws://me:not-a-real@LIVE/wrong", TRY_LATER, "HTTP 404"),
    ],
)
async def test_a_fault_is_named_in_a_line(
    server, monkeypatch, dead_end, last_words, name, value, code, words
):
    live = f"127.0.0.1:{server.port}"
    monkeypatch.setenv(name, value.replace("DEAD", dead_end).replace("LIVE", live))
    assert await exit_code() == code
    line = last_words()
    assert name in line and words in line


async def test_the_gateway_rejects_the_token(server, last_words):
    server.gateway.token = "another"
    assert await exit_code() == NEEDS_FIXING
    assert "rejected DISCORD_TOKEN" in last_words()


@pytest.mark.parametrize(("close", "code"), [(4004, NEEDS_FIXING), (4011, NEEDS_FIXING)])
async def test_the_gateway_closes_for_good_with_a_message_on_its_way(
    server, last_words, close, code
):
    channel = server.add_channel()
    async with running(server) as bot:
        server.slash(server.add_user("Ann"), channel, "yozure start")
        lobby = await until(lambda: next(iter(channel.posts.values()), None))
        await asyncio.sleep(0.2)
        server.faults.once(Fault(status=503), "POST", "channel")
        server.delete(lobby.message)
        await until(lambda: server.faults.thrown)
        server.gateway.drop(code=close)
        assert await asyncio.wait_for(bot, 30) == code
    assert ("DISCORD_TOKEN" if close == 4004 else "4011") in last_words()
    assert channel.posts


@pytest.mark.parametrize("route", ["login", "commands", "gateway"])
async def test_discord_is_down(server, last_words, route):
    server.faults.once(Fault(status=503), route=route)
    assert await exit_code() == TRY_LATER
    assert "HTTP 503" in last_words()


async def test_discord_never_answers(server, last_words, monkeypatch):
    monkeypatch.setattr(connection, "STEP_TIMEOUT", 0.05)
    server.faults.once(Fault(delay=60), route="login")
    assert await exit_code() == TRY_LATER
    assert "no answer in time" in last_words()


async def test_something_else_answers(server, last_words, monkeypatch):
    monkeypatch.setattr(payloads, "user", lambda _: "<html>Welcome to our Wi-Fi</html>")
    assert await exit_code() == TRY_LATER
    assert "not Discord's" in last_words()


async def test_a_database_in_use_is_worth_a_retry(server, database, last_words):
    async with Database.open(database):
        assert await exit_code() == TRY_LATER
    assert "Another Yozure process" in last_words()
    assert server.count() == 0


async def test_a_bug_has_a_traceback_without_the_token(server, monkeypatch, capsys, errors):
    async def fail(bot):
        raise KeyError(bot.http.token)

    monkeypatch.setattr(Yozure, "load_cogs", fail)
    assert await exit_code() == CRASHED
    assert capsys.readouterr().err.endswith("KeyError: '***'\n") and errors.take()


@pytest.fixture
def no_identify_wait(monkeypatch):
    """discord.py waits five seconds before a second session."""
    monkeypatch.setattr(Yozure, "before_identify_hook", lambda *_, **__: asyncio.sleep(0))


@pytest.mark.usefixtures("no_identify_wait")
@pytest.mark.parametrize("resumable", [True, False])
async def test_the_gateway_setting_holds_whatever_discord_names(server, dead_end, resumable):
    server.gateway.url = f"ws://{dead_end}"
    async with running(server):
        server.gateway.drop(resumable=resumable)
        await until(lambda: server.gateway.resumes if resumable else server.gateway.identifies > 1)


@pytest.mark.usefixtures("no_identify_wait")
async def test_with_only_the_api_set_the_gateway_is_the_one_it_names(server, monkeypatch):
    monkeypatch.delenv("YOZURE_GATEWAY_URL")
    async with running(server):
        server.gateway.drop(resumable=False)
        await until(lambda: server.gateway.identifies > 1)


async def test_no_listener_outlives_the_database_or_the_http_session(server, monkeypatch):
    begun, last_reads = asyncio.Event(), []

    async def slow(bot, _):
        begun.set()
        try:
            await asyncio.sleep(60)
        finally:
            assert not bot.http._HTTPClient__session.closed
            last_reads.append(await bot.services.database.note("none"))

    monkeypatch.setattr(Yozure, "on_message", slow)
    channel = server.add_channel()
    async with running(server):
        server.chat(server.add_user("Ann"), channel)
        await begun.wait()
    assert last_reads == [None]


async def test_commands_are_registered_once(server):
    for _ in range(2):
        async with running(server):
            assert server.count("PUT", "commands") == 1


@pytest.mark.parametrize(
    "text",
    [
        "PATCH https://proxy.invalid/api/v10/webhooks/1/SECRET-a_b/messages/@original",
        "url='http://proxy.invalid/api/v10/interactions/2/SECRET/callback'",
        "{'token': 'aW50ZXJhY3Rpb246SECRET'}",
        "wss://me:p@SECRET@proxy.invalid/gateway",
        "headers=<CIMultiDictProxy('Authorization': 'Basic SECRET')>",
        "Bot the.SECRET.token",
    ],
)
def test_no_logger_can_write_a_secret(capsys, text):
    logs.start("the.SECRET.token")
    logging.getLogger("discord.http").warning("%s", text, exc_info=OSError(text))
    log = capsys.readouterr().err
    assert "SECRET" not in log and log.count("***") == 2


def test_a_lost_connection_takes_one_line(capsys):
    logs.start("")
    logging.getLogger("discord.shard").warning("Again in %ds", 2, exc_info=OSError("100% down"))
    assert capsys.readouterr().err.endswith("discord.shard Again in 2s (100% down)\n")


async def test_a_dial_to_postgresql_that_is_cut_short_is_no_news(capsys, caplog):
    asyncpg = pytest.importorskip("asyncpg")
    logs.start("")
    dial = asyncpg.connect_utils.TLSUpgradeProto(asyncio.get_running_loop(), "", 0, None, True)
    dial.connection_lost(None)
    del dial
    assert caplog.records and capsys.readouterr().err == ""
