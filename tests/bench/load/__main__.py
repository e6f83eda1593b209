"""Capacity: `python -m tests.bench.load SCENARIO`. docs/capacity.md has the figures."""

import asyncio
import time
from itertools import count

import click
import psutil

from engine.registry import GAMES
from tests.bench.load import costs, crush
from tests.bench.load.harness import playing, report, running, scenario
from tests.bench.load.idle import save_idle_tables
from tests.bench.load.meter import Window, megabytes, tasks_in
from tests.support.loopback.history import History
from tests.support.loopback.limits import Limits
from tests.support.loopback.players import Crowd, Sighting
from tests.support.loopback.regulars import NAMES, Party, parties
from tests.support.loopback.server import Loopback, until


@click.group(commands=[*costs.SCENARIOS, *crush.SCENARIOS])
def main():
    """Drive the real bot through the loopback Discord server."""


@main.command()
@click.option("--tables", default=400)
@click.option("--seconds", default=60)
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
        async with running(server, path) as bot, playing(rooms):
            if restart:
                await bot.restart(gently=True)
                await asyncio.sleep(40)
            window = await Window().watch(server, [bot], seconds)
            await asyncio.sleep(16)
    report(history, crowd, window)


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


if __name__ == "__main__":
    main()
