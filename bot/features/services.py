"""What the features are built on: the database, workers, Discord and the tables."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress

import discord

from bot.discord.budget import HAND_LAG, TABLE_LAG, Budget
from bot.discord.delivery import DeliveryContext
from bot.discord.export_queue import ExportQueue
from bot.discord.floods import Floods
from bot.discord.sharing import Sharing
from bot.features.feature import Feature
from bot.games.registry import LESSONS
from bot.i18n import Translator
from bot.runtime.clock import Clock
from bot.runtime.rate_limiter import RateLimiter
from bot.runtime.workers import Workers
from bot.tables.access import Access
from bot.tables.actions import ScheduledActions
from bot.tables.admission import Admission
from bot.tables.announcer import Announcer
from bot.tables.cpu import Cpu
from bot.tables.manager import Manager
from bot.tables.messages.table_message import Hooks
from bot.tables.messages.table_messages import TableMessages
from bot.tables.opening import Opener
from bot.tables.runner import GameRunner
from bot.tables.service import TableService
from bot.tables.table import Table
from bot.tables.uptime import Uptime
from bot.tables.views.ping import Ping
from bot.ui.render_queue import RenderQueue
from data.db.connection import StoreError
from data.db.database import Database
from data.erasure import Erasure
from data.history import HistoryStore
from data.message_refs import MessageRefStore
from data.preferences import PreferenceStore
from data.tables import TableStore
from data.threads import ThreadStore

MOST_CPU_WORKERS = 4


class Services:
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        clock: Clock,
        features: Callable[[], Sequence[Feature]],
        cpu_pause: float,
        pictures: bool,
    ) -> None:
        """`features` is asked only later, since they are built on this."""
        self.database, self.clock, self.features = database, clock, features
        self.preferences = PreferenceStore(database)
        self.history = HistoryStore(database)
        self.unanswered: set[int] = set()
        """The commands and presses that wait for a first response."""
        self.floods = Floods(clock)
        self._is_shut = False

        # When cores are short: presses first, then CPU turns, pictures, hints, and the rest.
        cpu_workers = min(MOST_CPU_WORKERS, os.cpu_count() or 1)
        self.cpu_workers = Workers("CPU", "engine.cpu.jobs", cpu_workers, niceness=5, timeout=15)
        self.hint_workers = Workers("hint", "engine.cpu.jobs", niceness=14, timeout=15)
        self.review_workers = Workers("review", "engine.cpu.jobs", niceness=19, timeout=120)
        self.artists = Workers("picture", "bot.games.registry", niceness=10)
        self.export_queue = ExportQueue(database.path)

        share = database.shards.share
        self.delivery = DeliveryContext(
            client,
            clock,
            self.preferences,
            RenderQueue(self.artists, pictures),
            # Discord allows 50 a second to all of our processes together.
            channel_limiter=RateLimiter(clock, rate=44 * share, burst=int(4 * share)),
            # Edits through tokens are exempt, but not free for us.
            token_limiter=RateLimiter(clock, rate=150, burst=20),
            hand_limiter=RateLimiter(clock, rate=100, burst=20),
            # A little under the pause, so that each CPU move is seen.
            gap=cpu_pause * 0.9,
            hears_dms=0 in database.shards.ids,
        )
        if cpu_pause:
            self.delivery.table_budget = Budget(clock, rate=30, lag=TABLE_LAG)
            self.delivery.hand_budget = Budget(clock, rate=15, lag=HAND_LAG)
        hooks = Hooks(
            lambda table_id, change: self.manager.change(table_id, change),
            self._footnote,
            self._call,
            lambda table: max(each.called_at(table) for each in features()),
        )
        self.table_messages = TableMessages(self.delivery, MessageRefStore(database), hooks)
        self.announcer = Announcer(
            self.table_messages, lambda: [each.table_ended for each in features()]
        )

        store = self.table_store = TableStore(database)
        runner = GameRunner(LESSONS)
        self.cpu = Cpu(self.cpu_workers, runner, self.hint_workers)
        actions = ScheduledActions(
            clock,
            runner,
            self.cpu,
            cpu_pause,
            self.preferences.of_player,
            self.table_messages.told_at,
        )
        self.manager: Manager = Manager(
            store, clock, actions, self.announcer, lambda scope_id: self.uptime.check_now(scope_id)
        )
        self.table_service = TableService(
            self.history,
            store,
            self.manager,
            runner,
            clock,
            self.table_messages.is_overloaded,
            self.cpu.check_room,
            Admission(clock.now, lambda: self.manager.live_tables),
            self.preferences.of_player,
        )
        self.uptime: Uptime = Uptime(
            self.manager, clock, self.sweep, lambda: {g.id for g in client.guilds if g.unavailable}
        )
        if database.locks:
            database.locks.watch(self.uptime.database_changed)

        tables, messages = self.table_service, self.table_messages
        self.access = Access(database, tables, messages, self.delivery.membership, clock)
        self.opener = Opener(ThreadStore(database), tables, messages, self.access, self.delivery)
        self.sharing = Sharing(self.preferences, clock)

    async def _footnote(self, table: Table, t: Translator) -> str:
        return "\n".join(filter(None, [await each.footnote(table, t) for each in self.features()]))

    async def _call(self, table: Table) -> Ping | None:
        return next(filter(None, [await each.call(table) for each in self.features()]), None)

    async def erase(self, erasure: Erasure) -> None:
        for feature in self.features():
            await feature.erase(erasure)

    async def refresh_emoji(self) -> None:
        """Of several processes, only the one with shard 0 uploads."""
        await self.delivery.emoji.refresh(
            self.delivery.client, upload=0 in self.database.shards.ids
        )

    async def sweep(self) -> None:
        await self.table_messages.mark_delivered()
        await self.manager.sweep()

    async def shut_down(self) -> None:
        """Stop moving, and let the last messages out. Calling it again does nothing."""
        if self._is_shut:
            return
        self._is_shut = True
        self.uptime.close()
        for feature in self.features():
            await feature.stop()
        await self.manager.shut_down()
        with suppress(StoreError):
            await self.table_messages.shut_down()
        await self.announcer.close()
        for feature in self.features():
            await feature.close()
        for workers in (self.cpu_workers, self.hint_workers, self.review_workers, self.artists):
            workers.close()
