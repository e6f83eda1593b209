"""The real manager and store, with a clock that the test turns and nobody watching."""

import asyncio
from contextlib import AsyncExitStack
from random import Random

from bot.features.privacy.removed_servers import RemovedServers
from bot.runtime.clock import Clock
from bot.runtime.workers import Workers
from bot.tables.actions import ScheduledActions
from bot.tables.admission import Admission
from bot.tables.cpu import Cpu
from bot.tables.manager import Manager
from bot.tables.runner import GameRunner
from bot.tables.service import TableService
from bot.tables.table import Setup
from bot.ui.names import Person
from data.db.database import Database
from data.db.shards import EVERY_SERVER
from data.erased import ErasedList
from data.history import HistoryStore
from data.preferences import Preferences
from data.tables import TableStore
from engine.registry import GAMES

ANN, BO, CY = Person(1, "Ann"), Person(2, "Bo"), Person(3, "Cy")
GUILD = 7


class TurnedClock(Clock):
    def __init__(self):
        super().__init__(lambda: self.time)
        self.time, self.sleepers = 1000.0, {}

    async def sleep_until(self, moment):
        if moment > self.time:
            alarm = asyncio.get_running_loop().create_future()
            self.sleepers[alarm] = moment
            try:
                await alarm
            finally:
                del self.sleepers[alarm]


class Nobody:
    def __init__(self):
        self.told = []

    async def follow(self, table):
        pass

    def show(self, table):
        self.told.append(table)

    def release(self, table_id):
        return True


class Room:
    def __init__(self, path, shards=EVERY_SERVER, guild=GUILD):
        self.shards, self.guild = shards, guild
        self.path, self.clock, self.listener = path, TurnedClock(), Nobody()
        self.workers = Workers("CPU", "engine.cpu.jobs")
        self.rng, self.card_by_card = Random(0), False
        self.preferences = {}
        self._stack = AsyncExitStack()

    async def open(self, pause=0):
        self.database = await self._stack.enter_async_context(Database.open(self.path, self.shards))
        self.store, runner = TableStore(self.database), GameRunner({})
        self.cpu = Cpu(self.workers, runner, self.workers)
        actions = ScheduledActions(
            self.clock, runner, self.cpu, pause, self._preferences_of, lambda _: 0
        )
        self.manager = Manager(
            self.store, self.clock, actions, self.listener, lambda _: asyncio.sleep(0)
        )
        self._stack.push_async_callback(self.manager.shut_down)
        self.table_service = TableService(
            HistoryStore(self.database),
            self.store,
            self.manager,
            runner,
            self.clock,
            lambda: False,
            self.cpu.check_room,
            Admission(self.clock.now, lambda: 0),
            self._preferences_of,
        )
        for shard in self.shards.each():
            await self.manager.start_clocks(shard)
        await self.manager.sweep()
        await self.settle()

    async def _preferences_of(self, user_id):
        return self.preferences.get(user_id, Preferences(card_by_card=self.card_by_card))

    async def close(self):
        await self._stack.aclose()
        self.workers.close()

    async def restart(self, downtime=0, pause=0):
        await self.close()
        self.clock.time += downtime
        await self.open(pause)

    async def settle(self):
        """Until every task is asleep on the clock."""
        async with asyncio.timeout(60):
            while len(asyncio.all_tasks()) - 1 > sum(not a.done() for a in self.clock.sleepers):  # noqa: ASYNC110
                await asyncio.sleep(0.0005)

    async def wait(self, seconds):
        end = self.clock.time + seconds
        while True:
            await self.settle()
            self.clock.time = min([end, *self.clock.sleepers.values()])
            due = [alarm for alarm, at in self.clock.sleepers.items() if at <= self.clock.time]
            if not due:
                return
            for alarm in due:
                alarm.set_result(None)

    async def lobby(self, game, host, *others, seed="seed", options=None, **setup):
        options = {"deals": 1} if game == "tokyoline" and options is None else options
        setup = Setup(game, 4, GAMES[game].check(4, options or {}), "en", **setup)
        self.id = (await self.table_service.open(self.guild, 1, host, setup, seed)).id
        for person in others:
            await self.table_service.join(self.id, person, late=False)

    async def start(self, game, host, *others, **setup):
        await self.lobby(game, host, *others, **setup)
        await self.table_service.start(self.id, host.id)
        return await self.table()

    async def table(self):
        """With its seed."""
        await self.manager.get(self.id)
        await self.settle()
        await self.manager.get(self.id)
        return self.manager._live[self.id].table

    async def move(self, player=None):
        """One sensible move by someone who is awaited."""
        table = await self.table()
        player = player or table.awaited[0]
        move = self.cpu.quick_move(table, player.seat)
        await self.table_service.play(
            self.id, player.user_id, table.move_numbers[player.seat], move
        )
        return await self.table()

    async def miss_a_turn(self, person):
        table = await self.table()
        while [player.user_id for player in table.awaited] != [person.id]:
            table = await self.move(next(p for p in table.awaited if p.user_id != person.id))
        await self.wait(90)
        return (await self.table()).player(person.id)

    async def finish(self):
        table = await self.table()
        while table.is_open:
            table = await self.move()
        return table

    async def results(self):
        sql = "SELECT user_id, place, is_forfeit, is_substitute FROM results"
        return {row[0]: tuple(row[1:]) for row in await self.database.quick.all(sql)}

    def removed_servers(self):
        """For a bot that is in no server."""
        erased = ErasedList(self.database)
        return RemovedServers(
            self.database, self.table_service, self.clock, lambda _: False, erased
        )
