"""The day's logins, and the closes after which trying again cannot help."""

import asyncio

import pytest

from bot.app.serving import NEEDS_FIXING, serve
from bot.discord import logins
from tests.support.databases import on_both
from tests.support.health import (
    comes_to_say,
    comes_to_serve,
)
from tests.support.host import running
from tests.support.loopback.server import until

WAITING = "waiting until Discord allows more logins"


@on_both
async def test_health_says_that_a_start_waits_for_logins(server, stored, port):
    server.gateway.logins_left = 0
    async with running(server, wait=False) as bot:
        await comes_to_say(WAITING)
        await comes_to_serve(port, 503, "waiting for logins")
    assert (bot.result(), server.gateway.token) == (0, server.token)


async def test_a_shard_that_loses_its_session_leaves_the_last_logins(server):
    async with running(server) as bot:
        server.gateway.logins_left = logins.LAST
        server.gateway.drop(resumable=False)
        await comes_to_say(WAITING)
        assert not bot.done()
    assert server.gateway.logins_left == logins.LAST


async def test_a_wrong_shard_count_needs_fixing(server, monkeypatch, errors):
    server.gateway.shards = 2
    monkeypatch.setenv("YOZURE_SHARD_COUNT", "1")
    assert await asyncio.wait_for(serve(lambda: False), 30) == NEEDS_FIXING
    (line,) = errors.take()
    assert "4010" in line and "YOZURE_SHARD_COUNT" in line and "network" not in line


@pytest.mark.parametrize("code", [4013, 4014])
async def test_refused_intents_need_fixing(server, errors, code):
    async with running(server) as bot:
        server.gateway.drop(code=code)
        await until(bot.done)
    (line,) = errors.take()
    assert bot.result() == NEEDS_FIXING and str(code) in line
