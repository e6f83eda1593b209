"""The audience of the table manager: a board for each public table, and a hand for each player."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.discord import permissions
from bot.discord.public_message import DeliveryContext
from bot.discord.reply import Reply
from bot.discord.writer import MessageWriter
from bot.tables.messages.hand_message import HandMessage
from bot.tables.messages.table_message import TableMessage
from bot.tables.table import Table

FLUSH_SECONDS = 2
SWAMPED = 12
"""Seconds of queueing among public edits beyond which we can serve no further table."""


@dataclass
class _Stage:
    table: Table
    marked: int
    """The version that the store knows to be delivered."""
    board: TableMessage | None = None
    hands: dict[int, HandMessage] = field(default_factory=dict)
    took_hand_at: dict[int, float] = field(default_factory=dict)
    warned: dict[int, str | None] = field(default_factory=dict)

    def has_hand(self, user_id: int) -> bool:
        return user_id in self.hands and self.hands[user_id].is_live

    def hand_lost(self) -> None:
        if self.board:
            self.board.resume(is_current=True)

    def writers(self) -> Iterator[MessageWriter]:
        yield from self.hands.values()
        if self.board:
            yield self.board

    @property
    def is_idle(self) -> bool:
        return all(writer.is_idle for writer in self.writers())


class TableMessages:
    def __init__(self, delivery: DeliveryContext) -> None:
        self._delivery = delivery
        self._stages: dict[int, _Stage] = {}
        self._boards_in: defaultdict[int, set[TableMessage]] = defaultdict(set)

    def is_swamped(self) -> bool:
        return self._delivery.delay > SWAMPED

    async def follow(self, table: Table) -> None:
        delivery = self._delivery
        refs, shown = await delivery.message_refs.load(table.id)
        stage = self._stages[table.id] = _Stage(table, shown)
        if table.mode.has_public_message:
            channel = delivery.channel(table, refs, delivery.message_refs)
            stage.board = TableMessage(table, delivery, channel, stage.has_hand)
            stage.board.resume(is_current=shown >= table.version)
            self._boards_in[table.channel_id].add(stage.board)

    def show(self, table: Table) -> None:
        stage = self._stages[table.id]
        stage.table = table
        for hand in stage.hands.values():
            hand.show(table)
        if stage.board:
            stage.board.show(table)

    def release(self, table_id: int) -> bool:
        stage = self._stages[table_id]
        if not stage.is_idle:
            return False
        del self._stages[table_id]
        for writer in stage.writers():
            writer.close()
        if stage.board:
            self._boards_in[stage.table.channel_id].remove(stage.board)
            if not self._boards_in[stage.table.channel_id]:
                del self._boards_in[stage.table.channel_id]
        return True

    def hand(self, table: Table, user_id: int) -> HandMessage:
        """`table` must come fresh from the manager, which keeps it in memory."""
        stage, delivery = self._stages[table.id], self._delivery
        if user_id not in stage.hands:
            stage.took_hand_at[user_id] = delivery.clock.now()
            stage.hands[user_id] = HandMessage(
                stage.table,
                user_id,
                delivery.clock,
                delivery.hand_limiter,
                delivery.gap,
                stage.hand_lost,
                delivery.hand_budget,
            )
        return stage.hands[user_id]

    def told_at(self, table: Table) -> float:
        """Since when all who are to move have had their hand, or the table and its round's ping."""
        stage, slot = self._stages[table.id], table.setup.slot
        public = stage.board.appeared_at if stage.board else 0.0
        if slot:
            called_round, called_at = self._delivery.rounds_called.get(slot.event_id, (0, 0.0))
            if called_round == slot.round:
                public = max(public, called_at)
        hands = [stage.took_hand_at.get(player.user_id, public) for player in table.awaited]
        return min(public, max(hands, default=0.0))

    def board(self, table: Table) -> TableMessage:
        board = self._stages[table.id].board
        assert board is not None
        return board

    def pressed(self, table: Table, reply: Reply) -> str | None:
        """Learn from a press. Returns what keeps the table from its channel, if that is news."""
        stage, interaction = self._stages[table.id], reply.interaction
        if stage.board is None or interaction.channel_id != table.channel_id:
            return None
        is_denied = stage.board.is_denied
        news = permissions.advice(
            interaction, is_denied, self._delivery.render_queue.enabled, reply.t
        )
        public = interaction.message if not reply.on_private_message else None
        may_post = not permissions.missing(interaction, is_denied)
        stage.board.allow_pictures(interaction.app_permissions.attach_files)
        stage.board.pressed(public.id if public else None, may_post)
        known, stage.warned[reply.person.id] = stage.warned.get(reply.person.id), news
        return None if news == known else news

    def admitted(self, channel_id: int) -> None:
        for board in self._boards_in.get(channel_id, ()):
            board.admitted()

    def chatted(self, channel_id: int) -> None:
        for board in self._boards_in.get(channel_id, ()):
            board.chatted()

    def posted(self, table_id: int, message_id: int) -> None:
        """The gateway tells us of our own messages, even where their request seemed to fail."""
        if (stage := self._stages.get(table_id)) and stage.board:
            stage.board.noticed(message_id)

    def deleted(self, channel_id: int, message_id: int) -> None:
        for board in self._boards_in.get(channel_id, ()):
            if board.message_id == message_id:
                board.deleted()

    async def mark_delivered(self) -> None:
        """Note what has arrived, so that the next process redraws only the rest."""
        behind = [s for s in self._stages.values() if s.marked != s.table.version and s.is_idle]
        versions = {stage.table.id: stage.table.version for stage in behind}
        if versions:
            await self._delivery.message_refs.mark_shown(versions)
            for stage in behind:
                stage.marked = versions[stage.table.id]

    async def shut_down(self) -> None:
        """Give the last messages a moment to arrive."""
        for _ in range(FLUSH_SECONDS * 10):
            if all(stage.is_idle for stage in self._stages.values()):
                break
            await asyncio.sleep(0.1)
        try:
            await self.mark_delivered()
        finally:
            for stage in self._stages.values():
                for writer in stage.writers():
                    writer.close()
