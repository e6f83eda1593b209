"""The parts of the running bot, and how they are joined. Each is handed only what it uses."""

import os
from contextlib import suppress
from functools import partial

import discord

from bot.app.backups import Backups
from bot.app.settings import Settings
from bot.discord.budget import Budget
from bot.discord.delivery import DeliveryContext
from bot.discord.floods import Floods
from bot.discord.sharing import Sharing
from bot.discord.threads import place_for_table
from bot.features.coach.reviews import Reviews
from bot.features.daily.boards import DailyBoards
from bot.features.daily.deals import Daily
from bot.features.daily.morning_message import MorningPoster
from bot.features.daily.mornings import Mornings
from bot.features.daily.par import Pars
from bot.features.events.manager import EventManager
from bot.features.events.messages import EventMessages
from bot.features.events.rounds import Rounds
from bot.features.events.service import EventService
from bot.features.exports.export_queue import ExportQueue
from bot.features.privacy.erasure import Eraser
from bot.features.privacy.removed_servers import RemovedServers
from bot.features.privacy.renaming import Renamer
from bot.features.privacy.restored import erasure_lists
from bot.features.standings.footnotes import Footnotes
from bot.features.standings.pages import Pages
from bot.features.standings.updater import StandingsUpdater
from bot.features.standings.void_marks import VoidMarks
from bot.games.registry import LESSONS
from bot.runtime.clock import Clock
from bot.runtime.rate_limiter import RateLimiter
from bot.runtime.workers import Workers
from bot.tables.actions import ScheduledActions
from bot.tables.admission import Admission
from bot.tables.announcer import Announcer
from bot.tables.cpu import Cpu
from bot.tables.manager import Manager
from bot.tables.messages.table_messages import TableMessages
from bot.tables.runner import GameRunner
from bot.tables.service import TableService
from bot.tables.table import Table
from bot.tables.uptime import Uptime
from bot.ui.render_queue import RenderQueue
from data import schema
from data.daily import DailyStore
from data.db.database import Database, StoreError
from data.erased import ErasedList
from data.events import EventStore
from data.history import HistoryStore
from data.members import MemberStore
from data.message_refs import MessageRefStore
from data.mornings import MorningStore
from data.preferences import PreferenceStore
from data.standings import StandingStore
from data.tables import TableStore
from data.voiding import VoidStore

MOST_THINKERS = 4


class Services:
    def __init__(
        self, client: discord.Client, settings: Settings, database: Database, clock: Clock
    ) -> None:
        self.database, self.clock = database, clock
        self.preferences = PreferenceStore(database)
        self.history, self.voids = HistoryStore(database), VoidStore(database)
        self.unanswered: set[int] = set()
        """The commands and presses that wait for a first response."""
        self.floods = Floods(clock)
        self._is_shut = False

        # When cores are short: presses first, then CPU turns, pictures, hints, and the rest.
        thinkers = min(MOST_THINKERS, os.cpu_count() or 1)
        self.thinkers = Workers("CPU", "engine.cpu.jobs", thinkers, niceness=5, patience=15)
        self.coaches = Workers("hint", "engine.cpu.jobs", niceness=14, patience=15)
        self.reviewers = Workers("review", "engine.cpu.jobs", niceness=19, patience=120)
        self.artists = Workers("picture", "bot.games.registry", niceness=10)
        self.export_queue, self.reviews = ExportQueue(), Reviews(self.reviewers)

        share = database.shards.share
        self.delivery = DeliveryContext(
            client,
            clock,
            self.preferences,
            RenderQueue(self.artists, settings.pictures),
            # Discord allows 50 a second to all of our processes together.
            channel_limiter=RateLimiter(clock, rate=44 * share, burst=int(4 * share)),
            # Edits through tokens are exempt, but not free for us.
            token_limiter=RateLimiter(clock, rate=100, burst=20),
            hand_limiter=RateLimiter(clock, rate=100, burst=20),
            # A little under the pause, so that each CPU move is seen.
            gap=settings.cpu_pause * 0.9,
        )
        if settings.cpu_pause:
            self.delivery.table_budget, self.delivery.hand_budget = (
                Budget(clock, 30),
                Budget(clock, 15),
            )
        self.table_messages = TableMessages(
            self.delivery,
            MessageRefStore(database),
            lambda table_id, change: self.manager.change(table_id, change),
        )
        self.announcer = Announcer(self.table_messages)

        store = TableStore(database)
        runner = GameRunner(LESSONS)
        self.cpu = Cpu(self.thinkers, runner, self.coaches)
        actions = ScheduledActions(
            clock, runner, self.cpu, settings.cpu_pause, self.preferences.of_player
        )
        actions.told_at = self.table_messages.told_at
        self.manager: Manager = Manager(store, clock, actions, self.announcer)
        self.table_service = TableService(
            database,
            store,
            self.manager,
            runner,
            clock,
            self.table_messages.is_swamped,
            self.cpu.check_room,
            Admission(clock.now, lambda: self.manager.live_tables),
        )
        self.uptime = Uptime(
            self.manager, clock, self.sweep, lambda: {g.id for g in client.guilds if g.unavailable}
        )
        if database.locks:
            database.locks.watchers.append(self.uptime.database_changed)

        self.updater = StandingsUpdater(database, self.preferences)
        self.pages = Pages(database, self.updater, clock)
        self.announcer.followers.append(self._count)
        footnotes = Footnotes(
            self.updater, StandingStore(database), self.history, self.announcer.followed
        )
        self.void_marks = VoidMarks(self.delivery, self.voids, self.history, footnotes)
        self.table_messages.footnotes += [self.void_marks.footnote, footnotes.of]
        self.sharing = Sharing(self.preferences, clock)

        deals = DailyStore(database)
        poster = MorningPoster(self.delivery)
        self.daily = Daily(deals, self.table_service, self.preferences, clock)
        self.daily_boards, self.pars = DailyBoards(deals, self.daily), Pars(deals, self.reviewers)
        self.mornings = Mornings(MorningStore(database), deals, self.daily_boards, poster, clock)

        events = EventStore(database)
        rounds = Rounds(
            events,
            store,
            self.table_service,
            self.thinkers,
            partial(place_for_table, self.delivery),
        )
        self.event_messages = EventMessages(self.delivery, MessageRefStore(database, schema.events))
        self.table_messages.called_at = self.event_messages.called_at
        self.event_manager = EventManager(events, clock, self.event_messages, rounds.open)
        self.events = EventService(events, self.event_manager, rounds, self.table_service, clock)
        self.announcer.followers.append(self.events.table_ended)

        self.renamer = Renamer(MemberStore(database), store, self.manager, clock)
        self.erased = ErasedList(database, partial(erasure_lists, settings, client))
        self.eraser = Eraser(
            database, self.preferences, self.manager, self.updater, clock, self.erased
        )
        self.eraser.further.append(self.events.forget)
        self.removed = RemovedServers(
            database,
            self.table_service,
            clock,
            lambda scope_id: client.get_guild(scope_id) is not None,
            self.erased,
        )

        self.backups: Backups | None = None
        if not settings.database_url:
            self.backups = Backups(settings, clock)

    async def _count(self, table: Table) -> None:
        if table.state is not None and table.mode.counts:
            await self.updater.prepare(table.scope_id, table.setup.game)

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
        await self.event_manager.close()
        await self.manager.shut_down()
        with suppress(StoreError):
            await self.table_messages.shut_down()
        with suppress(StoreError):
            await self.event_messages.shut_down()
        self.void_marks.retries.close()
        await self.announcer.close()
        await self.updater.close()
        for workers in (self.thinkers, self.coaches, self.reviewers, self.artists):
            workers.close()
