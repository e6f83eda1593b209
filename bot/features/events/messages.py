"""Shows the manager's events: a message for each that is open or still to be delivered."""

from bot.discord import permissions
from bot.discord.public_messages import PublicMessages
from bot.discord.reply import Reply
from bot.features.events.message import EventMessage
from bot.features.events.mode import MODE, slot_of
from bot.features.events.screens.card import event_screen
from bot.tables.table import Table
from bot.ui.screen import Screen
from data.event import Event


class EventMessages(PublicMessages[EventMessage]):
    def follows(self, event_id: int) -> bool:
        return event_id in self._kept

    def can_post(self, event: Event) -> bool:
        if (message := self._kept.get(event.id)) and message.surface.is_denied:
            return False
        return not permissions.is_shut_out(self._delivery.client, event.scope_id, event.channel_id)

    async def show(self, event: Event) -> None:
        """The event is at least this far on. Calls for one event never overlap."""
        message = self._kept.get(event.id)
        if message is None:
            surface, is_current = await self._load(event)
            message = self._kept[event.id] = EventMessage(event, self._delivery, surface)
            message.resume(is_current)
        elif event.version > message.subject.version:
            message.show(event)

    async def call(self, event_id: int) -> None:
        """Try to tell those who have been seated, before returning."""
        if message := self._kept.get(event_id):
            await message.ping_now()

    def called_at(self, table: Table) -> float:
        """The clocks of a round's tables wait until all of its ping is out."""
        if table.mode is not MODE:
            return 0.0
        slot = slot_of(table)
        message = self._kept.get(slot.event_id)
        return message.called_at.get(slot.round, 0.0) if message else 0.0

    def pressed(self, event: Event, reply: Reply) -> str | None:
        """Learn from a press. Returns what keeps the event from its channel, if anything."""
        message, pressed = self._kept.get(event.id), reply.interaction.message
        if message is None or reply.channel_id != event.channel_id:
            return None
        is_copy = pressed is not None and message.is_copy(pressed)
        return message.pressed(reply, is_copy, wants_pictures=False)

    async def answer(self, reply: Reply, event: Event, text: str) -> None:
        """Bring the pressed card up to date, and tell them this."""
        if reply.on_private_message:
            await reply.update(event_screen(event, reply.t))
        elif message := self._kept.get(event.id):
            await message.acknowledge(reply)
        await reply.private(Screen([text]))

    async def mark_delivered(self) -> None:
        await super().mark_delivered()
        for event in [message.subject for message in self._kept.values()]:
            if not event.is_open and self._marked[event.id] == event.version:
                self.release(event.id)
