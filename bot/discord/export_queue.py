"""Runs exports one at a time, each in a process of its own, so that no move waits for one."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import closing

from bot.discord.reply import Reply
from bot.i18n.refusal import Refusal
from bot.runtime.workers import WorkerFailed, Workers
from bot.ui.screen import Download, Screen
from data.db.database import StoreError

log = logging.getLogger(__name__)

EXPORT_TIMEOUT = 300

Job = Callable[[int], list[Download]]
"""Takes the upload limit. It is pickled."""


class ExportQueue:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._waiting: set[int] = set()

    async def send(self, reply: Reply, job: Job, note: str) -> None:
        """Answer with the job's files, one to a message, under `note`."""
        if reply.person.id in self._waiting:
            raise Refusal("export-under-way")
        self._waiting.add(reply.person.id)
        try:
            await reply.think()
            files = await self._run(job, reply.interaction.filesize_limit)
            if not files:
                raise Refusal("export-nothing")
            for number, file in enumerate(files, 1):
                part = reply.t("export-part", number=number, parts=len(files))
                await reply.private(Screen([note, part if len(files) > 1 else "", file]))
        finally:
            self._waiting.remove(reply.person.id)

    async def _run(self, job: Job, limit: int) -> list[Download]:
        async with self._turn:
            with closing(
                Workers("export", "data.exports", niceness=10, timeout=EXPORT_TIMEOUT)
            ) as one:
                try:
                    return await one.run(job, limit)
                except (WorkerFailed, StoreError) as error:
                    log.warning("An export failed: %r", error)
                    raise Refusal("export-failed") from None
