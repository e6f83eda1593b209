"""Worker processes for work that would stall the event loop. One that fails is replaced."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from importlib import import_module
from math import inf
from typing import ParamSpec, TypeVar

from bot.runtime.due_queue import DueQueue

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

START_SECONDS = 60


class WorkerFailed(Exception):
    """The worker died or hung before it gave a result."""


def begin(preload: str, niceness: int) -> None:
    """What a worker process does first."""
    # Ctrl-C reaches the whole process group; the bot closes its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    # Otherwise numpy starts a thread for each core, in every worker.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    threading.Thread(target=_follow_parent, daemon=True).start()
    import_module(preload)


def _follow_parent() -> None:
    """A bot that is killed outright must leave no workers behind."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


class _Worker:
    def __init__(self, preload: str, niceness: int) -> None:
        others = set(multiprocessing.active_children())
        context = multiprocessing.get_context("spawn")
        self.executor = ProcessPoolExecutor(1, context, begin, (preload, niceness))
        self.executor.submit(os.getpid)
        self.is_up = False
        self._processes = set(multiprocessing.active_children()) - others

    def kill(self) -> None:
        for process in self._processes:
            process.kill()
        self.executor.shutdown(wait=False, cancel_futures=True)


class Workers:
    """Up to `size` processes, started when first needed."""

    def __init__(
        self, name: str, preload: str, size: int = 1, niceness: int = 0, timeout: float = 10
    ) -> None:
        self._name, self._preload, self._niceness = name, preload, niceness
        self._size, self._timeout = size, timeout
        self._queue = DueQueue(size)
        self._all: set[_Worker] = set()
        self._idle: list[_Worker] = []
        self._jobs = 0

    @property
    def load(self) -> float:
        """Jobs running or waiting, per worker."""
        return self._jobs / self._size

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Such jobs are served in order, and before any that has a time."""
        return await self.run_by(-inf, job, *args, **kwargs)

    async def run_by(self, due: float, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The job that is due soonest gets the next free worker."""
        self._jobs += 1
        try:
            async with self._queue.place(due):
                worker = self._idle.pop() if self._idle else self._start_worker()
                try:
                    if not worker.is_up:
                        async with asyncio.timeout(START_SECONDS):
                            await asyncio.wrap_future(worker.executor.submit(os.getpid))
                        worker.is_up = True
                    async with asyncio.timeout(self._timeout):
                        return await asyncio.wrap_future(
                            worker.executor.submit(job, *args, **kwargs)
                        )
                except (BrokenExecutor, TimeoutError) as error:
                    fate = "hung" if isinstance(error, TimeoutError) else "died"
                    log.warning("A %s worker %s, and is replaced", self._name, fate)
                    self._all.discard(worker)
                    worker.kill()
                    raise WorkerFailed from None
                finally:
                    if worker in self._all:
                        self._idle.append(worker)
        finally:
            self._jobs -= 1

    def _start_worker(self) -> _Worker:
        try:
            worker = _Worker(self._preload, self._niceness)
        except OSError as error:
            log.warning("A %s worker could not start: %s", self._name, error)
            raise WorkerFailed from None
        self._all.add(worker)
        return worker

    def close(self) -> None:
        self._idle.clear()
        while self._all:
            self._all.pop().kill()
