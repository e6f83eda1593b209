"""An event's public message, and its pings."""

import asyncio
from collections.abc import Collection
from contextlib import suppress

import discord

from bot.discord.delivery import DeliveryContext
from bot.discord.faults import FAILURES
from bot.discord.layout import first_custom_id
from bot.discord.outbox import RoleId
from bot.discord.public_message import PublicMessage
from bot.discord.surface import LONGEST_UNTOLD, Surface
from bot.features.events import roles
from bot.features.events.screens.call import call_screen, due_call
from bot.features.events.screens.card import anonymous, event_screen
from bot.features.events.screens.picture import podium_picture
from bot.i18n import translator
from bot.ui import custom_ids
from bot.ui.screen import Screen
from data.db.connection import StoreError
from data.event import Event


def _progress(event: Event) -> tuple[int, bool, bool, int]:
    return event.round, bool(event.in_play), event.is_open, event.notices


class EventMessage(PublicMessage[Event]):
    """It stays open if its channel is lost: a league must outlive a thread locked for a day."""

    def __init__(self, event: Event, delivery: DeliveryContext, surface: Surface) -> None:
        super().__init__(event, delivery, surface)
        self._t = translator(event.language)
        self._pinging = asyncio.Lock()
        self._progress = None if event.unopened else _progress(event)
        self.called_at: dict[int, float] = {}
        """For its latest round: when all of the ping was out. Until then, a moment far ahead."""
        self._note_call(0.0)

    def show(self, event: Event) -> None:
        self.subject = event
        self._note_call(self._clock.now())
        # A round's tables bury it, and are no chat that it would follow down.
        has_news = event.round or (event.notices and event.is_open)
        if has_news and not event.unopened and self._progress != _progress(event):
            self._progress, self.surface.refs.is_moving = _progress(event), True
        self.request_write()

    def is_copy(self, message: discord.Message) -> bool:
        """Pings and finished tables have its buttons too."""
        action, arguments = custom_ids.split(first_custom_id(message))
        is_card = message.flags.components_v2 and not message.flags.ephemeral
        is_events = action in ("eventhand", "eventjoin", "eventinfo")
        return is_card and is_events and arguments[0] == str(self.subject.id)

    def deleted(self, message_ids: Collection[int]) -> None:
        if self.subject.is_open:
            super().deleted(message_ids)

    def _note_call(self, moment: float) -> None:
        if call := due_call(self.subject):
            refs = self.surface.refs
            sent = len(refs.ping_ids) if refs.pinged_turn == call.turn else 0
            if call.groups[sent:]:
                moment = self._clock.now() + LONGEST_UNTOLD
            self.called_at = {call.turn: min(moment, self.called_at.get(call.turn, moment))}

    @property
    def _shown_event(self) -> Event:
        return anonymous(self.subject, self._t) if self._anonymous else self.subject

    async def _compose(self) -> Screen:
        event = self._shown_event
        image = await self._image(lambda: podium_picture(event, self._t), delay=0)
        return event_screen(event, self._t, image)

    async def ping_now(self) -> None:
        """What fails is tried again after the next redraw."""
        if self.surface.can_ping:
            with suppress(*FAILURES, StoreError):
                await self._ping()

    async def _ping(self) -> None:
        async with self._pinging:
            event, refs = self._shown_event, self.surface.refs
            call = due_call(event)
            if call is None or call.turn != refs.pinged_turn:
                self.surface.take_back_pings()
            if call is None:
                return
            refs.pinged_turn = call.turn
            for group in call.groups[len(refs.ping_ids) :]:
                willing = await self._delivery.wanting_pings(group)
                role_id = None if refs.ping_ids else call.role_id
                if role_id and await roles.is_still_pingable(self._delivery, event):
                    willing.append(RoleId(role_id))
                else:
                    role_id = None
                screen = call_screen(event, group, self._t, role_id)
                occasion = f"ping/{call.turn}/{len(refs.ping_ids)}"
                async with self._delivery.outbox.turn(event.channel_id):
                    await self.surface.ping(screen, occasion, willing)
                self._note_call(self._clock.now())
                await self.surface.save()
