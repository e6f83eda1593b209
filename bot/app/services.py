"""The parts of the running bot, and how they are joined. Each is handed only what it uses."""

import os
from contextlib import suppress
from functools import partial

import discord

from bot.app.backups import Backups
from bot.app.settings import Settings
from bot.discord.budget import Budget
from bot.discord.floods import Floods
from bot.discord.public_message import Post
from bot.discord.sharing import Showing
from bot.discord.threads import place_for_table
from bot.features.coach.reviews import Reviews
from bot.features.daily.boards import DailyBoards
from bot.features.daily.deals import Daily
from bot.features.daily.morning_message import MorningPoster
from bot.features.daily.mornings import Mornings
from bot.features.daily.par import Pars
from bot.features.events.manager import EventManager
from bot.features.events.messages import EventBoards
from bot.features.events.rounds import Rounds
from bot.features.events.service import EventDesk
from bot.features.exports.export_queue import Clerk
from bot.features.privacy.erasure import Eraser
from bot.features.privacy.removed_servers import RemovedServers
from bot.features.privacy.renaming import Renamer
from bot.features.privacy.restored import erasure_lists
from bot.features.standings.footnotes import Footnotes
from bot.features.standings.pages import Pages
from bot.features.standings.updater import Keeper
from bot.features.standings.void_marks import VoidMarks
from bot.games.registry import SCENES
from bot.runtime.clock import Clock
from bot.runtime.rate_limiter import Gate
from bot.runtime.workers import Workers
from bot.tables.actions import Duties
from bot.tables.admission import Admission
from bot.tables.announcer import Announcer
from bot.tables.cpu import Cpu
from bot.tables.manager import Manager
from bot.tables.messages.table_messages import Courier
from bot.tables.runner import Croupier
from bot.tables.seating import restart_wait
from bot.tables.service import Desk
from bot.tables.table import Table
from bot.tables.uptime import Uptime
from bot.ui.render_queue import Painter
from data import schema
from data.daily import DailyStore
from data.db.database import Database, StoreError
from data.erased import ErasedList
from data.events import EventStore
from data.finishes import FinishStore
from data.history import HistoryStore
from data.members import MemberStore
from data.message_refs import PlacementStore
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
        self.clerk, self.reviews = Clerk(), Reviews(self.reviewers)

        share = database.shards.share
        self.post = Post(
            client,
            clock,
            PlacementStore(database),
            self.preferences,
            Painter(self.artists, settings.pictures),
            # Discord allows 50 a second to all of our processes together.
            channel_gate=Gate(clock, rate=44 * share, burst=int(4 * share)),
            # Edits through tokens are exempt, but not free for us.
            token_gate=Gate(clock, rate=100, burst=20),
            hand_gate=Gate(clock, rate=100, burst=20),
            # A little under the pause, so that each CPU move is seen.
            gap=settings.cpu_pause * 0.9,
            close=lambda table_id, closure: self.manager.close(table_id, closure),
            restart_wait=lambda table_id: self.manager.change(
                table_id, lambda table: restart_wait(table, clock.now())
            ),
        )
        if settings.cpu_pause:
            self.post.board_budget, self.post.hand_budget = Budget(clock, 30), Budget(clock, 15)
        self.courier = Courier(self.post)
        self.announcer = Announcer(self.courier)

        store = TableStore(database)
        croupier = Croupier({name: scene.lesson for name, scene in SCENES.items()})
        self.cpu = Cpu(self.thinkers, croupier, self.coaches)
        duties = Duties(clock, croupier, self.cpu, settings.cpu_pause, self.preferences.of_player)
        duties.told_at = self.courier.told_at
        self.manager: Manager = Manager(store, clock, duties, self.announcer)
        self.desk = Desk(
            database,
            store,
            self.manager,
            croupier,
            clock,
            self.courier.is_swamped,
            self.cpu.check_room,
            Admission(clock.now, lambda: self.manager.live_tables),
        )
        self.uptime = Uptime(
            self.manager, clock, self.sweep, lambda: {g.id for g in client.guilds if g.unavailable}
        )
        if database.locks:
            database.locks.watchers.append(self.uptime.database_changed)

        self.keeper = Keeper(database, self.preferences)
        self.pages = Pages(database, self.keeper, clock)
        self.announcer.followers.append(self._count)
        self.finishes = FinishStore(database)
        footnotes = Footnotes(
            self.keeper, StandingStore(database), self.finishes, self.announcer.followed
        )
        self.void_marks = VoidMarks(self.post, self.voids, self.history, footnotes)
        self.post.footnotes += [self.void_marks.footnote, footnotes.of]
        self.showing = Showing(self.preferences, clock)

        deals = DailyStore(database)
        poster = self._morning_poster = MorningPoster(client, self.post.channel_gate)
        self.daily = Daily(deals, self.desk, self.preferences, clock)
        self.daily_boards, self.pars = DailyBoards(deals, self.daily), Pars(deals, self.reviewers)
        self.mornings = Mornings(MorningStore(database), deals, self.daily_boards, poster, clock)

        events = EventStore(database)
        rounds = Rounds(
            events, store, self.desk, self.thinkers, partial(place_for_table, self.post)
        )
        self.event_boards = EventBoards(self.post, PlacementStore(database, schema.events))
        self.event_manager = EventManager(events, clock, self.event_boards, rounds.open)
        self.events = EventDesk(events, self.event_manager, rounds, self.desk, clock)
        self.announcer.followers.append(self.events.table_ended)

        self.renamer = Renamer(MemberStore(database), store, self.manager, clock)
        self.erased = ErasedList(database, partial(erasure_lists, settings, client))
        self.eraser = Eraser(
            database, self.preferences, self.manager, self.keeper, clock, self.erased
        )
        self.eraser.further.append(self.events.forget)
        self.removed = RemovedServers(
            database,
            self.desk,
            clock,
            lambda guild_id: client.get_guild(guild_id) is not None,
            self.erased,
        )

        self.backups: Backups | None = None
        if not settings.database_url:
            self.backups = Backups(settings, clock)

    async def _count(self, table: Table) -> None:
        if table.state is not None and table.mode.counts:
            await self.keeper.prepare(table.guild_id, table.setup.game)

    def admitted(self, *channel_ids: int) -> None:
        """There is reason to try these channels, if Discord has refused us there."""
        for channel_id in channel_ids:
            for sender in (self.courier, self.event_boards, self._morning_poster):
                sender.admitted(channel_id)

    async def refresh_emoji(self) -> None:
        """Of several processes, only the one with shard 0 uploads."""
        await self.post.emoji.refresh(self.post.client, upload=0 in self.database.shards.ids)

    async def sweep(self) -> None:
        await self.courier.mark_delivered()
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
            await self.courier.shut_down()
        with suppress(StoreError):
            await self.event_boards.shut_down()
        await self.announcer.close()
        await self.keeper.close()
        for workers in (self.thinkers, self.coaches, self.reviewers, self.artists):
            workers.close()
