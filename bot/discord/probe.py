"""What the connection itself shows: whether Discord still answers, and what time it is there."""

import asyncio
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from math import inf
from types import SimpleNamespace

import aiohttp
import discord

from bot.discord import internals
from bot.discord.faults import FAILURES, Fault, fault_of
from bot.runtime.clock import Clock

ANSWER_WITHIN = 3
"""Seconds. Discord gives a press no longer."""


class ConnectionProbe:
    def __init__(
        self, client: discord.AutoShardedClient, clock: Clock, trace: aiohttp.TraceConfig
    ) -> None:
        self._client, self._clock = client, clock
        self._served_at = self._dated_at = -inf
        self._unanswered_since = inf
        self._asking = asyncio.Lock()
        trace.on_request_start.append(self._sent)
        trace.on_request_end.append(self._answered)

    async def _sent(self, _: object, request: SimpleNamespace, __: object) -> None:
        request.sent_at = time.monotonic()
        self._unanswered_since = min(self._unanswered_since, request.sent_at)

    async def _answered(
        self, _: object, request: SimpleNamespace, end: aiohttp.TraceRequestEndParams
    ) -> None:
        if end.response.status < 500 and end.response.status != 429:
            self._unanswered_since = inf
        # An error may be a proxy's, with the host's own date on it.
        if not end.response.ok:
            return
        now = time.monotonic()
        self._served_at = max(self._served_at, request.sent_at)
        if now > self._dated_at + 1:
            self._dated_at = now
            with suppress(KeyError, ValueError):
                date = parsedate_to_datetime(end.response.headers["Date"]).timestamp()
                self._clock.correct(date, date + 1 + now - request.sent_at)

    @property
    def is_in_doubt(self) -> bool:
        """Whether a request has failed or hangs, and none has been answered since."""
        return time.monotonic() > self._unanswered_since + ANSWER_WITHIN

    async def answers(self, shard_id: int) -> bool:
        """Whether a press would reach us now, and whether we could answer it."""
        with suppress(*FAILURES, discord.ConnectionClosed):
            async with asyncio.timeout(ANSWER_WITHIN):
                await internals.heartbeat(self._client, shard_id)
                await self._ask_api()
                return True
        return False

    async def _ask_api(self) -> None:
        """A busy bot has always just been answered, and so asks nothing."""
        async with self._asking:
            if time.monotonic() < self._served_at + ANSWER_WITHIN:
                return
            try:
                await internals.request(self._client, "GET", "/applications/@me")
            except discord.HTTPException as error:
                # A proxy may not know this route, and no clock must stop for that.
                if fault_of(error) is Fault.PASSING:
                    raise
