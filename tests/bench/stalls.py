"""Controls for a benchmark: when the disk, or the whole machine, held up a process doing no work.

Each runs in a process of its own, so that no lock, thread or collection of ours can stall it.
"""

import multiprocessing
import os
import time
from contextlib import contextmanager
from pathlib import Path

LEAST = 0.05
"""Seconds. Anything shorter is no stall."""
_STEP = 0.01


def _watch(path, found):
    with Path(path or os.devnull).open("wb", buffering=0) as file:
        while multiprocessing.parent_process().is_alive():
            due = time.perf_counter() + _STEP
            time.sleep(_STEP)
            if path:
                os.pwrite(file.fileno(), os.urandom(4096), 0)
                os.fsync(file.fileno())
            if (now := time.perf_counter()) - due >= LEAST:
                found.put(("disk" if path else "machine", due, now))


class Stalls:
    def __init__(self, found):
        self._found, self._all = found, []

    def during(self, start, end):
        """By control: for how many seconds of this time it was stalled."""
        while not self._found.empty():
            self._all.append(self._found.get())
        stalled = {"disk": 0, "machine": 0}
        for kind, began, ended in self._all:
            stalled[kind] += max(0, min(end, ended) - max(start, began))
        return stalled


def in_words(stalls):
    return " and ".join(f"the {kind} {1000 * seconds:.0f} ms" for kind, seconds in stalls.items())


@contextmanager
def watching(folder):
    """One control only sleeps. The other also writes and syncs one page in this folder."""
    context = multiprocessing.get_context("spawn")
    found = context.Queue()
    paths = None, Path(folder, "control")
    controls = [context.Process(target=_watch, args=(path, found)) for path in paths]
    for control in controls:
        control.start()
    try:
        yield Stalls(found)
    finally:
        for control in controls:
            control.kill()
