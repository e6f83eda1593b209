"""*My hand* on an event."""

from bot.discord.reply import Reply
from bot.features.events.manager import EventManager
from bot.features.events.screens import dialogs
from bot.i18n.refusal import Refusal
from bot.tables.messages.table_messages import TableMessages
from bot.tables.service import TableService
from data.event import Event


class EventHands:
    def __init__(
        self, manager: EventManager, tables: TableService, messages: TableMessages
    ) -> None:
        self._manager, self._tables, self._table_messages = manager, tables, messages

    async def show(self, reply: Reply, event: Event) -> None:
        """At their table; or a choice of them, in a league whose rounds overlap."""
        if event.unopened:
            event = await self._manager.when_opened(event.id)
        own = event.entrant(reply.person.id)
        tables = [table for table in event.in_play if own and own.number in table.entrants]
        if any(table.table_id is None for table in tables):
            raise Refusal("event-refused-opening")
        if not tables:
            why = "spectator" if event.final or not event.is_open else "no-game"
            is_in = own and own.is_in and why == "no-game"
            raise Refusal("event-refused-no-game-yet" if is_in else f"event-refused-{why}")
        if len(tables) > 1:
            await reply.private(dialogs.which_table_screen(tables, reply.t))
            return
        table = await self._tables.table(reply.scope_id, tables[0].table_id or 0)
        await self._table_messages.show_hand(reply, table)
