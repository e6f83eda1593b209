"""Every change to an event goes one way: lock, read, draft, commit, tell.

Each change reads all that may have changed, so a commit whose answer was lost misleads none.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from bot.features.events import entry, schedule, scoring, steps
from bot.features.events.messages import EventMessages
from bot.features.events.rounds import Rounds
from bot.i18n.refusal import Refusal
from bot.runtime.clock import Clock
from bot.runtime.locks import Locks
from bot.tables.manager import SWEEP
from data.db.connection import StoreError
from data.event import Event
from data.events import EventStore
from engine.registry import GAMES

log = logging.getLogger(__name__)

RETRY = 5.0


class EventManager:
    def __init__(
        self, store: EventStore, clock: Clock, messages: EventMessages, rounds: Rounds
    ) -> None:
        self._store, self._clock, self._messages = store, clock, messages
        self._rounds = rounds
        self._locks = Locks()
        self._attending = Locks()
        self._alarms: dict[tuple[int, float], asyncio.Task[None]] = {}
        self._is_closed = False

    async def add(self, event: Event) -> Event:
        event.wake_at = schedule.wake_at(event)
        return await self.wake(await self._store.insert(event))

    async def get(self, event_id: int) -> Event:
        event = await self._store.load(event_id)
        if event is None:
            raise Refusal("event-refused-over")
        return event

    async def when_opened(self, event_id: int) -> Event:
        """Read it once any try at opening its tables is over."""
        async with self._attending.of(event_id):
            return await self.get(event_id)

    async def wake(self, event_id: int) -> Event:
        """Read an event, and have it shown and attended to."""
        async with self.changing(event_id) as event:
            return event

    @asynccontextmanager
    async def changing(self, event_id: int, redraw: bool = False) -> AsyncIterator[Event]:
        """A draft, which is committed afterwards. `redraw` says that its tables have changed."""
        async with self._locks.of(event_id):
            event = await self.get(event_id)
            await self._tell(event)
            draft = event.draft()
            if draft.is_open:
                entry.sit_out_no_shows(draft)
            yield draft
            draft.wake_at = schedule.wake_at(draft)
            if not draft.is_open and draft.game in GAMES:
                _note_winners(draft)
            if redraw or draft != event:
                # Erasing someone from a finished event must not announce its winner again.
                draft.version += redraw or event.is_open
                try:
                    await self._store.save(event, draft)
                except StoreError:
                    self._set_alarm(event_id, self._clock.now() + RETRY)
                    raise
                await self._tell(draft)

    async def _tell(self, event: Event) -> None:
        if not self._is_closed and event.game in GAMES:
            self._set_alarm(event.id, event.wake_at)
            await self._messages.show(event)

    def _set_alarm(self, event_id: int, moment: float | None) -> None:
        """One that turns out needless does no harm, so none is ever called off."""
        if moment is None or moment > self._clock.now() + 2 * SWEEP or self._is_closed:
            return
        if (key := (event_id, moment)) not in self._alarms:
            self._alarms[key] = asyncio.create_task(self._ring(event_id, moment))
            self._alarms[key].add_done_callback(partial(self._alarms.pop, key))

    async def _ring(self, event_id: int, moment: float) -> None:
        while self._clock.now() < moment:
            await self._clock.sleep_until(moment)
        try:
            async with self._attending.of(event_id):
                await self._attend(event_id)
        except StoreError as error:
            log.warning("Event %d could not be saved, and will try again: %s", event_id, error)
            self._set_alarm(event_id, self._clock.now() + RETRY)
        except Refusal as refusal:
            log.warning("Event %d waits for the next sweep: %s", event_id, refusal.key)
        except Exception:
            log.exception("Event %d could not go on", event_id)

    async def _attend(self, event_id: int) -> None:
        self._store.read_afresh(event_id)
        if (await self.get(event_id)).game not in GAMES:
            return
        async with self.changing(event_id) as event:
            if due := schedule.keep_time(event, self._clock.now(), self._messages.can_post(event)):
                step, people = due
                steps.take(event, step, await self._rounds.seat(event, people), self._clock.now())
        if event.is_open and event.unopened:
            # A channel takes about a message a second, so the tables' own would hold the call up.
            await self._messages.call(event_id)
            await self._rounds.open(await self.get(event_id))
            await self.wake(event_id)

    async def sweep(self) -> None:
        """Take up the events that nobody is showing, and see to those that will soon be due."""
        await self._messages.mark_delivered()
        for each in await self._store.watched():
            if not (each.is_shown and self._messages.follows(each.id)):
                with suppress(Refusal):
                    await self._rounds.take_back(await self.get(each.id))
                    await self.wake(each.id)
            self._set_alarm(each.id, each.wake_at)

    async def close(self) -> None:
        self._is_closed = True
        tasks = list(self._alarms.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def _note_winners(event: Event) -> None:
    winners = {line.entrant.number for line in scoring.winners(scoring.standings(event))}
    for entrant in event.entrants:
        entrant.has_won = entrant.number in winners
