"""Spells in which nobody can play, though no connection closes."""

import asyncio
import sys
import time
from contextlib import contextmanager, nullcontext
from typing import NamedTuple

import psutil

from tests.support.loopback.faults import Fault

WRONG_DATE_RUN = (
    sys.executable,
    "-c",
    """
import datetime, time, discord, bot.cli
true = time.time
time.time = lambda: true() + (0, -3600, 4 * 86400, 30 * 86400)[int(true() / 7) % 4]
discord.utils.utcnow = lambda: datetime.datetime.fromtimestamp(time.time(), datetime.UTC)
bot.cli.main()
""",
    "run",
)
"""`yozure run` on a host whose date jumps every few seconds."""


class Outage(NamedTuple):
    name: str
    began: float  # time.monotonic()
    ended: float
    guild_id: int | None  # None if it struck every server


class Outages:
    """Each kind in turn."""

    def __init__(self, server, bot, seconds):
        self._server, self._bot, self._seconds = server, bot, seconds
        self._guild = next(iter(server.guilds.values()))
        self._kinds = [self.held, self.limited, self.unavailable, self.refused_at_the_gateway]
        # Several processes have freezes of their own.
        if hasattr(bot, "pid"):
            self._kinds.insert(3, self.suspended)

    async def strike(self):
        self._kinds.append(kind := self._kinds.pop(0))
        with kind():
            began = time.monotonic()
            await asyncio.sleep(self._seconds)
            ended = time.monotonic()
        guild_id = self._guild.id if kind == self.unavailable else None
        # Time for the clocks to start again, and for any wrong time-out to be made.
        await asyncio.sleep(10)
        return Outage(kind.__name__, began, ended, guild_id)

    def held(self):
        return self._server.traffic_held()

    def limited(self):
        self._server.faults.during(self._seconds, Fault(429, retry_after=None))
        return nullcontext()

    def unavailable(self):
        return self._server.outage(self._guild)

    @contextmanager
    def suspended(self):
        process = psutil.Process(self._bot.pid)
        process.suspend()
        try:
            yield
        finally:
            process.resume()

    @contextmanager
    def refused_at_the_gateway(self):
        gateway = self._server.gateway
        gateway.stumbles.extend([503, 4000] * 100)
        gateway.drop()
        try:
            yield
        finally:
            gateway.stumbles.clear()
