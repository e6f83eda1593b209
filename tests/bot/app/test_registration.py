"""Registering commands beside an Activity's, and when Discord refuses them."""

import asyncio

import pytest

from bot.app import registration
from bot.app.serving import NEEDS_FIXING, serve
from tests.support.doctor import failures
from tests.support.host import running
from tests.support.loopback.faults import Fault


async def test_the_command_of_an_activity_is_kept_as_it_was(server):
    server.commands.enable_activities()
    launch = server.commands.registered["launch"]
    for _ in range(2):
        async with running(server):
            assert "yozure" in server.commands.registered
    assert server.commands.registered["launch"] | {"version": 0} == launch | {"version": 0}
    assert server.count("PUT", "commands") == 1
    assert await failures() == []


async def test_a_refusal_of_the_first_commands_is_named(server, errors):
    server.faults.once(Fault(code=30032), "PUT", "commands")
    assert await asyncio.wait_for(serve(lambda: False), 30) == NEEDS_FIXING
    (line,) = errors.take()
    assert "30032" in line and "cannot be reached" not in line


@pytest.mark.parametrize(
    ("fault", "reason"),
    [(Fault(code=30032), "30032"), (Fault(429, 30034, retry_after=3600), "no answer in time")],
)
async def test_a_refusal_stops_no_bot_that_has_commands(server, monkeypatch, caplog, fault, reason):
    server.commands.overwrite([{"name": "help", "description": "An earlier version's"}])
    server.faults.once(fault, "PUT", "commands")
    monkeypatch.setattr(registration, "SYNC_TIMEOUT", 1)
    async with running(server):
        assert "did not accept the commands" in caplog.text and reason in caplog.text
        (line,) = await failures()
        assert reason in line
    monkeypatch.setattr(registration, "SYNC_TIMEOUT", 20)
    async with running(server):
        assert await failures() == []
