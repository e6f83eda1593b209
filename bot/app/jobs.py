"""All that the bot does by the clock, apart from a table's own actions and the heartbeats."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from discord.ext import tasks

from bot.app.backups import Backups
from bot.app.settings import Settings
from bot.features.feature import Job
from bot.features.services import Services
from bot.runtime.clock import HOUR, MINUTE
from bot.tables.manager import SWEEP
from data.db.connection import StoreError

log = logging.getLogger(__name__)


async def attempt(name: str, work: Awaitable[object]) -> None:
    try:
        await work
    except StoreError as error:
        log.warning("%s could not use the database, and will try again: %s", name, error)
    except Exception:
        log.exception("%s failed", name)


class Jobs:
    def __init__(self, services: Services, settings: Settings) -> None:
        self._jobs = [
            Job("The sweep", SWEEP, services.uptime.sweep),
            Job("Checking the card emoji", 10 * MINUTE, services.refresh_emoji),
            *(job for feature in services.features() for job in feature.jobs),
            Job("The daily backup", HOUR, Backups(settings, services.clock).keep_up),
        ]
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
        # An error on the way out takes the place of a cancellation, and `attempt` swallows that.
        if (task := asyncio.current_task()) and task.cancelling():
            return
        # One round only, since a loop plans the next by the host's date. A plain sleep would do,
        # but the demo's simulated Discord would wait for it to end.
        await tasks.loop(seconds=job.seconds, count=1)(_nothing).start()


async def _nothing() -> None:
    pass
