"""All that the bot does by the clock, apart from a table's own duties and the heartbeats."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from discord.ext import tasks

from bot.app.services import Services
from bot.runtime.clock import HOUR, MINUTE
from bot.tables.manager import SWEEP
from data.db.database import StoreError
from data.db.rewriting import rewrite_if_due

log = logging.getLogger(__name__)


class Job(NamedTuple):
    name: str
    seconds: float
    run: Callable[[], Awaitable[object]]
    needs_servers: bool = False
    """It begins only once every shard has listed its servers."""


def jobs(services: Services) -> list[Job]:
    """Each sees only to this process's own servers."""
    return [
        Job("The sweep", SWEEP, services.uptime.sweep),
        Job("Erasing people", MINUTE, services.eraser.catch_up),
        Job("Listing erasures", MINUTE, services.erased.copy_out),
        Job("Rewriting the file", HOUR, partial(rewrite_if_due, services.database)),
        Job("Tidying the standings", 10 * MINUTE, services.updater.tidy),
        Job("Ending daily deals", 10 * MINUTE, services.daily.forget_ended),
        Job("Checking the card emoji", 10 * MINUTE, services.refresh_emoji),
        Job("Playing for par", MINUTE, services.pars.catch_up),
        Job("The morning post", MINUTE, services.mornings.post_due, needs_servers=True),
        Job("Seeing to events", SWEEP, services.event_manager.sweep, needs_servers=True),
        Job("Erasing removed servers", 6 * HOUR, services.removed.review, needs_servers=True),
        *([Job("The daily backup", HOUR, services.backups.keep_up)] if services.backups else []),
    ]


async def attempt(name: str, work: Awaitable[object]) -> None:
    try:
        await work
    except StoreError as error:
        log.warning("%s could not use the database, and will try again: %s", name, error)
    except Exception:
        log.exception("%s failed", name)


class Jobs:
    def __init__(self, services: Services) -> None:
        self._jobs = jobs(services)
        self._running: dict[str, asyncio.Task[None]] = {}

    def omit(self, run: Callable[[], Awaitable[object]]) -> None:
        self._jobs = [job for job in self._jobs if job.run != run]

    def start(self, has_servers: bool) -> None:
        for job in self._jobs:
            if (has_servers or not job.needs_servers) and job.name not in self._running:
                self._running[job.name] = asyncio.create_task(_repeat(job))

    async def stop(self) -> None:
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)


async def _repeat(job: Job) -> None:
    while True:
        await attempt(job.name, job.run())
        # One round only, since a loop plans the next by the host's date. A plain sleep would do,
        # but the demo's simulated Discord would wait for it to end.
        await tasks.loop(seconds=job.seconds, count=1)(_nothing).start()


async def _nothing() -> None:
    pass
