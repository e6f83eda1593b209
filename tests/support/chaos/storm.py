"""One chaos run: rowdy players, a faulty Discord, and a bot that keeps being killed."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from engine.registry import GAMES
from tests.support.chaos import events, fleet, outside, spoiling
from tests.support.chaos.outages import Outages
from tests.support.chaos.rowdy import Den, Rowdy
from tests.support.loopback.faults import HANG, Fault
from tests.support.loopback.history import History
from tests.support.loopback.limits import Limits
from tests.support.loopback.players import Crowd, Sighting
from tests.support.loopback.process import YOZURE_RUN, BotProcess
from tests.support.loopback.server import Loopback, until
from tests.support.loopback.world import BOT

NAMES = ("Aiko", "Bruno", "Chiyo", "Dmitri")
OUTAGE_SECONDS = 40
QUIET_SECONDS = 90
"""How long messages may take to catch up at the end. The bot's longest back-off is 60 s."""

BRIEF_FAULTS = {
    Fault(status=429): 0.01,
    Fault(status=500): 0.004,
    Fault(status=502, after=True): 0.004,
    Fault(status=503): 0.002,
    Fault(status=503, after=True): 0.002,
    Fault(delay=0.3): 0.005,
    Fault(delay=0.3, after=True): 0.005,
}
LONG_FAULTS = {
    Fault(delay=4): 0.001,
    Fault(status=429, retry_after=12): 0.0003,
    Fault(status=429, retry_after=12, is_global=True): 0.0001,
    Fault(delay=13): 0.0003,
    HANG: 0.0005,
    Fault(delay=3600, after=True): 0.0005,
}


@dataclass(frozen=True)
class Plan:
    seed: int
    rooms: int
    games: int
    """To be played to the end in each room."""
    kills: int
    uptime: float
    """The mean number of seconds between a start and the next kill."""
    patience: float
    """Seconds after which a table that is still open counts as stuck."""
    slow: bool
    """Whether to include what takes long: hangs, new gateway sessions, turns that time out."""
    command: tuple = YOZURE_RUN
    hang: float = 15
    """Seconds for which PostgreSQL freezes."""
    outages: int = 0
    """They fall between the kills, and each lasts longer than a fast turn."""
    events: int = 1
    """Each holds one round, or in a slow run rounds until the last kill, and then a final."""
    seasons: int = 0
    """Further events, which run by a schedule. The `command` must begin with `SHORT_DAYS`."""
    outside: int = 0
    """Rooms of each further kind: the bot's DM, a group DM, and a server without the bot."""
    restores: int = 0
    """On SQLite, after how many of the kills the file is damaged and a backup restored."""
    short_games: bool = False
    """Whether Yozure has one round, and events are of one deal of Tokyo Line. Not for seasons."""
    pictures: bool = True


@dataclass
class Evidence:
    history: History
    sightings: list
    presses: list
    kills: list = field(default_factory=list)  # when
    kills_at_openings: int = 0  # with a round seated, and not all of its tables open
    drops: int = 0
    restores: list = field(default_factory=list)
    outages: list = field(default_factory=list)
    remains: list = field(default_factory=list)  # the public messages at the end
    violations: list = field(default_factory=list)
    faults: dict = field(default_factory=dict)
    requests: int = 0
    log: str = ""
    provoked: tuple = ()  # errors that this run's mishaps are bound to log
    recoveries: dict = field(default_factory=dict)  # seconds, by mishap


class Storm:
    def __init__(self, plan, folder, postgres=None):
        """Given a PostgreSQL server, it runs two processes and a standby."""
        self._postgres, shards = postgres, fleet.SHARDS if postgres else 1
        self._plan, self._rng = plan, Random(plan.seed)
        self._server = Loopback(shards=shards, limits=Limits(speed=10), seed=plan.seed)
        self._crowd = Crowd(self._server)
        self._history = History(postgres.new_database() if postgres else folder / "chaos.sqlite3")
        self._evidence = Evidence(self._history, self._crowd.sightings, self._crowd.presses)
        self._opening = asyncio.Event()

    async def run(self, has_caught_up):
        server, evidence = self._server, self._evidence
        async with server:
            self._gather()
            async with self._processes() as bot:
                await self._rage(bot)
                server.faults.clear()
                await self._settle(has_caught_up)
                evidence.log = bot.log
        evidence.violations, evidence.faults = server.violations, dict(server.faults.thrown)
        evidence.requests = server.count()
        return evidence

    def _processes(self):
        plan, location, settings = self._plan, self._history.path, {"YOZURE_CPU_PAUSE": 0.03}
        settings["YOZURE_PICTURES"] = plan.pictures
        if not self._postgres:
            settings["YOZURE_DATABASE"] = location
            return BotProcess(self._server, plan.command, env=settings)
        bots = fleet.Fleet(
            self._server, plan.command, settings, self._postgres, location, plan.hang
        )
        self._evidence.provoked, self._evidence.recoveries = fleet.PROVOKED, bots.seconds
        return bots

    def _gather(self):
        plan, of_events = self._plan, "tokyoline" if self._plan.short_games else events.Hall.game
        games = sorted(GAMES, key=lambda game: game == of_events)
        guilds = [self._server.add_guild(), self._server.add_guild(locale="ja")]
        for number in range(plan.rooms):
            game, tables = games[number % len(games)], 2 if number % 4 == 3 else 1
            room = Den(self._crowd, guilds[1 - number % 2], game, tables, self._wants_more)
            room.options = {"rounds": 1} if plan.short_games and game == "yozure" else {}
            self._fill(room, Rowdy, NAMES[: self._rng.randint(2, 4)])
        server = self._server
        server.commands.user_installs = bool(plan.outside)
        for number in range(3 * plan.outside):
            kind, game = number % 3, games[(number + number // 3) % len(games)]
            channel = server.add_channel_without_bot() if kind == 2 else server.add_group_dm()
            room = Den(self._crowd, None, game, 1, self._wants_more, channel)
            self._fill(room, *((outside.Guest, NAMES[:3]) if kind else (outside.Loner, NAMES[:1])))
        for number in range(plan.events + plan.seasons):
            sort = events.Hall if number < plan.events else events.SeasonHall
            guild = guilds[number % 2]
            hall = sort(self._crowd, guild, self._wants_round, self._opening, plan.short_games)
            self._fill(hall, events.Entrant, events.NAMES)

    def _fill(self, room, sort, names):
        for name in names:
            rng, locale = Random(self._rng.random()), self._rng.choice(("en-US", "ja"))
            sort(room, name, rng, locale, nap=70 * self._plan.slow)

    def _wants_more(self, room):
        expected = len(room.finished) + len(room.open_boards())
        is_long = self._plan.slow or self._postgres
        return expected < self._plan.games or (is_long and self._has_kills_left)

    def _wants_round(self, played):
        return not played or (self._plan.slow and self._has_kills_left)

    @property
    def _has_kills_left(self):
        return len(self._evidence.kills) < self._plan.kills

    async def _rage(self, bot):
        for fault, rate in (BRIEF_FAULTS | (LONG_FAULTS if self._plan.slow else {})).items():
            self._server.faults.sometimes(rate, fault)
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(player.live()) for player in self._crowd.players.values()]
            tasks.append(group.create_task(self._drop_the_gateway()))
            with suppress(TimeoutError):
                async with asyncio.timeout(self._plan.patience):
                    await self._kill(bot)
                    await self._until_all_have_ended(bot)
            for task in tasks:
                task.cancel()

    async def _kill(self, bot):
        plan, struck, restores = self._plan, self._evidence.outages, self._evidence.restores
        outages = Outages(self._server, bot, OUTAGE_SECONDS)
        for kill in range(1, plan.kills + 1):
            uptime = self._rng.uniform(0, 2 * plan.uptime)
            await self._lie_in_wait(None if kill == 1 and plan.events else uptime)
            while len(struck) < plan.outages * kill // plan.kills:
                await until(lambda: not bot.running or self._server.gateway.is_ready(), 120)
                struck.append(await outages.strike())
            if not bot.running:
                return
            self._evidence.kills.append(time.monotonic())
            self._evidence.kills_at_openings += bool(self._history.unopened_tables())
            await bot.kill()
            if not self._postgres and len(restores) < plan.restores * kill // plan.kills:
                restores.append(await spoiling.damage_and_restore(bot, self._rng))
                self._evidence.provoked = spoiling.PROVOKED
            # Now and then the next kill is to fall while the bot is still starting.
            await bot.start(wait=not self._plan.slow or self._rng.random() < 0.9)

    async def _lie_in_wait(self, seconds):
        """A round opens too quickly to be hit by chance, so that ends the wait."""
        self._opening.clear()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._opening.wait(), seconds)
            await until(self._history.unopened_tables, 1)

    async def _drop_the_gateway(self):
        while True:
            await asyncio.sleep(self._rng.uniform(1, 4) * self._plan.uptime)
            if self._server.gateway.is_ready():
                self._evidence.drops += 1
                self._server.gateway.drop(resumable=not self._plan.slow or self._rng.random() < 0.8)

    async def _until_all_have_ended(self, bot):
        rooms, calm = self._crowd.rooms.values(), 0
        # Twice running, in case a command to open a table was still on its way.
        while bot.running and calm < 2:
            await asyncio.sleep(0.3)
            busy = any(room.wants_more for room in rooms) or self._history.open_tables()
            calm = 0 if busy else calm + 1

    async def _settle(self, has_caught_up):
        evidence, deadline = self._evidence, time.monotonic() + QUIET_SECONDS
        while time.monotonic() < deadline:
            await asyncio.sleep(0.5)
            posts = (post for room in self._crowd.rooms for post in room.posts.values())
            messages = (post.message for post in posts if post.message.author is BOT)
            evidence.remains = list(map(Sighting.of, messages))
            if has_caught_up(evidence):
                return
