"""`/health` and Prometheus' `/metrics`, for one process. They hold no id and no name."""

import errno
import logging
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from math import inf

import aiohttp
import discord
from aiohttp import web
from cachetools import TTLCache
from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector
from yarl import URL

from bot.app import health
from bot.app.client import Yozure
from bot.app.connection import Unreachable
from bot.app.settings import BadSettings

log = logging.getLogger(__name__)

_BUCKETS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 2, 3, 10)
_GIVEN_UP = 60
"""Seconds after which an interaction will get no answer."""
_ROUTES = {"interactions": "answer", "webhooks": "token", "channels": "channel"}


class Metrics(Collector):
    """It outlives a bot, since a process may lose its shards and stand by again."""

    def __init__(self, may_stand_by: bool) -> None:
        self._may_stand_by = may_stand_by
        self._bot: Yozure | None = None
        self._arrivals: TTLCache[str, float] = TTLCache(inf, _GIVEN_UP)
        self._registry = registry = CollectorRegistry()
        self._interactions = Counter(
            "yozure_interactions", "Commands and presses received", registry=registry
        )
        self._responses = Histogram(
            "yozure_response_seconds",
            "From receiving a command or press until Discord has taken its first response",
            buckets=_BUCKETS,
            registry=registry,
        )
        self._requests = Counter(
            "yozure_discord_requests", "Requests to Discord", ("route", "status"), registry=registry
        )
        for route in (*_ROUTES.values(), "other"):
            # Prometheus sees no increase in a series that begins at 1.
            self._requests.labels(route, "429")
        ProcessCollector(registry=registry)
        registry.register(self)

    @asynccontextmanager
    async def served(self, host: str, port: int) -> AsyncIterator[None]:
        app = web.Application()
        app.router.add_get("/health", self._health)
        app.router.add_get("/metrics", make_aiohttp_handler(self._registry))
        # Whatever a stranger sends is no news for the bot's log.
        quiet = logging.Logger(__name__, logging.CRITICAL)
        runner = web.AppRunner(app, access_log=None, logger=quiet, shutdown_timeout=1)
        await runner.setup()
        try:
            await _listen(web.TCPSite(runner, host, port))
            yield
        finally:
            await runner.cleanup()

    @asynccontextmanager
    async def watching(self, bot: Yozure) -> AsyncIterator[None]:
        """Enter it before the bot logs in."""
        bot.trace.on_request_end.append(self._request_ended)
        bot.trace.on_request_exception.append(self._request_failed)
        bot.add_listener(self._arrived, "on_interaction")
        self._bot = bot
        try:
            yield
        finally:
            self._bot = None

    @property
    def _is_standby(self) -> bool:
        return self._may_stand_by and self._bot is None

    @property
    def _is_connected(self) -> bool:
        return self._bot is not None and health.is_connected(self._bot)

    async def _health(self, _: web.Request) -> web.Response:
        if self._is_connected or self._is_standby:
            return web.Response(text="standby\n" if self._is_standby else "connected\n")
        if self._bot and self._bot.logins.is_waiting:
            return web.Response(text="waiting for logins\n", status=503)
        return web.Response(text="not connected\n", status=503)

    async def _arrived(self, interaction: discord.Interaction) -> None:
        self._arrivals[str(interaction.id)] = time.monotonic()
        self._interactions.inc()

    async def _request_ended(
        self, _: object, __: object, end: aiohttp.TraceRequestEndParams
    ) -> None:
        route = _route(end.url)
        self._requests.labels(route, end.response.status).inc()
        if route == "answer" and (arrival := self._arrivals.pop(end.url.parts[-3], None)):
            self._responses.observe(time.monotonic() - arrival)

    async def _request_failed(
        self, _: object, __: object, failure: aiohttp.TraceRequestExceptionParams
    ) -> None:
        # These two are ours, for a 429 that is already counted.
        if not isinstance(failure.exception, discord.RateLimited | discord.HTTPException):
            self._requests.labels(_route(failure.url), "none").inc()

    def collect(self) -> Iterator[GaugeMetricFamily]:
        yield _gauge("connected", "1 while every shard is connected", self._is_connected)
        yield _gauge("standby", "1 while it waits for its shards", self._is_standby)
        if (bot := self._bot) is None:
            return
        services = bot.services
        yield _gauge("servers", "Servers of this process", len(bot.guilds))
        yield _gauge("tables", "Open tables in memory", services.manager.live_tables)
        yield _gauge("unanswered", "Commands and presses waiting", len(services.unanswered))
        delivery = services.delivery
        limiters = {
            "channel": delivery.channel_limiter,
            "token": delivery.token_limiter,
            "hand": delivery.hand_limiter,
        }
        delays = {name: limiter.delay for name, limiter in limiters.items()}
        yield _gauges("edit_delay_seconds", "The oldest queued edit's wait", "queue", delays)
        pools = {
            "cpu": services.cpu_workers,
            "hint": services.hint_workers,
            "review": services.review_workers,
            "picture": services.artists,
        }
        loads = {name: pool.load for name, pool in pools.items()}
        yield _gauges("worker_load", "Jobs running or waiting, per worker", "pool", loads)


async def _listen(site: web.TCPSite) -> None:
    try:
        await site.start()
    except OSError as error:
        problem = f"YOZURE_METRICS: {site.name} cannot be opened"
        if error.errno == errno.EADDRINUSE:
            raise Unreachable(
                f"{problem}, since it is in use. Give each process its own."
            ) from None
        advice = "Name an address of this machine, and a port above 1023."
        raise BadSettings(f"{problem} ({error.strerror or error}). {advice}") from None
    log.info("Health and metrics are at %s/health and /metrics", site.name)


def _route(url: URL) -> str:
    return next((_ROUTES[part] for part in url.parts if part in _ROUTES), "other")


def _gauge(name: str, about: str, value: float) -> GaugeMetricFamily:
    return GaugeMetricFamily(f"yozure_{name}", about, value)


def _gauges(name: str, about: str, label: str, values: dict[str, float]) -> GaugeMetricFamily:
    family = GaugeMetricFamily(f"yozure_{name}", about, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family
