"""The events' parts, their job, and what they do when a table ends or a person is erased."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial

from bot.discord.reply import Reply
from bot.discord.threads import place_for_table
from bot.features.events.access import EventAccess
from bot.features.events.hands import EventHands
from bot.features.events.manager import EventManager
from bot.features.events.messages import EventMessages
from bot.features.events.mode import slot_of
from bot.features.events.organising import Organising
from bot.features.events.rounds import Rounds
from bot.features.events.service import EventService
from bot.features.feature import Feature, Job
from bot.features.services import Services
from bot.tables.manager import SWEEP
from bot.tables.table import Table
from data import schema
from data.db.connection import StoreError
from data.erasure import Erasure
from data.events import EventStore
from data.message_refs import MessageRefStore
from data.tables import TableStore


class EventsFeature(Feature):
    def __init__(self, services: Services) -> None:
        database, clock, tables = services.database, services.clock, services.table_service
        store = self.store = EventStore(database)
        find_place = partial(place_for_table, services.delivery)
        rounds = Rounds(store, TableStore(database), tables, services.cpu_workers, find_place)
        self.messages = EventMessages(services.delivery, MessageRefStore(database, schema.events))
        self.manager = EventManager(store, clock, self.messages, rounds)
        self.service = EventService(store, self.manager, rounds, tables, clock)
        self.access = EventAccess(self.service, store, self.messages, services.access)
        self.hands = EventHands(self.manager, tables, services.table_messages)
        self.organising = Organising(
            self.service, self.messages, services.opener, services.preferences, clock
        )
        self.jobs = (Job("Seeing to events", SWEEP, self.manager.sweep, needs_servers=True),)

    async def own_hand(self, reply: Reply, pressed: Table) -> None:
        """In a channel full of tables, the nearest button is seldom one's own."""
        await self.access.at_event(self.hands.show, reply, str(slot_of(pressed).event_id))

    async def table_ended(self, table: Table) -> None:
        await self.service.table_ended(table)

    def called_at(self, table: Table) -> float:
        return self.messages.called_at(table)

    async def erase(self, erasure: Erasure) -> None:
        await self.service.forget(erasure)

    async def channels_deleted(self, scope_id: int, channel_ids: Collection[int]) -> None:
        await self.service.close_unreachable(scope_id, channel_ids)

    async def stop(self) -> None:
        await self.manager.close()

    async def close(self) -> None:
        with suppress(StoreError):
            await self.messages.shut_down()
