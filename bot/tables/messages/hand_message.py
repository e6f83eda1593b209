"""Keeps one player's private hand up to date, through the token of their latest press."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from bot.discord.card_words import CardWords
from bot.discord.delivery import DeliveryContext
from bot.discord.emoji import ApplicationEmoji
from bot.discord.faults import FAILURES, Fault
from bot.discord.reply import DEFER_AFTER, REQUEST_TIMEOUT, Reply, Token
from bot.discord.writer import MessageWriter
from bot.i18n import Translator, translator
from bot.tables.modes import SOLO
from bot.tables.table import Phase, Table
from bot.tables.views import old_hand, seat_names
from bot.tables.views.controls import ends_in_channel
from bot.tables.views.hand import HandState, hand_screen
from bot.ui.markup import small
from bot.ui.screen import Screen, for_bot_dm, with_note

GRACE = 0.3
"""Seconds for which a press waits for an older edit of the same hand."""
LAST_CHANCE = 20
"""Seconds for which a token still works once we no longer count on it."""


def is_only_a_move(before: Table, table: Table) -> bool:
    """As opposed to a deal, an end, or someone's coming or going."""
    is_in_play = before.phase is table.phase is Phase.PLAYING
    return is_in_play and table.moves > before.moves and len(table.present) == len(before.present)


class HandMessage(MessageWriter):
    def __init__(
        self,
        table: Table,
        user_id: int,
        delivery: DeliveryContext,
        lost: Callable[[], None],
        footnote: Callable[[Table, Translator], Awaitable[str]],
    ) -> None:
        super().__init__(f"Table {table.id}", delivery.clock, delivery.hand_budget)
        self.table, self._user_id, self._delivery, self._lost = table, user_id, delivery, lost
        self.opened_at = self._clock.now()
        self._t = translator(table.setup.language)
        self._emoji: ApplicationEmoji | CardWords = ApplicationEmoji()
        self._is_urgent = self._needs_them(table)
        self._token: Token | None = None
        self._lapsing: asyncio.Task[None] | None = None
        self._in_dm = False
        self._footnote, self._rating = footnote, ""
        self.hand_state = HandState()
        self.channel_id: int | None = None
        """Where its message is, which need not be where its table is."""

    @property
    def is_live(self) -> bool:
        """Whether it can still update itself."""
        return self._token is not None and self._clock.now() < self._token.expires

    def show(self, table: Table) -> None:
        before, self.table = self.table, table
        if self._move_number(before) != self._move_number(table):
            kept = self.hand_state
            self.hand_state = HandState(leaving=kept.leaving, watching=kept.watching)
        elif before.turn != table.turn:
            self.hand_state = replace(self.hand_state, note="")
        was_urgent, self._is_urgent = self._is_urgent, self._needs_them(table)
        if self._is_urgent or was_urgent or not is_only_a_move(before, table):
            self.request_write(hurry=self._is_urgent)
        else:
            self._moved()

    async def answer(self, reply: Reply, in_place: bool, warning: HandState | None = None) -> None:
        """Answer a press with this hand. That message is the hand from now on."""
        self._t, self._emoji, self._in_dm = reply.t, reply.emoji, reply.in_dm
        reply.table_id = self.table.id
        await self._overtake()
        async with self._lock:
            self.stop()
            if warning:
                # Set only now, since a move or another press may have cleared the note meanwhile.
                self.hand_state = warning
            screen, older = self._screen(), self._token
            try:
                send = reply.update if in_place else partial(reply.private, lasting=True)
                self._token = await send(screen)
                self._shown, self._written_at, self._failures = screen, self._clock.now(), 0
            except FAILURES as error:
                await self._failed(error)
                # The move stands, and the older token may still reach the hand.
                self._token, self._shown = older, None
                self.request_write()
                return
            self.channel_id = reply.channel_id
            if self._lacks_rating:
                self.request_write()
            self._lapsing = self._lapsing or asyncio.create_task(self._lapse())
            if older and (not in_place or older.message_id not in (None, self._token.message_id)):
                stub = old_hand.unwatched if self.hand_state.watching else old_hand.replaced
                await self._sign_off(older, stub(self.table, self._t))

    def close(self) -> None:
        super().close()
        if self._lapsing:
            self._lapsing.cancel()

    async def _lapse(self) -> None:
        """Just before the token dies, say so on a hand that the game may move on from."""
        while self._token and self.is_live:
            await self._clock.sleep_until(self._token.expires)
        self._lapsing = None
        async with self._lock:
            if not self.is_live:
                await self._say_lapsed()

    async def retire(self) -> None:
        """The next process will not have its token."""
        if self.is_live and self._may_go_stale:
            await self._delivery.hand_limiter.enter()
            async with self._lock:
                self.stop()
                await self._say_lapsed()

    @property
    def _may_go_stale(self) -> bool:
        table = self.table
        return table.is_open and not table.present == table.awaited == [table.player(self._user_id)]

    async def _say_lapsed(self) -> None:
        if self._token and self._may_go_stale:
            await self._sign_off(self._token, old_hand.lapsed(self.table, self._screen(), self._t))

    async def _sign_off(self, token: Token, screen: Screen) -> None:
        """A message's last edit. It is tried once, and briefly, since presses wait for it."""
        if self._clock.now() < token.expires + LAST_CHANCE:
            try:
                async with asyncio.timeout(DEFER_AFTER):
                    await self._edit(token, screen)
            except TimeoutError:
                self._doubt()
            except FAILURES:
                pass

    async def _overtake(self) -> None:
        """Let an edit in flight land first, unless Discord is sitting on it."""
        if self._writing and self._task:
            self._dirty = False
            await asyncio.wait([self._task], timeout=GRACE)
            if self._writing:
                self._doubt()
        self.stop()

    def _move_number(self, table: Table) -> int | None:
        player = table.player(self._user_id)
        return table.move_numbers[player.seat] if player and table.move_numbers else None

    def _needs_them(self, table: Table) -> bool:
        return table.phase is not Phase.PLAYING or table.player(self._user_id) in table.awaited

    def _screen(self) -> Screen:
        table = seat_names.anonymous(self.table, self._t) if self._anonymous else self.table
        screen = hand_screen(table, self._user_id, self.hand_state, self._t)
        if self._in_dm:
            screen = for_bot_dm(screen)
            if not table.is_open and ends_in_channel(table):
                way = self._t("hand-way", channel=f"<#{table.channel_id}>")
                screen = with_note(screen, small(way))
        return with_note(screen, self._rating) if self._rating else screen

    @property
    def _lacks_rating(self) -> bool:
        """A solo game has no public result to show it. No press waits for it to be counted."""
        return self.table.mode is SOLO and not self.table.is_open and not self._rating

    async def _edit(self, token: Token, screen: Screen) -> None:
        await self._emoji.send(screen, lambda view: token.edit(view=view))

    async def _wait_turn(self) -> None:
        if self.is_live and not self._is_urgent:
            await self._clock.sleep_until(self._written_at + self._delivery.gap)
            await self._delivery.hand_limiter.enter()
        else:
            # So that the answer to the press that made the move is on its way first.
            await asyncio.sleep(0)

    async def _write(self) -> None:
        if self.is_live and self._lacks_rating:
            self._rating = await self._footnote(self.table, self._t)
        if self._token and self.is_live and (screen := self._screen()) != self._shown:
            self._shown, self._written_at = None, self._clock.now()
            async with asyncio.timeout(REQUEST_TIMEOUT):
                await self._edit(self._token, screen)
            self._shown = screen

    async def _recover(self, fault: Fault) -> bool:
        self._token = None
        self._lost()
        return False
