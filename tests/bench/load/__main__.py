"""Capacity: `python -m tests.bench.load SCENARIO`. docs/capacity.md has the figures."""

import asyncio
import gc
import math
import os
import tempfile
import time
from contextlib import asynccontextmanager
from functools import wraps
from itertools import count
from pathlib import Path
from statistics import median

import click
import psutil

from engine.registry import GAMES
from tests.bench.load import delays
from tests.bench.load.idle import save_idle_tables
from tests.bench.load.meter import COUNTED_RUN, Window, by_route, megabytes, spread, tasks_in
from tests.bench.load.regulars import NAMES, Party, parties
from tests.chaos import checks
from tests.chaos.storm import Evidence
from tests.loopback.history import History
from tests.loopback.limits import Limits
from tests.loopback.players import Crowd, Sighting
from tests.loopback.process import BARE_BOT, BotProcess
from tests.loopback.server import Loopback, until


@click.group()
def main():
    """Drive the real bot through the loopback Discord server."""


def scenario(run):
    @wraps(run)
    def command(**options):
        # A collection among all the notes that we keep would be blamed on the bot.
        gc.set_threshold(10_000, 10, 10**9)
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


async def keep_playing(party, after=0):
    await asyncio.sleep(after)
    while True:
        await party.play()


@main.command()
@click.option("--tables", default=200)
@click.option("--seconds", default=150)
@click.option("--latency", default=0.0, help="Seconds added to every request.")
@click.option("--restart", is_flag=True, help="Lose all tokens first, as long games do in time.")
@scenario
async def live(path, tables, seconds, latency, restart):
    """Many tables at the default pace."""
    history = History(path)
    async with Loopback() as server:
        server.faults.latency = latency
        crowd = Crowd(server)
        rooms = parties(crowd, tables)
        async with (
            running(server, path) as bot,
            meanwhile(keep_playing(room, 15 * n / tables) for n, room in enumerate(rooms)),
        ):
            await asyncio.sleep(25)
            if restart:
                await bot.restart(gently=True)
                await asyncio.sleep(40)
            window = await Window().watch(server, bot, seconds)
            await asyncio.sleep(12)
    report(history, crowd, window)


@main.command()
@click.option("--tables", default=2000)
@click.option("--seconds", default=90)
@scenario
async def overload(path, tables, seconds):
    """Lobbies fill while the bot is quiet, and then all start. Newcomers keep asking for more."""
    history = History(path)
    async with Loopback() as server:
        crowd = Crowd(server)
        rooms = parties(crowd, tables + 20)
        rooms, newcomers, queue = rooms[:tables], rooms[tables:], iter(rooms[:tables])

        async def gather():
            for room in queue:
                while not await room.gather():  # noqa: ASYNC110
                    await asyncio.sleep(1)

        async def later(seconds, deed):
            await asyncio.sleep(seconds)
            return await deed()

        async with running(server, path) as bot:
            await asyncio.gather(*(gather() for _ in range(4)))
            async with meanwhile(later(20 * n / tables, r.deal) for n, r in enumerate(rooms)):
                await asyncio.sleep(35)
                asked = asyncio.gather(
                    *(later(seconds * n / 25, r.gather) for n, r in enumerate(newcomers))
                )
                window = await Window().watch(server, bot, seconds)
                print(f"newcomers refused politely: {(await asked).count(False)} of 20")
            await wind_down(server, crowd)
            print(f"once quiet: {await tasks_in(bot):,} tasks; a newcomer is", end=" ")
            print("seated" if await parties(crowd, 1)[0].gather() else "refused")
    report(history, crowd, window)
    lost = list(checks.moves_are_kept(Evidence(history, crowd.sightings, crowd.presses)))
    print(f"moves lost: {len(lost)}", *lost[:5], sep="\n    ")


async def wind_down(server, crowd):
    """Everyone stops pressing, and the messages catch up."""
    began, requests = time.monotonic(), -math.inf
    for player in crowd.players.values():
        player.think = None
    while server.count("PATCH", "token") > requests + 20:
        requests = server.count("PATCH", "token")
        await asyncio.sleep(2)
    print(f"edits had caught up {time.monotonic() - began:.0f} s after the last press")


def report(history, crowd, window):
    presses = [press for press in crowd.presses if window.start <= press.at < window.end]
    answered = [press.seconds for press in presses if press.response]
    lag = delays.measure(history, crowd, window.start, window.end)
    limited = sum(times for (*_, status), times in window.requests.items() if status == 429)
    own, workers, bench = (f"{seconds / window.seconds:.0%}" for seconds in window.cpu)
    print(f"first response: {spread(answered)}; none in 3 s: {len(presses) - len(answered)}")
    print(f"next hand: {spread(lag.turns)}")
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


@main.command()
@click.option("--moves", default=60, help="In each game.")
@scenario
async def one(path, moves):
    """Moves at one table of four people, turn about with presses on the bare bot."""
    async with Loopback() as server, Loopback() as other:
        crowd, channel, user = Crowd(server), other.add_channel(), other.add_user("Ann")
        rooms = [Party(crowd, None, game, 4, think=None, seed=0) for game in GAMES]
        async with running(server, path), BotProcess(other, BARE_BOT):
            counter, bare, ours = (await other.slash(user, channel, "count")).message, [], []
            for room in rooms:
                await room.gather()
                await room.deal()
                for _ in range(moves):
                    await asyncio.sleep(0.2)
                    bare.append((await other.press(user, counter, "press")).seconds)
                    await asyncio.sleep(0.2)
                    ours.append(await make_a_move(room))
    print(f"Yozure: {spread(ours)}\nbare bot: {spread(bare)}")
    print(f"ratio of medians: {median(ours) / median(bare):.2f}")


async def make_a_move(room):
    """How long the press that made it took. Taps that only pick a card commit nothing."""
    while True:
        player = await until(lambda: next((each for each in room.players if each.hands), None))
        _, (message, hand) = player.hands.popitem()
        button = player.tap(hand)
        seconds = (await player.press(message, button)).seconds
        if button.startswith("move"):
            return seconds


@main.command()
@click.option("--tables", default=10_000)
@scenario
async def idle(path, tables):
    """Starts after ten minutes of downtime, with no saved tables and with many."""
    for saved in (1, tables):
        async with Loopback() as server:
            channels = [server.add_channel() for _ in range(tables // 10)]
            seatings = [
                (channels[number // 10], [server.add_user(name) for name in NAMES])
                for number in range(saved)
            ]
            file = path.with_stem(str(saved))
            save_idle_tables(file, seatings)
            began = time.monotonic()
            async with running(server, file) as bot:
                channel, (user, *_) = seatings[-1]
                answer = await server.slash(user, channel, "hand")
                await until(lambda a=answer: a.message and Sighting.of(a.message).offers("leave"))
                ready = time.monotonic() - began
                await asyncio.sleep(10)
                print(f"{saved:,} saved: a hand {ready:.2f} s after the start;", end=" ")
                print(f"{megabytes(bot):.0f} MB, {await tasks_in(bot)} tasks,", end=" ")
                print(f"{server.count(route='channel')} channel requests")


@main.command()
@click.option("--games", default=2000)
@scenario
async def marathon(path, games):
    """Game after game in six channels, with no pauses and no rate limits."""
    async with Loopback(limits=Limits(rates=False, token_seconds=300)) as server:
        crowd = Crowd(server, remember=False)
        rooms = [
            Party(crowd, None, game, humans, 0, seed, players=3, **options)
            for seed, game in enumerate(GAMES)
            for humans in (1, 2)
            for options in [{"deals": 1} if game == "tokyoline" else {}]
        ]
        numbers = count(1)

        async def play(room, bot):
            while (number := next(numbers)) <= games:
                await room.play()
                if number % (games // 10) == 0:
                    await sample(f"after {number:,} games", bot)

        async with running(server, path, YOZURE_CPU_PAUSE=0) as bot:
            await sample("at the start", bot)
            await asyncio.gather(*(play(room, bot) for room in rooms))
            await asyncio.sleep(65)
            await sample("a minute later", bot)
    print("finished:", {g: sum(len(r.finished) for r in rooms if r.game == g) for g in GAMES})


async def sample(moment, bot):
    own = psutil.Process(bot.pid).memory_info().rss / 1e6
    figures = f"{own:.0f} MB, {megabytes(bot):.0f} with the workers, {await tasks_in(bot)} tasks"
    print(f"{moment}: {figures}", flush=True)


@main.command()
@scenario
async def requests(path):
    """One whole game of each kind at the default pace, and every request that it took."""
    async with Loopback() as server:
        rooms = parties(Crowd(server, remember=False), 2 * len(GAMES))

        async def play(room):
            began = time.monotonic()
            await room.play()
            minutes = (time.monotonic() - began) / 60
            await asyncio.sleep(5)
            print(f"{room.game} for {len(room.players)}, {minutes:.0f} min:", end=" ")
            print(by_route(room.channel.requests), flush=True)

        async with running(server, path):
            await asyncio.gather(*map(play, rooms))


if __name__ == "__main__":
    main()
