"""The audience of the event manager: a board for each event that is open or still to be shown."""

from collections import defaultdict
from collections.abc import Collection

import discord

from bot.discord import permissions
from bot.discord.layout import first_custom_id
from bot.discord.public_message import DeliveryContext
from bot.discord.reply import Reply
from bot.features.events.message import EventMessage
from bot.ui import custom_ids
from data.event import Event
from data.message_refs import MessageRefStore


def event_shown_in(message: discord.Message) -> int | None:
    """Of which it is the public message. Pings and finished tables have its buttons too."""
    action, arguments = custom_ids.split(first_custom_id(message))
    is_board = message.flags.components_v2 and not message.flags.ephemeral
    is_events = action in ("eventhand", "eventjoin", "eventinfo")
    return int(arguments[0]) if is_board and is_events else None


class EventMessages:
    def __init__(self, delivery: DeliveryContext, message_refs: MessageRefStore) -> None:
        self._delivery, self._message_refs = delivery, message_refs
        self._boards: dict[int, EventMessage] = {}
        self._boards_in: defaultdict[int, set[EventMessage]] = defaultdict(set)
        self._marked: dict[int, int] = {}
        """By event: the version that the store knows to be delivered."""

    def follows(self, event_id: int) -> bool:
        return event_id in self._boards

    async def show(self, event: Event) -> None:
        if board := self._boards.get(event.id):
            if event.version > board.event.version:
                board.show(event)
            return
        delivery = self._delivery
        refs, self._marked[event.id] = await self._message_refs.load(event.id)
        channel = delivery.channel(event, refs, self._message_refs)
        board = self._boards[event.id] = EventMessage(event, delivery, channel)
        self._boards_in[event.channel_id].add(board)
        board.resume(is_current=self._marked[event.id] >= event.version)

    async def call(self, event_id: int) -> None:
        if board := self._boards.get(event_id):
            await board.call_ahead()

    def pressed(self, event: Event, reply: Reply) -> str | None:
        """Learn from a press. Returns what keeps the event from its channel, if anything."""
        board, interaction = self._boards.get(event.id), reply.interaction
        if board is None or interaction.channel_id != event.channel_id:
            return None
        advice = permissions.advice(interaction, board.is_denied, False, reply.t)
        missing, message = permissions.missing(interaction, board.is_denied), interaction.message
        board.message_image.allowed = interaction.app_permissions.attach_files
        is_copy = message and event_shown_in(message) == event.id
        board.pressed(message.id if message and is_copy else None, not missing)
        return advice

    async def acknowledge(self, event: Event, reply: Reply) -> None:
        if board := self._boards.get(event.id):
            await board.acknowledge(reply)

    def chatted(self, channel_id: int) -> None:
        for board in self._boards_in.get(channel_id, ()):
            board.chatted()

    def admitted(self, channel_id: int) -> None:
        for board in self._boards_in.get(channel_id, ()):
            board.admitted()

    def posted(self, event_id: int, message_id: int) -> None:
        if board := self._boards.get(event_id):
            board.noticed(message_id)

    def deleted(self, channel_id: int, message_ids: Collection[int]) -> None:
        for board in self._boards_in.get(channel_id, ()):
            if board.message_id in message_ids and board.event.is_open:
                board.deleted()

    async def mark_delivered(self) -> None:
        """Note what has arrived, so that the next process redraws only the rest."""
        idle = {key: board.event for key, board in self._boards.items() if board.is_idle}
        versions = {key: e.version for key, e in idle.items() if e.version != self._marked[key]}
        if versions:
            await self._message_refs.mark_shown(versions)
            self._marked |= versions
        for key, event in idle.items():
            if not event.is_open and self._boards[key].event is event:
                self._release(key)

    def _release(self, event_id: int) -> None:
        board = self._boards.pop(event_id)
        board.close()
        del self._marked[event_id]
        self._boards_in[board.event.channel_id].remove(board)
        if not self._boards_in[board.event.channel_id]:
            del self._boards_in[board.event.channel_id]

    async def shut_down(self) -> None:
        try:
            await self.mark_delivered()
        finally:
            for board in self._boards.values():
                board.close()
