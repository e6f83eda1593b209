"""Shows the manager's tables: a message for each public table, and a hand for each player."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from bot.discord.delivery import DeliveryContext
from bot.discord.public_messages import FLUSH_SECONDS, PublicMessages
from bot.discord.reply import Reply
from bot.discord.token_surface import TokenSurface
from bot.i18n.refusal import Refusal
from bot.tables.messages.chat_message import ChatMessage
from bot.tables.messages.hand_message import HandMessage
from bot.tables.messages.table_message import Hooks, TableMessage
from bot.tables.runner import WrongMove
from bot.tables.table import Phase, Table
from bot.tables.views import tutorial
from bot.tables.views.controls import watch_button
from bot.tables.views.hand import HandState
from bot.ui.screen import Screen
from data.message_refs import MessageRefStore

LONGEST_EDIT_QUEUE = 12
"""Seconds of queueing among public edits beyond which we can serve no further table."""


@dataclass
class _Messages:
    subject: Table
    public: TableMessage | None = None
    hands: dict[int, HandMessage] = field(default_factory=dict)
    warned: dict[int, str | None] = field(default_factory=dict)

    def has_hand(self, user_id: int) -> bool:
        return user_id in self.hands and self.hands[user_id].is_live

    def hand_lost(self) -> None:
        if self.public:
            self.public.resume(is_current=True)

    @property
    def writers(self) -> list[HandMessage | TableMessage]:
        return [*self.hands.values(), *([self.public] if self.public else [])]

    @property
    def is_idle(self) -> bool:
        return all(writer.is_idle for writer in self.writers)

    def close(self) -> None:
        for writer in self.writers:
            writer.close()


class TableMessages(PublicMessages[_Messages]):
    def __init__(self, delivery: DeliveryContext, store: MessageRefStore, hooks: Hooks) -> None:
        super().__init__(delivery, store)
        self._hooks = hooks

    def is_overloaded(self) -> bool:
        return self._delivery.delay > LONGEST_EDIT_QUEUE

    async def follow(self, table: Table) -> None:
        surface, is_current = await self._load(table)
        kept = self._kept[table.id] = _Messages(table)
        if table.mode.has_public_message:
            kind = ChatMessage if isinstance(surface, TokenSurface) else TableMessage
            kept.public = kind(table, self._delivery, surface, kept.has_hand, self._hooks)
            kept.public.resume(is_current)

    def show(self, table: Table) -> None:
        self._kept[table.id].subject = table
        for writer in self._kept[table.id].writers:
            writer.show(table)

    def hand(self, table: Table, user_id: int) -> HandMessage:
        """`table` must come fresh from the manager, which keeps it in memory."""
        kept = self._kept[table.id]
        if user_id not in kept.hands:
            kept.hands[user_id] = HandMessage(
                kept.subject, user_id, self._delivery, kept.hand_lost, self._hooks.footnote
            )
        return kept.hands[user_id]

    async def show_hand(self, reply: Reply, table: Table, in_place: bool = False) -> None:
        await self.hand(table, reply.person.id).answer(reply, in_place)

    async def open_hand(self, reply: Reply, table: Table) -> None:
        """A fresh copy of their hand. An onlooker is offered to watch."""
        if table.phase is Phase.PLAYING and table.player(reply.person.id) is None:
            offer = (watch_button(table, reply.t),)
            await reply.private(Screen([reply.t("refused-not-seated"), offer]))
            return
        table.require_player(reply.person.id)
        hand = self.hand(table, reply.person.id)
        hand.hand_state = HandState(pick=hand.hand_state.pick)
        # No move will find out that a lobby was deleted while we were offline.
        board = self.message(table) if table.phase is Phase.LOBBY else None
        await hand.answer(reply, in_place=False)
        if board:
            await board.redraw()

    async def redraw_hand(
        self, reply: Reply, table: Table, hand_state: HandState, warning: HandState | None = None
    ) -> None:
        hand = self.hand(table, reply.person.id)
        hand.table.require_player(reply.person.id)
        hand.hand_state = hand_state
        await hand.answer(reply, reply.on_private_message, warning)

    @asynccontextmanager
    async def explaining(self, reply: Reply, table: Table) -> AsyncIterator[None]:
        """A refusal is said on the hand itself, which is brought up to date at the same time."""
        try:
            yield
        except Refusal as refusal:
            chosen = ""
            if isinstance(refusal, WrongMove):
                chosen = tutorial.chosen(self._kept[table.id].subject, refusal.move, reply.t)
            warning = HandState(
                note=f"⚠️ {chosen}{reply.t(refusal.key)}", is_correction=bool(chosen)
            )
            await self.redraw_hand(reply, table, HandState(), warning)

    async def _sign_off(self) -> None:
        hands = (hand for kept in self._kept.values() for hand in kept.hands.values())
        with suppress(TimeoutError):
            async with asyncio.timeout(FLUSH_SECONDS):
                await asyncio.gather(*(hand.retire() for hand in hands))

    def message(self, table: Table) -> TableMessage:
        public = self._kept[table.id].public
        assert public is not None
        return public

    def is_elsewhere(self, table: Table, message_id: int) -> bool:
        """Whether the table is now shown in another message than this."""
        public = self._kept[table.id].public
        return bool(public and public.surface.is_placed and public.message_id != message_id)

    def told_at(self, table: Table) -> float:
        """Since when all who are to move have had their hand, or the table and any call to it."""
        kept = self._kept[table.id]
        if isinstance(kept.public, ChatMessage):
            return kept.public.told_at(table)
        shown_at = kept.public.surface.told_at if kept.public else 0.0
        public = max(shown_at, self._hooks.called_at(table))
        hands = (kept.hands.get(player.user_id) for player in table.awaited)
        return min(public, max((hand.opened_at if hand else public for hand in hands), default=0.0))

    def pressed(self, table: Table, reply: Reply) -> str | None:
        """Learn from a press. Returns what keeps the table from its channel, if that is news."""
        kept, reply.table_id = self._kept[table.id], table.id
        if kept.public is None or reply.channel_id != table.channel_id:
            return None
        wants_pictures = self._delivery.render_queue.enabled
        news = kept.public.pressed(reply, not reply.on_private_message, wants_pictures)
        known, kept.warned[reply.person.id] = kept.warned.get(reply.person.id), news
        return None if news == known else news

    def answered(self, reply: Reply) -> None:
        kept = self._kept.get(reply.table_id or 0)
        if kept and isinstance(kept.public, ChatMessage):
            kept.public.answered(reply)

    async def shut_down(self) -> None:
        for kept in self._kept.values():
            if isinstance(kept.public, ChatMessage):
                kept.public.sign_off()
        await super().shut_down()
