"""What people can ask of events, and what events must hear of from the rest of the bot."""

import asyncio
import secrets
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from bot.features.events import entry, steps
from bot.features.events.manager import EventManager
from bot.features.events.rounds import Rounds
from bot.features.events.steps import Step
from bot.i18n.refusal import Refusal
from bot.runtime.clock import Clock
from bot.tables.schedule import TIMINGS
from bot.tables.service import TableService
from bot.tables.table import Closure, Table
from bot.ui.names import Person
from data.erasure import Erasure
from data.event import Event
from data.events import EventStore, Listing
from engine.registry import GAMES

EVENTS_PER_SERVER = 10
EVENTS_PER_ORGANISER = 3


class Terms(NamedTuple):
    """What an organiser chooses."""

    name: str
    game: str
    language: str
    pace: str
    best: int | None
    starts_at: float | None


class EventService:
    def __init__(
        self,
        store: EventStore,
        manager: EventManager,
        rounds: Rounds,
        table_service: TableService,
        clock: Clock,
    ) -> None:
        self._store, self._manager, self._rounds = store, manager, rounds
        self._table_service, self._now = table_service, clock.now
        self._creating = asyncio.Lock()

    async def create(self, scope_id: int, channel_id: int, user_id: int, terms: Terms) -> Event:
        async with self._creating:
            running = await self.listed(scope_id, only_open=True)
            if any(each.name.casefold() == terms.name.casefold() for each in running):
                raise Refusal("event-refused-namesake")
            if len(running) >= EVENTS_PER_SERVER:
                raise Refusal("event-refused-server-limit", limit=EVENTS_PER_SERVER)
            if sum(each.user_id == user_id for each in running) >= EVENTS_PER_ORGANISER:
                raise Refusal("event-refused-organiser-limit", limit=EVENTS_PER_ORGANISER)
            seed, since = secrets.token_hex(16), terms.starts_at or self._now()
            return await self._manager.add(
                Event(0, scope_id, channel_id, user_id, *terms, seed, since, created_at=self._now())
            )

    async def event(self, scope_id: int, event_id: int) -> Event:
        event = await self._manager.get(event_id)
        if event.scope_id != scope_id:
            raise Refusal("event-refused-over")
        return event

    async def listed(self, scope_id: int, only_open: bool = False) -> list[Listing]:
        """Those of a game that is not installed wait, unseen, until it is again."""
        stored = await self._store.of_server(scope_id, only_open)
        return [each for each in stored if each.game in GAMES]

    async def join(self, event_id: int, person: Person) -> Event:
        async with self._manager.changing(event_id) as event:
            entry.join(event, person)
        return event

    async def sit_out(self, event_id: int, user_ids: Collection[int]) -> Event:
        async with self._manager.changing(event_id) as event:
            entry.sit_out(event, user_ids)
        return event

    async def sit_others_out(
        self, event_id: int, organiser: int, user_ids: Collection[int]
    ) -> Event:
        async with self._manager.changing(event_id) as event:
            entry.sit_others_out(event, organiser, user_ids, self._now())
        return event

    async def step(
        self, event_id: int, after_round: int, step: Step, wisher: int | None = None
    ) -> Event:
        """Take the step that follows this round; or, for a `wisher`, ask for it."""
        async with self._manager.changing(event_id) as event:
            people = steps.to_seat(event, after_round, step, self._now())
            if wisher is None or steps.wish(event, wisher, step, self._now()):
                seating = await self._rounds.seat(event, people) if people else []
                steps.take(event, step, seating, self._now())
        return event

    async def stop_tables(self, event_id: int, after_round: int) -> None:
        """Close the games in play, uncounted. Any of a later round are left alone."""
        for planned in (await self._manager.get(event_id)).unopened:
            if planned.round <= after_round:
                await self._store.give_up(event_id, planned)
        for table in (await self._manager.get(event_id)).in_play:
            if table.table_id and table.round <= after_round:
                with suppress(Refusal):
                    await self._table_service.close(table.table_id, Closure.ORGANISER)
        await self._redraw(event_id)

    async def table_ended(self, table: Table) -> None:
        if slot := table.setup.slot:
            # A later process may be told again, and must not take that for news.
            ended_by = min(self._now(), table.since + TIMINGS[table.setup.pace].turn)
            # It is refused if the event has been erased with its server.
            with suppress(Refusal):
                if (await self._manager.get(slot.event_id)).is_open:
                    async with self._manager.changing(slot.event_id, redraw=True) as event:
                        entry.game_ended(event, [p.user_id for p in table.players], ended_by)

    async def of_game(self, game_id: int) -> Event | None:
        event_id = await self._store.having_table(game_id)
        return await self._manager.get(event_id) if event_id else None

    async def result_changed(self, game_id: int) -> None:
        """A game was made void, or restored."""
        if event_id := await self._store.having_table(game_id):
            await self._redraw(event_id)

    async def _redraw(self, event_id: int) -> None:
        async with self._manager.changing(event_id, redraw=True):
            pass

    async def forget(self, erasure: Erasure) -> None:
        for event_id in await self._store.knowing(erasure.scope_id, erasure.user_id):
            async with self._manager.changing(event_id) as event:
                entry.forget(event, erasure.user_id, erasure.alias)

    async def close_unreachable(self, scope_id: int, channel_ids: Collection[int]) -> None:
        """Events whose channel is gone finish as they stand."""
        for each in await self._store.of_server(scope_id, only_open=True):
            if each.channel_id in channel_ids:
                async with self._manager.changing(each.id) as event:
                    steps.take(event, Step.FINISH, (), self._now())
