"""The parts of the running bot, and how they are joined."""

import os
from contextlib import suppress

import discord

from bot.care.clerk import Clerk
from bot.clock import Clock
from bot.delivery.board import Post
from bot.delivery.courier import Courier
from bot.delivery.gate import Gate
from bot.delivery.painter import Painter
from bot.scenes.registry import SCENES
from bot.settings import Settings
from bot.tables.cpu import Cpu
from bot.tables.desk import Desk
from bot.tables.duties import Duties
from bot.tables.manager import Manager
from bot.tables.play import Croupier
from bot.workers import Workers
from data.database import Database, StoreError
from data.placements import PlacementStore
from data.preferences import PreferenceStore
from data.tables import TableStore

MOST_THINKERS = 4


class Services:
    def __init__(
        self, client: discord.Client, settings: Settings, database: Database, clock: Clock
    ) -> None:
        self.database, self.clock = database, clock
        self.preferences = PreferenceStore(database)
        self.unanswered: set[int] = set()
        """The commands and presses that wait for a first response."""
        self._is_shut = False

        thinkers = min(MOST_THINKERS, max(1, (os.cpu_count() or 1) - 1))
        self.thinkers = Workers("CPU", "engine.cpu.jobs", thinkers, niceness=2, patience=5)
        self.reviewers = Workers("review", "engine.cpu.jobs", niceness=19, patience=120)
        self.artists = Workers("picture", "bot.scenes.registry", niceness=10)
        self.clerk = Clerk()

        self.post = Post(
            client,
            clock,
            PlacementStore(database),
            self.preferences,
            Painter(self.artists, settings.pictures),
            # Discord allows 50 a second. Edits through tokens are exempt, but not free for us.
            channel_gate=Gate(clock, rate=44, burst=4),
            token_gate=Gate(clock, rate=100, burst=20),
            hand_gate=Gate(clock, rate=100, burst=20),
            # A little under the pause, so that each CPU move is seen.
            gap=settings.cpu_pause * 0.9,
            close=lambda table_id, closure: self.manager.close(table_id, closure),
        )
        self.courier = Courier(self.post)

        store = TableStore(database)
        croupier = Croupier({name: scene.lesson for name, scene in SCENES.items()})
        self.cpu = Cpu(self.thinkers, croupier)
        duties = Duties(clock, croupier, self.cpu, settings.cpu_pause)
        self.manager: Manager = Manager(store, clock, duties, self.courier)
        self.desk = Desk(database, store, self.manager, croupier, clock, self.courier.is_swamped)

    async def sweep(self) -> None:
        await self.courier.mark_delivered()
        await self.manager.sweep()

    async def shut_down(self) -> None:
        """Stop moving, and let the last messages out. Calling it again does nothing."""
        if self._is_shut:
            return
        self._is_shut = True
        await self.manager.shut_down()
        with suppress(StoreError):
            await self.courier.shut_down()
        for workers in (self.thinkers, self.reviewers, self.artists):
            workers.close()
