"""What a move costs: in time, CPU time and requests, and at the database."""

import asyncio
import json
import subprocess
import time
from pathlib import Path
from statistics import median

import click

from engine.registry import GAMES
from tests import databases
from tests.bench.load.harness import meanwhile, playing, running, scenario
from tests.bench.load.meter import Window, by_route, spread
from tests.bench.load.regulars import Party, parties
from tests.loopback.players import Crowd
from tests.loopback.process import BARE_BOT, BotProcess
from tests.loopback.server import Loopback, until


@click.command()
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


@click.command()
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


@click.command()
@click.option("--tables", default=100)
@click.option("--seconds", default=60)
@click.option("--commit", default="2595103", help="Of this clone, to compare with.")
@scenario
async def cost(path, tables, seconds, commit):
    """This code and an earlier commit's at the same time, each with tables of its own."""
    earlier = path.with_name("earlier")
    earlier.mkdir()
    archive = ("git", "-C", Path(__file__).parents[3], "archive", "-o", f"{earlier}.tar", commit)
    for command in (archive, ("tar", "-xf", f"{earlier}.tar", "-C", earlier)):
        await asyncio.to_thread(subprocess.run, command, check=True)

    async def measure(name, file, **env):
        async with Loopback() as server:
            rooms = parties(Crowd(server, remember=False), tables)
            async with running(server, file, **env) as bot, playing(rooms):
                window, moves = await watch_moves(server, [bot], file, seconds)
        print(f"{name}: {each_move(window, moves)}")
        return window.cpu[0] / moves

    before, now = await asyncio.gather(
        measure(commit, path.with_stem("earlier"), PYTHONPATH=earlier), measure("this code", path)
    )
    print(f"ratio of CPU time for a move: {now / before:.2f}")


async def watch_moves(server, bots, location, seconds):
    """A window, and the moves made in it. No trigger counts them, since that would cost the bot."""
    latest = {}

    async def count():
        rows = await asyncio.to_thread(databases.sql, location, "SELECT id, body FROM tables")
        latest.update({id: sum(json.loads(body)["move_numbers"]) for id, body in rows})
        return sum(latest.values())

    async def keep_counting():
        # A table's row is deleted soon after its game.
        while True:
            await asyncio.sleep(2)
            await count()

    before = await count()
    async with meanwhile([keep_counting()]):
        window = await Window().watch(server, bots, seconds)
    return window, await count() - before


def each_move(window, moves):
    own, workers, _ = (seconds / moves * 1000 for seconds in window.cpu)
    return (
        f"{moves / window.seconds:.0f} moves a second; for each, {own:.2f} ms of CPU time, "
        f"{workers:.2f} ms in workers, and {window.requests.total() / moves:.2f} requests "
        f"({by_route(window.requests, moves)})"
    )
