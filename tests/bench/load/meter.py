"""Watching the bot's processes from outside, and printing figures."""

import asyncio
import os
import signal
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil

from tests.support.loopback.server import until

COUNTED_RUN = (sys.executable, str(Path(__file__).with_name("counted.py")), "run")


def megabytes(bot):
    """Resident memory with the workers. Pages that they share count once for each."""
    total = 0
    for process in bot.family():
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 1e6


def cpu_seconds(bots):
    """The bots' own, their workers', and the benchmark's."""
    spent = [[sum(process.cpu_times()[:2]) for process in bot.family()] for bot in bots]
    return sum(each[0] for each in spent), sum(sum(each[1:]) for each in spent), time.process_time()


async def tasks_in(bot):
    """For a bot that was started with `COUNTED_RUN`."""
    answer = bot.directory / "tasks"
    answer.unlink(missing_ok=True)
    os.kill(bot.pid, signal.SIGUSR1)
    return int(await until(lambda: answer.exists() and answer.read_text(encoding="utf-8"), 60))


class Window:
    """What happened during a stretch of time."""

    async def watch(self, server, bots, seconds):
        requests, cpu = Counter(server.requests), cpu_seconds(bots)
        self.start, self.memory, self.tasks = time.monotonic(), [], []
        while time.monotonic() < self.start + seconds:
            await asyncio.sleep(min(5, seconds))
            self.memory.append(sum(map(megabytes, bots)))
            self.tasks.append(sum([await tasks_in(bot) for bot in bots]))
        self.end = time.monotonic()
        self.seconds = self.end - self.start
        self.requests = server.requests - requests
        self.cpu = [after - before for before, after in zip(cpu, cpu_seconds(bots), strict=True)]
        return self


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def spread(seconds):
    if not seconds:
        return "none"
    marks = {"median": 0.5, "p95": 0.95, "p99": 0.99, "most": 1}
    figures = (f"{name} {percentile(seconds, at) * 1000:,.1f}" for name, at in marks.items())
    return f"{', '.join(figures)} ms (n = {len(seconds):,})"


def by_route(requests, divisor=1):
    totals = Counter()
    for (method, route, *_), count in requests.items():
        totals[f"{route} {method}"] += count
    return ", ".join(f"{name} {count / divisor:.4g}" for name, count in sorted(totals.items()))
