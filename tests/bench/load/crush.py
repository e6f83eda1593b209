"""More than the bot can serve, and who suffers for it."""

import asyncio
import math
import time

import click

from tests.bench.load.harness import meanwhile, report, running, scenario
from tests.bench.load.meter import Window, tasks_in
from tests.bench.load.regulars import parties
from tests.chaos import checks
from tests.chaos.storm import Evidence
from tests.loopback.history import History
from tests.loopback.players import Crowd
from tests.loopback.server import Loopback


@click.command()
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


