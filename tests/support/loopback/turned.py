"""The real bot in the test's own process, on a loopback server, with time that the test turns."""

import asyncio
import datetime
import time
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from random import Random
from types import SimpleNamespace

import discord
from discord.ext import tasks
from discord.gateway import DiscordWebSocket, KeepAliveHandler
from discord.http import Route

from bot.app import connection
from bot.app.client import open_bot
from bot.app.settings import Settings
from bot.tables import saving
from data.tables import TableRow
from tests.support import databases
from tests.support.club import deal_repeatably
from tests.support.loopback import world
from tests.support.loopback.limits import Limits
from tests.support.loopback.players import Crowd, Player, Room
from tests.support.loopback.server import Loopback
from tests.support.starting import start_quickly

_QUIET_ROUNDS = 4
"""Of the event loop. Bytes on a loopback socket are there to be read in the next."""
START = datetime.datetime(2026, 6, 10, 12, tzinfo=datetime.UTC)


class TurnedTime:
    """Three clocks that stand still: the monotonic one, Discord's, and the host's date.

    They turn only while no thread or worker is at work, so the machine's speed changes nothing.
    """

    def __init__(self, monkeypatch):
        self.monotonic, self.host_error = time.monotonic(), 0
        self._epoch = START.timestamp() - self.monotonic
        self._off_the_loop, wrap_future = set(), asyncio.wrap_future

        def watched(*args, **kwargs):
            self._off_the_loop.add(future := wrap_future(*args, **kwargs))
            future.add_done_callback(self._off_the_loop.discard)
            return future

        for module in (asyncio, asyncio.futures):
            monkeypatch.setattr(module, "wrap_future", watched)
        monkeypatch.setattr(time, "monotonic", lambda: self.monotonic)
        monkeypatch.setattr(time, "time", lambda: self.now() + self.host_error)
        monkeypatch.setattr(world, "now", self.now)
        monkeypatch.setattr(discord.utils, "utcnow", _HostDate.now)
        monkeypatch.setattr(
            tasks, "datetime", SimpleNamespace(**vars(datetime) | {"datetime": _HostDate})
        )
        monkeypatch.setattr(discord.utils, "compute_timedelta", _seconds_until)
        monkeypatch.setattr(KeepAliveHandler, "start", _start_beating)
        monkeypatch.setattr(KeepAliveHandler, "stop", lambda heart: heart.task.cancel())

    def now(self):
        return self._epoch + self.monotonic

    def sleep_the_machine(self, seconds):
        """As a laptop does: its monotonic clock never knows."""
        self._epoch += seconds

    async def settle(self):
        loop, quiet = asyncio.get_running_loop(), 0
        while quiet < _QUIET_ROUNDS:
            if self._off_the_loop and not loop._ready:
                time.sleep(0.0002)  # noqa: ASYNC251
            await asyncio.sleep(0)
            quiet = 0 if self._off_the_loop or loop._ready else quiet + 1

    async def wait(self, seconds):
        """From one timer to the next, however long the machine takes over each."""
        loop, end = asyncio.get_running_loop(), self.monotonic + seconds
        await self.settle()
        while self.monotonic < end:
            timers = [timer.when() for timer in loop._scheduled if not timer.cancelled()]
            self.monotonic = max(self.monotonic, min([end, *timers])) + 1e-4
            await self.settle()

    async def run(self, work, seconds=60):
        task = asyncio.ensure_future(work)
        await self.until(task.done, seconds)
        return task.result()

    async def until(self, condition, seconds=60):
        end = self.monotonic + seconds
        await self.settle()
        while not (result := condition()):
            assert self.monotonic < end, f"not within {seconds} s"
            await self.wait(0.1)
        return result


class _HostDate(datetime.datetime):
    @classmethod
    def now(cls, zone=datetime.UTC):
        return datetime.datetime.fromtimestamp(time.time(), zone)


def _start_beating(heart):
    """discord.py beats from a thread, whose waits cannot be turned."""

    async def beat():
        with suppress(ConnectionError, discord.ConnectionClosed):
            while True:
                await asyncio.sleep(heart.interval)
                await heart.ws.send_heartbeat(heart.beat())

    heart.task = asyncio.create_task(beat())


def _seconds_until(date):
    return max(0, date.timestamp() - time.time())


class Venue:
    def __init__(self, server, turned, settings):
        self.server, self.time, self.settings = server, turned, settings
        self.crowd, self.wait = Crowd(server), turned.wait
        self._running = AsyncExitStack()

    async def start(self, *, wait=True):
        self.bot = await self._running.enter_async_context(open_bot(self.settings))
        await self._running.enter_async_context(self.bot)
        await connection.log_in(self.bot, self.settings)
        self.online = asyncio.create_task(self.bot.connect())
        if wait:
            await self.time.until(self.bot.is_ready)

    async def stop(self):
        await self.time.run(self.bot.close())
        await self._running.aclose()
        await self.online

    def room(self, shard=0, channel=None):
        return Room(self.crowd, None if channel else self.server.add_guild(shard=shard), channel)

    async def game(self, room=None, names=("Ann", "Bo"), **options):
        """A room in which these people have just been dealt their cards."""
        room = room or self.room()
        host, *guests = (Player(room, name, Random(name)) for name in names)
        await self.time.run(host.slash("tokyoline start", players=max(2, len(names)), **options))
        for guest in guests:
            await self.press(guest, "join")
        await self.press(host, "start")
        return room

    async def press(self, player, action):
        """On the table."""
        message, board = player.room.open_boards()[-1]
        return await self.time.run(player.press(message, board.offers(action)[0]))

    async def move(self, room):
        """By whoever is to. Returns all that they were told."""
        mover, told = await self.time.until(lambda: self.mover(room)), []
        while True:
            _, (message, hand) = mover.hands.popitem()
            interaction = await self.time.run(mover.press(message, button := mover.tap(hand)))
            told += [message.text for message in interaction.messages]
            if button.startswith("move"):
                return "\n".join(told)

    def mover(self, room):
        return next((player for player in room.players if player.hands), None)

    def sql(self, statement, *parameters):
        return databases.sql(self.settings.location, statement, *parameters)

    def table(self, room):
        """The room's newest, as saved."""
        sql = f"SELECT {databases.TABLE_ROW} FROM tables WHERE channel_id = ? ORDER BY id"
        return saving.from_row(TableRow(*self.sql(sql, room.channel.id)[-1]))


@asynccontextmanager
async def open_venue(folder, monkeypatch, shards=2, cpu_pause=0):
    turned = TurnedTime(monkeypatch)
    deal_repeatably(monkeypatch)
    # The bot sets these two, and they must be put back.
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
    server = await Loopback(shards=shards, limits=Limits(rates=False)).__aenter__()
    server.commands.user_installs = True
    settings = Settings(
        token=server.token,
        api_url=server.api_url,
        gateway_url=server.gateway_url,
        database=folder / "venue.sqlite3",
        cpu_pause=cpu_pause,
        pictures=False,
    )
    start_quickly(monkeypatch, settings.location)
    venue = Venue(server, turned, settings)
    try:
        await venue.start()
        yield venue
    finally:
        server.faults.clear()
        await venue.stop()
        await turned.run(server.__aexit__())
    assert server.violations == []
