"""What people can ask of events, and what events must hear of from the rest of the bot."""

import asyncio
import secrets
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from bot.features.events import entry, schedule, steps, terms
from bot.features.events.manager import EventManager
from bot.features.events.mode import MODE, slot_of
from bot.features.events.rounds import Rounds
from bot.features.events.steps import EventStep
from bot.features.events.terms import EventTerms
from bot.i18n.refusal import Refusal
from bot.runtime.clock import Clock
from bot.tables.schedule import TIMINGS
from bot.tables.service import Details, TableService
from bot.tables.table import Closure, Table
from data.erasure import Erasure
from data.event import Event, Notice
from data.events import EventStore, Listing, Winner
from engine.registry import GAMES

EVENTS_PER_SERVER = 10
EVENTS_PER_ORGANISER = 3


def _require_no_namesake(name: str, others: list[Listing]) -> None:
    if any(each.name.casefold() == name.casefold() for each in others):
        raise Refusal("event-refused-namesake")


@dataclass
class EventService:
    _store: EventStore
    _manager: EventManager
    _rounds: Rounds
    _table_service: TableService
    _clock: Clock
    _creating: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def create(
        self, scope_id: int, channel_id: int, user_id: int, chosen: EventTerms
    ) -> Event:
        terms.check(chosen)
        async with self._creating:
            running = await self.listed(scope_id, only_open=True)
            _require_no_namesake(chosen.name, running)
            if len(running) >= EVENTS_PER_SERVER:
                raise Refusal("event-refused-server-limit", limit=EVENTS_PER_SERVER)
            if sum(each.user_id == user_id for each in running) >= EVENTS_PER_ORGANISER:
                raise Refusal("event-refused-organiser-limit", limit=EVENTS_PER_ORGANISER)
            now, seed = self._clock.now(), secrets.token_hex(16)
            fields = chosen._asdict()
            event = Event(0, scope_id, channel_id, user_id, seed=seed, since=now, **fields)
            event.since, event.created_at = event.starts_at or now, now
            event.next_at = event.starts_at if event.repeat_days else None
            # A call that is due at once pings the role anyway.
            if event.role_id and (schedule.wake_at(event) or 0) > now:
                event.announce(Notice.CREATED)
            return await self._manager.add(event)

    async def edit(
        self, event_id: int, wanted: dict[str, Any], time_zone: str, by_moderator: bool
    ) -> Event:
        async with self._creating, self._manager.changing(event_id) as event:
            running = await self.listed(event.scope_id, only_open=True)
            others = [each for each in running if each.id != event_id]
            _require_no_namesake(wanted.get("name", ""), others)
            terms.edit(event, wanted, time_zone, self._clock.now(), by_moderator)
        return event

    async def event(self, scope_id: int, event_id: int) -> Event:
        event = await self._manager.get(event_id)
        if event.scope_id != scope_id:
            raise Refusal("event-refused-over")
        return event

    async def listed(self, scope_id: int, only_open: bool = False) -> list[Listing]:
        """Those of a game that is not installed wait, unseen, until it is again."""
        stored = await self._store.of_server(scope_id, only_open)
        return [each for each in stored if each.game in GAMES]

    async def winners(self, scope_id: int) -> dict[int, list[Winner]]:
        """By event."""
        await self._settle(scope_id)
        return await self._store.winners(scope_id)

    async def titles(self, scope_id: int, game: str, user_id: int) -> list[Listing]:
        """The events that someone has won, newest first."""
        await self._settle(scope_id)
        return await self._store.titles(scope_id, game, user_id)

    async def _settle(self, scope_id: int) -> None:
        """Events that finished before winners were stored have theirs worked out once."""
        for event_id in await self._store.unsettled(scope_id):
            await self._manager.wake(event_id)

    async def apply(
        self, event_id: int, change: Callable[[Event, *Details], None], *details: *Details
    ) -> Event:
        async with self._manager.changing(event_id) as event:
            change(event, *details)
        return event

    async def step(
        self, event_id: int, after_round: int, step: EventStep, wisher: int | None = None
    ) -> Event:
        """Take the step that follows this round; or, for a `wisher`, ask for it."""
        self._store.read_afresh(event_id)
        async with self._manager.changing(event_id) as event:
            people = steps.to_seat(event, after_round, step, self._clock.now())
            if wisher is None or steps.wish(event, wisher, step, self._clock.now()):
                steps.take(event, step, await self._rounds.seat(event, people), self._clock.now())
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
        if table.mode is MODE:
            slot = slot_of(table)
            # A later process may be told again, and must not take that for news.
            ended_by = min(self._clock.now(), table.since + TIMINGS[table.setup.pace].turn)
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
            self._store.read_afresh(event_id)
            await self._redraw(event_id)

    async def _redraw(self, event_id: int) -> None:
        async with self._manager.changing(event_id, redraw=True):
            pass

    async def forget(self, erasure: Erasure) -> None:
        for event_id in await self._store.knowing(erasure.scope_id, erasure.user_id):
            self._store.read_afresh(event_id)
            await self.apply(event_id, entry.forget, erasure.user_id, erasure.alias)

    async def close_unreachable(self, scope_id: int, channel_ids: Collection[int]) -> None:
        """Events whose channel is gone finish as they stand."""
        for each in await self._store.of_server(scope_id, only_open=True):
            if each.channel_id in channel_ids:
                async with self._manager.changing(each.id) as event:
                    steps.take(event, EventStep.FINISH, (), self._clock.now())
