"""What a move costs: in time, CPU time and requests, and at the database."""

import asyncio
import json
import subprocess
from collections import Counter
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from statistics import median

import click
import psutil

from engine.registry import GAMES
from tests.bench.load.harness import meanwhile, playing, running, scenario
from tests.bench.load.meter import COUNTED_RUN, Window, by_route, spread
from tests.support import databases
from tests.support.loopback.history import History
from tests.support.loopback.players import Crowd
from tests.support.loopback.process import BARE_BOT, BotProcess
from tests.support.loopback.regulars import Party, parties
from tests.support.loopback.server import Loopback, until
from tests.support.postgres import Postgres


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
@click.option("--each", default=3, help="Games of each kind.")
@scenario
async def requests(path, each):
    """Whole games on a quiet bot, and every request from the deal on. Tokyo Line's are one deal."""
    history = History(path)
    async with Loopback() as server:
        crowd = Crowd(server, remember=False)

        async def play(game, humans, seed):
            options = {"deals": 1} if game == "tokyoline" else {}
            room = Party(crowd, None, game, humans, 3, seed, **options)
            await asyncio.sleep(1)
            await room.gather()
            await asyncio.sleep(2)
            room.channel.requests.clear()
            await room.deal()
            await room.finish()
            await asyncio.sleep(5)
            return room.channel.requests, len(history.moves(*room.ended))

        async def count(game, humans):
            games = await asyncio.gather(*(play(game, humans, seed) for seed in range(each)))
            sent, moves = sum((sent for sent, _ in games), Counter()), sum(n for _, n in games)
            print(f"{game} for {humans}: {moves / each:.0f} moves a game;", end=" ")
            print(f"{sent.total() / moves:.2f} requests each ({by_route(sent, moves)})", flush=True)

        async with running(server, path):
            await asyncio.gather(*(count(game, humans) for game in GAMES for humans in (1, 4)))


@click.command()
@click.option("--tables", default=200)
@click.option("--seconds", default=40)
@click.option("--commit", default="1f114d8", help="Of this clone, to compare with.")
@scenario
async def cost(path, tables, seconds, commit):
    """This code and an earlier commit's, at the same time, since a machine's speed drifts."""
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


@click.command()
@click.option("--tables", default=200)
@click.option("--seconds", default=40)
@scenario
async def postgres(_, tables, seconds):
    """The same tables on PostgreSQL, with one process and then shared between two."""
    with Postgres(durable=True) as database:
        for processes in (1, 2):
            address = database.new_database()
            async with Loopback(shards=processes) as server, AsyncExitStack() as stack:
                rooms = parties(Crowd(server, remember=False), tables)
                env = {**databases.environment_for(address), "YOZURE_SHARD_COUNT": processes}
                bots = [
                    BotProcess(server, COUNTED_RUN, env={**env, "YOZURE_SHARDS": shard})
                    for shard in range(processes)
                ]
                for bot in bots:
                    stack.push_async_callback(bot.close)
                    await bot.start(wait=False)
                await server.ready(60)
                async with playing(rooms):
                    before = _database_load(database, address)
                    window, moves = await watch_moves(server, bots, address, seconds)
                    load = _database_load(database, address)
                print("errors logged:", sum(bot.log.count(" ERROR ") for bot in bots))
            print(f"{processes} process(es): {each_move(window, moves)}")
            each = (f"{(load[name] - before[name]) / moves:.3g} {name}" for name in load)
            print(f"    at the database, for each move: {', '.join(each)}")


def _database_load(database, address):
    """So far. Its CPU time is of the processes that are there now, so not of our brief looks."""
    ((commits, log, transactions),) = databases.sql(
        address,
        """SELECT pg_snapshot_xmax(pg_current_snapshot())::text::bigint,
                  (pg_current_wal_lsn() - '0/0')::bigint, xact_commit
           FROM pg_stat_database WHERE datname = current_database()""",
    )
    spent = 0
    for process in database.processes():
        with suppress(psutil.NoSuchProcess):
            spent += sum(process.cpu_times()[:2])
    return {
        "ms of CPU time": spent * 1000,
        "commits": commits,
        "reads": transactions - commits,
        "KB of log": log / 1000,
    }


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


SCENARIOS = one, cost, requests, postgres
