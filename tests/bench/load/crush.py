"""More than the bot can serve, and who suffers for it."""

import asyncio
import time
from collections import Counter
from itertools import count, cycle

import click

from bot.i18n import translator
from bot.i18n.sources import LANGUAGES
from engine.registry import GAMES
from tests.bench.load.harness import meanwhile, playing, report, responses, running, scenario
from tests.bench.load.meter import Window, spread
from tests.support.chaos import checks
from tests.support.chaos.storm import Evidence
from tests.support.loopback.history import History
from tests.support.loopback.players import Crowd
from tests.support.loopback.regulars import Party, parties
from tests.support.loopback.server import Loopback


@click.command()
@click.option("--tables", default=2000)
@click.option("--over", default=20.0, help="Seconds over which they first press Start.")
@click.option("--seconds", default=60)
@scenario
async def overload(path, tables, over, seconds):
    """Lobbies fill while the bot is quiet, and then all start. The refused try every 30 s."""
    history = History(path)
    async with Loopback() as server:
        crowd = Crowd(server)
        rooms = parties(crowd, tables)
        queue = iter(rooms)

        async def gather():
            for room in queue:
                room.patience = 30
                while not await room.gather():  # noqa: ASYNC110
                    await asyncio.sleep(0.2)

        async def start(room, after):
            await asyncio.sleep(after)
            await room.deal()

        async with running(server, path) as bot:
            await asyncio.gather(*(gather() for _ in range(4)))
            await asyncio.sleep(5)
            async with meanwhile(start(room, over * n / tables) for n, room in enumerate(rooms)):
                window = await Window().watch(server, [bot], seconds)
            await asyncio.sleep(16)
            print(f"games begun: {sum(room.is_playing or bool(room.ended) for room in rooms)}")
            starts = [(room, each) for room in rooms for each in room.starts]
            print("Start:", responses([each for _, each in starts]))
            print("    refused:", responses([e for room, e in starts if room.is_refusal(e)]))
            for player in crowd.players.values():
                player.think = None
            await asyncio.sleep(10)
            await _start_one_more(rooms)
    report(history, crowd, window)
    lost = list(checks.moves_are_kept(Evidence(history, crowd.sightings, crowd.presses)))
    print(f"moves lost: {len(lost)}", *lost[:5], sep="\n    ")


async def _start_one_more(rooms):
    waiting = next((room for room in rooms if not (room.is_playing or room.ended)), None)
    if waiting:
        waiting.patience, began = 1, time.monotonic()
        await waiting.deal()
        print(f"10 s after play stops, a refused lobby starts in {time.monotonic() - began:.1f} s")


@click.command()
@click.option("--tables", default=200)
@click.option("--rate", default=200, help="Commands a second.")
@click.option("--seconds", default=30)
@scenario
async def flood(path, tables, rate, seconds):
    """One person sends command after command, in a server where others are playing."""
    history = History(path)
    async with Loopback() as server:
        crowd, sent = Crowd(server), []
        rooms = parties(crowd, tables)
        user, channel = server.add_user("Mallory"), server.add_channel(rooms[0].channel.guild)
        lines = ("yozure start", "koira daily", "hand", "tokyoline tutorial", "lobbies")

        async def send():
            began = time.monotonic()
            for number in count():
                await asyncio.sleep(began + number / rate - time.monotonic())
                sent.append(server.slash(user, channel, lines[number % len(lines)]))

        async with running(server, path) as bot, playing(rooms):
            async with meanwhile([send()]):
                window = await Window().watch(server, [bot], seconds)
            await asyncio.sleep(16)
    print(f"the flood: {responses(sent)}\neveryone else:")
    report(history, crowd, window)


@click.command()
@click.option("--tables", default=150)
@click.option("--level", "levels", multiple=True, default=["hard", "expert"], help="In turn.")
@click.option("--hints", is_flag=True, help="Ask for one at every turn.")
@click.option("--dailies", default=0)
@click.option("--seconds", default=60)
@scenario
async def experts(path, tables, levels, hints, dailies, seconds):
    """Solo games against CPUs that search, and perhaps hints and daily deals.

    Each daily deal is in a server of its own, and so has its own par to be played.
    """
    history, games = History(path), list(GAMES.values())
    async with Loopback() as server:
        crowd = Crowd(server)
        rooms = [
            Party(crowd, None, game.name, 1, 3, number, cpu=level)
            for number, game, level in zip(range(tables), cycle(games), cycle(levels))
        ]
        for room in rooms:
            room.host.asks_for_hints = hints

        async def daily(number):
            await asyncio.sleep(15 * number / dailies)
            room = Party(crowd, None, games[number % len(games)].name, 1, 3, number)
            await asyncio.sleep(1)
            while room.is_refusal(await room.host.slash(f"{room.game} daily")):  # noqa: ASYNC110
                await asyncio.sleep(room.patience)

        async with running(server, path) as bot, meanwhile(map(daily, range(dailies))):
            async with playing(rooms):
                window = await Window().watch(server, [bot], seconds)
                await asyncio.sleep(16)
            print("dailies begun:", len(history.sql("SELECT * FROM daily_attempts")))
    if hints:
        _report_hints(crowd, window)
    report(history, crowd, window)


def _report_hints(crowd, window):
    """These players do not wait for their hint, so one that takes over 1.5 s may be overtaken."""
    busy, shown = [translator(language)("hint-busy") for language in LANGUAGES], {}
    for seen in crowd.sightings:
        if "💡" in seen.text:
            shown.setdefault((seen.table_id, seen.move_number), seen)
    waits, fates = [], Counter()
    for press in crowd.presses:
        if press.route.action == "hint" and window.start <= press.at < window.end:
            seen = shown.get(tuple(map(int, press.route.arguments)))
            if seen is None:
                fates["overtaken by the move"] += 1
            elif any(each in seen.text for each in busy):
                fates["refused as busy"] += 1
            else:
                waits.append(seen.at - press.at)
    print(f"hints shown after: {spread(waits)}; not shown: {dict(fates)}")


SCENARIOS = overload, flood, experts
