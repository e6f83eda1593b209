"""An event's public message, and its pings."""

import asyncio
from contextlib import suppress

from bot.discord.channel import Channel
from bot.discord.faults import FAILURES
from bot.discord.public_message import LONGEST_UNTOLD, DeliveryContext, PublicMessage
from bot.features.events.screens.call import call_screen, due_call
from bot.features.events.screens.card import anonymous, event_screen
from bot.features.events.screens.picture import podium_picture
from bot.i18n import translator
from bot.ui.render_queue import MessageImage
from bot.ui.screen import Screen
from data.db.database import StoreError
from data.event import Event


def _stage(event: Event) -> tuple[int, bool, bool]:
    return event.round, bool(event.in_play), event.is_open


class EventMessage(PublicMessage):
    def __init__(self, event: Event, delivery: DeliveryContext, channel: Channel) -> None:
        super().__init__(f"Event {event.id}", delivery, channel)
        self.event, self._t = event, translator(event.language)
        self.message_image = MessageImage(delivery.render_queue, delivery.clock)
        self._has_picture = False
        self._calling = asyncio.Lock()
        self._stage = None if event.unopened else _stage(event)
        self._note_call(called_at=0.0)

    def show(self, event: Event) -> None:
        self.event = event
        self._note_call(self._clock.now())
        # A round's tables bury it, and are no chat that it would follow down.
        if event.round and not event.unopened and self._stage != _stage(event):
            self._stage, self._channel.refs.is_moving = _stage(event), True
        self.poke()

    def close(self) -> None:
        super().close()
        self._delivery.rounds_called.pop(self.event.id, None)

    def _note_call(self, called_at: float) -> None:
        """The clocks of a round's tables wait until all of its ping is out."""
        if call := due_call(self.event):
            refs, rounds = self._channel.refs, self._delivery.rounds_called
            sent = len(refs.ping_ids) if refs.pinged_turn == call.round else 0
            moment = self._clock.now() + LONGEST_UNTOLD if call.groups[sent:] else called_at
            noted_round, noted = rounds.get(self.event.id, (call.round, moment))
            if noted_round != call.round or moment <= noted:
                rounds[self.event.id] = call.round, moment

    @property
    def _version(self) -> int | None:
        return self.event.version if self.event.is_open else None

    @property
    def _shown_event(self) -> Event:
        return anonymous(self.event, self._t) if self._anonymous else self.event

    async def _compose(self) -> Screen:
        event, image = self._shown_event, None
        if self.message_image.is_ready:
            image = await self.message_image.image(podium_picture(event, self._t), delay=0)
        self._has_picture = image is not None
        return event_screen(event, self._t, image)

    def _drop_picture(self) -> bool:
        self.message_image.allowed &= not self._has_picture
        return self._has_picture

    async def _unreachable(self) -> None:
        """A league must outlive a thread that is locked for a day, so nothing ends here."""

    async def call_ahead(self) -> None:
        """Ping at once. What fails is tried again after the next redraw."""
        if not self.is_denied:
            with suppress(*FAILURES, StoreError):
                await self._call()

    async def _call(self) -> None:
        async with self._calling:
            await self._tend_pings()

    async def _tend_pings(self) -> None:
        event, refs = self._shown_event, self._channel.refs
        call = due_call(event)
        if call is None or call.round != refs.pinged_turn:
            while refs.ping_ids:
                self._channel.discard(refs.ping_ids.pop())
        if call is None:
            return
        refs.pinged_turn = call.round
        for group in call.groups[len(refs.ping_ids) :]:
            willing = [
                user for user in group if (await self._delivery.preferences.of_player(user)).pings
            ]
            screen = call_screen(event, group, self._t)
            occasion = f"ping/{call.round}/{len(refs.ping_ids)}"
            async with self._channel.queue.turn():
                refs.ping_ids.append(await self._channel.call(screen, occasion, willing) or 0)
            self._note_call(self._clock.now())
            await self._channel.save()
