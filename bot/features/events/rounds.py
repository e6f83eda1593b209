"""From the people who are in to tables in play. A seating is committed before any table opens."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from msgspec import to_builtins

from bot.features.events import seating
from bot.features.events.mode import MODE
from bot.i18n import translator
from bot.i18n.refusal import Refusal
from bot.runtime.workers import WorkerFailed, Workers
from bot.tables.service import TABLES_PER_SERVER, TableService
from bot.tables.table import Pace, Setup
from bot.ui.names import Person
from data.event import Entrant, Event, EventTable, Slot
from data.events import EventStore, fill_slot
from data.tables import TableStore
from engine.dealer import derive
from engine.registry import GAMES

PlaceFinder = Callable[[int, int, str], Awaitable[int]]
"""From a server, a channel and a name for a thread to the channel in which a table is to open."""


def setup_of(event: Event, people: int, slot: Slot | None = None) -> Setup:
    """CPUs sit only where there are fewer people than the game needs."""
    game = GAMES[event.game]
    seats = max(people, game.seats[0])
    options, pace = game.check(seats, event.rules), Pace(event.pace)
    return Setup(
        event.game,
        seats,
        options,
        event.language,
        pace=pace,
        kind=MODE.kind,
        mode_data=to_builtins(slot),
    )


@dataclass
class Rounds:
    _store: EventStore
    _tables: TableStore
    _table_service: TableService
    _workers: Workers
    _find_place: PlaceFinder
    _places: dict[Slot, int] = field(default_factory=dict)
    """Of tables that have yet to open, so that a second try makes no second thread."""

    async def seat(self, event: Event, people: Sequence[Entrant]) -> list[list[int]]:
        if not people:
            return []
        game, numbers = GAMES[event.game], [each.number for each in people]
        sizes = seating.table_sizes(len(numbers), game.seats, game.default_seats)
        taken = await self._tables.count_open(event.scope_id)
        if taken + len(sizes) > TABLES_PER_SERVER:
            raise Refusal("event-refused-no-room", count=len(sizes), limit=TABLES_PER_SERVER)
        seed = derive(event.seed, f"round/{event.round}")
        earlier = [each.entrants for each in event.tables if each.places or not each.is_over]
        if not earlier or len(sizes) == 1:
            # There is nothing to search for.
            return seating.seat(numbers, sizes, (), seed)
        try:
            return await self._workers.run(seating.seat, numbers, sizes, earlier, seed)
        except WorkerFailed:
            raise Refusal("refused-busy") from None

    async def open(self, event: Event) -> None:
        """Open the tables that are not yet. All threads come first, so no clock starts early."""
        await asyncio.gather(*(self._place(event, planned) for planned in event.unopened))
        for planned in event.unopened:
            slot = _slot(event, planned)
            if people := await self._people(event, planned):
                setup = setup_of(event, len(people), slot)
                await self._table_service.open_for(
                    event.scope_id, self._places[slot], people, setup, partial(fill_slot, slot)
                )
            else:
                await self._store.give_up(event.id, planned)
            del self._places[slot]

    async def take_back(self, event: Event) -> None:
        """A table that was set aside looks like one that was stopped, until it is read again."""
        if not event.is_open or event.game not in GAMES:
            return
        for table in event.tables:
            if table.round == event.round and table.table_id and table.is_over and not table.places:
                with suppress(Refusal):
                    await self._table_service.table(event.scope_id, table.table_id)
                    self._store.read_afresh(event.id)

    async def _place(self, event: Event, planned: EventTable) -> None:
        if (slot := _slot(event, planned)) not in self._places:
            key = "event-thread-final" if planned.is_final else "event-thread"
            name = translator(event.language)(key, name=event.name, round=slot.round)
            self._places[slot] = await self._find_place(event.scope_id, event.channel_id, name)

    async def _people(self, event: Event, planned: EventTable) -> list[Person]:
        """Without anyone who has asked to be erased since the seating."""
        going = await self._store.being_erased(event.scope_id)
        return [
            Person(each.user_id, each.name)
            for each in event.entrants
            if each.number in planned.entrants and each.user_id > 0 and each.user_id not in going
        ]


def _slot(event: Event, planned: EventTable) -> Slot:
    return Slot(event.id, planned.round, planned.number, planned.is_final, event.name)
