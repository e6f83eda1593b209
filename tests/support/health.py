"""Asking a running bot how it is, by `yozure health` and over HTTP."""

import asyncio
import socket

import aiohttp
import pytest

from bot.app import health
from data.db import shard_locks
from tests.support.databases import environment_for
from tests.support.host import yozure
from tests.support.loopback.server import HOST

CONNECTED, CUT_OFF, STOPPED = "running and connected", "not connected", "not running"


@pytest.fixture
def stored(server, location, monkeypatch):
    monkeypatch.setattr(health, "_POLL_SECONDS", 0.02)
    monkeypatch.setattr(shard_locks, "CHECK_INTERVAL", 0.1)
    for name, value in environment_for(location).items():
        monkeypatch.setenv(name, value)
    return location


@pytest.fixture
def port(monkeypatch):
    with socket.create_server((HOST, 0)) as holder:
        port = holder.getsockname()[1]
    monkeypatch.setenv("YOZURE_METRICS", str(port))
    return port


async def says(words):
    result = await yozure("health")
    assert (result.exit_code == 0) == (CONNECTED in result.output)
    return words in result.output


async def comes_to_say(words):
    async with asyncio.timeout(10):
        while not await says(words):  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def fetch(port, path):
    async with aiohttp.request("GET", f"http://{HOST}:{port}{path}") as response:
        return response.status, await response.text()


async def comes_to_serve(port, status, text):
    async with asyncio.timeout(10):
        while await fetch(port, "/health") != (status, f"{text}\n"):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
