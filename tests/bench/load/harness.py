"""What the scenarios share."""

import asyncio
import gc
import os
import tempfile
from contextlib import asynccontextmanager
from functools import wraps
from pathlib import Path

from tests.bench.load import delays
from tests.bench.load.meter import COUNTED_RUN, by_route, spread
from tests.support.loopback.process import BotProcess


def scenario(run):
    @wraps(run)
    def command(**options):
        # A collection among all the notes that we keep would be blamed on the bot.
        gc.set_threshold(2000, 10**9, 10**9)
        before = os.getloadavg()[0]
        with tempfile.TemporaryDirectory(prefix="yozure-load-") as folder:
            asyncio.run(run(Path(folder) / "load.sqlite3", **options))
        print(f"load average: {before:.1f} before, {os.getloadavg()[0]:.1f} after")

    return command


@asynccontextmanager
async def running(server, path, **settings):
    async with BotProcess(server, COUNTED_RUN, env={"YOZURE_DATABASE": path, **settings}) as bot:
        yield bot
        errors = [line for line in bot.log.splitlines() if " ERROR " in line]
        print(f"errors logged: {len(errors)}, protocol violations: {len(server.violations)}")
        for line in (errors + server.violations)[:5]:
            print("   ", line)


@asynccontextmanager
async def meanwhile(coroutines):
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(coroutine) for coroutine in coroutines]
        yield
        for task in tasks:
            task.cancel()


async def keep_playing(party, after, opening):
    await asyncio.sleep(after)
    async with opening:
        party.patience = 2
        while not await party.gather():  # noqa: ASYNC110
            await asyncio.sleep(party.patience)
        await party.deal()
    await party.finish()
    party.patience = 10
    while True:
        await party.play()


@asynccontextmanager
async def playing(rooms):
    """The tables open over 15 s or more. Those that are refused get 25 s more to be let in.

    Only 30 ask at a time, or their asking would be the load that keeps them out.
    """
    pace, opening = max(15 / len(rooms), 1 / 15), asyncio.Semaphore(30)
    async with meanwhile(keep_playing(room, pace * n, opening) for n, room in enumerate(rooms)):
        await asyncio.sleep(pace * len(rooms) + 5)
        for _ in range(25):
            if sum(room.is_playing for room in rooms) >= 0.98 * len(rooms):
                break
            await asyncio.sleep(1)
        await asyncio.sleep(5)
        before = sum(room.is_playing for room in rooms)
        yield
        print(f"tables in play: {before} at first, {sum(r.is_playing for r in rooms)} at last")


def responses(presses):
    answered = [press.seconds for press in presses if press.response]
    return f"{spread(answered)}; none in 3 s: {len(presses) - len(answered)}"


def report(history, crowd, window):
    presses = [press for press in crowd.presses if window.start <= press.at < window.end]
    in_games = [press for press in presses if press.route.action in ("move", "pick")]
    lag = delays.measure(history, crowd, window.start, window.end)
    limited = sum(times for (*_, status), times in window.requests.items() if status == 429)
    own, workers, bench = (f"{seconds / window.seconds:.0%}" for seconds in window.cpu)
    print(f"first response: {responses(presses)}\n    in games: {responses(in_games)}")
    print(f"next hand: {spread(lag.turns)}")
    print(f"CPU turns after their pause: {spread(lag.cpu_turns)}")
    print(f"public table behind by: {spread(lag.boards)}")
    print(f"public edits: {lag.edits}, with a picture {lag.pictures}, stale {lag.stale_pictures}")
    print(f"a second: {len(presses) / window.seconds:.0f} presses,", end=" ")
    print(f"{lag.moves / window.seconds:.0f} moves; {by_route(window.requests, window.seconds)}")
    print(f"answered 429: {limited} of {window.requests.total():,}")
    print(f"memory: {window.memory[0]:.0f} MB at first, {max(window.memory):.0f} at most")
    print(f"tasks: {window.tasks[0]:,} at first, {max(window.tasks):,} at most,", end=" ")
    print(f"{window.tasks[-1]:,} at last")
    print(f"of a core: bot {own}, workers {workers}, benchmark {bench}")
    print(f"the bot's CPU time for a move: {window.cpu[0] / lag.moves * 1000:.2f} ms")
