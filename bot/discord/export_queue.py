"""Runs exports one at a time, each in a process of its own, so that no move waits for one."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import closing

from bot.discord.reply import Reply
from bot.i18n.refusal import Refusal
from bot.runtime.workers import WorkerFailed, Workers
from bot.ui.screen import Download, Screen
from data.db.connection import StoreError
from data.db.database import Location

log = logging.getLogger(__name__)

EXPORT_TIMEOUT = 300

Job = Callable[..., list[Download]]
"""Takes the database, its own arguments and the upload limit. It is pickled."""


class ExportQueue:
    def __init__(self, database: Location) -> None:
        self._database, self._turn = database, asyncio.Lock()
        self._waiting: set[int] = set()

    async def send(self, reply: Reply, note: str, job: Job, *arguments: object) -> None:
        """Answer with the job's files, one to a message, under `note`."""
        if reply.person.id in self._waiting:
            raise Refusal("export-under-way")
        self._waiting.add(reply.person.id)
        try:
            await reply.think()
            files = await self._run(job, *arguments, reply.interaction.filesize_limit)
            if not files:
                raise Refusal("export-nothing")
            for number, file in enumerate(files, 1):
                part = reply.t("export-part", number=number, parts=len(files))
                await reply.private(Screen([note, part if len(files) > 1 else "", file]))
        finally:
            self._waiting.remove(reply.person.id)

    async def _run(self, job: Job, *arguments: object) -> list[Download]:
        async with self._turn:
            with closing(
                Workers("export", "data.exports", niceness=10, timeout=EXPORT_TIMEOUT)
            ) as one:
                try:
                    return await one.run(job, self._database, *arguments)
                except (WorkerFailed, StoreError) as error:
                    log.warning("An export failed: %r", error)
                    raise Refusal("export-failed") from None
