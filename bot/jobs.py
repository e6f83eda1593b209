"""All that the bot does by the clock, apart from a table's own duties and the heartbeats."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, NamedTuple

from discord.ext import tasks

from bot.clock import HOUR, MINUTE
from bot.services import Services
from bot.tables.manager import SWEEP
from data.database import StoreError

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
        Job("Tidying the standings", 10 * MINUTE, services.keeper.tidy),
        Job("Ending daily deals", 10 * MINUTE, services.daily.forget_ended),
        Job("Checking the card emoji", 10 * MINUTE, services.refresh_emoji),
        Job("Playing for par", MINUTE, services.pars.catch_up),
        Job("The morning post", MINUTE, services.mornings.post_due, needs_servers=True),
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
        self._loops = [(job, _loop(job)) for job in jobs(services)]

    def start(self, has_servers: bool) -> None:
        for job, loop in self._loops:
            if (has_servers or not job.needs_servers) and not loop.is_running():
                loop.start()

    async def stop(self) -> None:
        running = [task for _, loop in self._loops if (task := loop.get_task())]
        for _, loop in self._loops:
            loop.cancel()
        await asyncio.gather(*running, return_exceptions=True)


def _loop(job: Job) -> tasks.Loop[Callable[[], Coroutine[Any, Any, None]]]:
    async def run() -> None:
        await attempt(job.name, job.run())

    return tasks.loop(seconds=job.seconds)(run)
