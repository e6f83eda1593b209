"""Keeps a public message up to date and within reach, and clears old copies away."""

import asyncio
from abc import abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

import discord

from bot.discord.budget import Budget
from bot.discord.channel import Channel
from bot.discord.emoji import ApplicationEmoji
from bot.discord.faults import FAILURES, Fault, fault_of
from bot.discord.layout import Layout, uploads
from bot.discord.reply import PATIENCE, Reply, Token
from bot.discord.sending import SendQueue
from bot.discord.thread_limit import ThreadLimit
from bot.discord.writer import MessageWriter
from bot.i18n import Translator
from bot.runtime.clock import DAY, MINUTE, Clock
from bot.runtime.rate_limiter import RateLimiter
from bot.tables.table import Closure, Table
from bot.ui.render_queue import RenderQueue
from bot.ui.screen import Screen
from data.db.database import StoreError
from data.event import Event
from data.message_refs import MessageRefs, MessageRefStore
from data.preferences import PreferenceStore

TOO_OLD = 55 * MINUTE
BURIED = 10
"""Messages below it at which it is posted again."""
LONGEST_UNTOLD = DAY
"""For so long a clock waits for its players to be told. An event's game must end some time."""

Footnote = Callable[[Table, Translator], Awaitable[str]]
"""Further lines for a lobby or an ended table, such as rating changes."""


@dataclass
class DeliveryContext:
    """What all boards share."""

    client: discord.Client
    clock: Clock
    message_refs: MessageRefStore
    preferences: PreferenceStore
    render_queue: RenderQueue
    channel_limiter: RateLimiter
    token_limiter: RateLimiter
    hand_limiter: RateLimiter
    gap: float
    """The least time between two edits of one message."""
    close: Callable[[int, Closure], Awaitable[object]]
    restart_wait: Callable[[int], Awaitable[object]]
    footnotes: list[Footnote] = field(default_factory=list)
    emoji: ApplicationEmoji = field(default_factory=ApplicationEmoji)
    table_budget: Budget | None = None
    hand_budget: Budget | None = None
    thread_limit: ThreadLimit = field(default_factory=ThreadLimit)
    rounds_called: dict[int, tuple[int, float]] = field(default_factory=dict)
    """By event: its latest round, and when that was called. Until it is, a moment far ahead."""
    _queues: WeakValueDictionary[int, SendQueue] = field(default_factory=WeakValueDictionary)

    def channel(self, of: Table | Event, refs: MessageRefs, store: MessageRefStore) -> Channel:
        queue = self._queues.setdefault(of.channel_id, SendQueue())
        return Channel(self.client, of, refs, store, self.clock, self.channel_limiter, queue)

    @property
    def delay(self) -> float:
        """For how many seconds public edits are queueing."""
        return max(self.channel_limiter.delay, self.token_limiter.delay)


class PublicMessage(MessageWriter):
    def __init__(
        self, name: str, delivery: DeliveryContext, channel: Channel, budget: Budget | None = None
    ) -> None:
        super().__init__(name, delivery.clock, budget)
        self._delivery, self._channel = delivery, channel
        self._errands = _Errands(name, delivery.clock, channel, self._call, self._channel_failed)
        self._token: Token | None = None
        self._posting = self._by_token = False
        self._may_post = True
        self._chatter = 0
        self._chased_at: int | None = None
        self._retry: asyncio.Task[None] | None = None
        self.appeared_at = 0.0 if self.message_id else delivery.clock.now() + LONGEST_UNTOLD
        """When it was first posted. Until it is, a moment far ahead."""

    @abstractmethod
    async def _compose(self) -> Screen:
        """What it should show now. Without people's names, if `_anonymous`."""

    @abstractmethod
    async def _unreachable(self) -> None:
        """Its channel is gone or shut for good."""

    @property
    @abstractmethod
    def _version(self) -> int | None:
        """It changes with what is shown, and is None once that has ended."""

    @property
    def _follows_chat(self) -> bool:
        return True

    async def _call(self) -> None:
        """Send and take back pings. It never holds up an edit, and is safe to call again."""

    async def _before_posting(self) -> None:
        """Its turn in the channel has come."""

    def _drop_picture(self) -> bool:
        """If the message that was refused had one, go on without it, and say so."""
        return False

    @property
    def message_id(self) -> int | None:
        return self._channel.refs.message_id

    @property
    def is_denied(self) -> bool:
        return self._channel.is_denied

    @property
    def is_idle(self) -> bool:
        return super().is_idle and self._errands.is_idle and self._retry is None

    def resume(self, is_current: bool) -> None:
        """Take up a message that has come into memory."""
        refs = self._channel.refs
        if not is_current or refs.pending_deletes or refs.is_moving:
            self.poke()

    async def announce(self, reply: Reply) -> None:
        """Post it as the response to its command, if it has not been posted yet."""
        if self._lock.locked() or self.message_id:
            return
        async with self._lock:
            self.stop()
            try:
                screen = await self._compose()
                if message_id := await reply.public(screen):
                    self._token, self._shown = reply.token, screen
                    await self._place(message_id)
                    self._errands.poke()
                    return
            except (*FAILURES, StoreError) as error:
                if fault_of(error) is Fault.AUTOMOD:
                    self._anonymous = True
            self.poke()

    async def acknowledge(self, reply: Reply) -> None:
        """Accept a press on this message, and edit through its token from now on."""
        await reply.defer()
        if reply.interaction.message and reply.interaction.message.id == self.message_id:
            self._token = reply.token
            if self._failures or self.is_denied:
                self.poke()

    def pressed(self, message_id: int | None, may_post: bool) -> None:
        """A press tells us what we may do now, and may come from a copy that we lost track of."""
        could_post, self._may_post = self._may_post, may_post
        if may_post and (not could_post or self._channel.may_ask_again):
            self.admitted()
        if message_id:
            self.noticed(message_id)

    def admitted(self) -> None:
        """There is reason to try a channel that was denied us."""
        if self.is_denied:
            self._channel.is_denied = False
            self._cancel_retry()
            self.poke()

    async def _retry_later(self) -> None:
        await self._clock.sleep_until(self._channel.denial.until)
        self._retry = None
        self.admitted()

    def _cancel_retry(self) -> None:
        if self._retry:
            self._retry.cancel()
        self._retry = None

    def noticed(self, message_id: int) -> None:
        """A message has our buttons. If it is not one that we keep up, it must go."""
        refs = self._channel.refs
        if message_id not in (refs.message_id, refs.ping_id):
            self._channel.suspects.add(message_id)
            self.poke()

    def chatted(self) -> None:
        self._chatter += 1
        # While nothing happens it follows the chat down once, and then waits for its next change.
        if self._chatter >= BURIED and self._version not in (None, self._chased_at):
            self._chased_at = self._version
            self.poke()

    def deleted(self) -> None:
        self._channel.refs.message_id = None
        self.poke()

    def close(self) -> None:
        super().close()
        self._errands.close()
        self._cancel_retry()

    @property
    def _is_displaced(self) -> bool:
        return not self._channel.is_placed or (self._chatter >= BURIED and self._follows_chat)

    @property
    def _must_post(self) -> bool:
        too_old = self._clock.now() - self._channel.refs.posted_at > TOO_OLD
        return (self._is_displaced or too_old) and not self.is_denied

    @property
    def _live_token(self) -> Token | None:
        token = self._token
        return token if token and self.message_id and self._clock.now() < token.expires else None

    async def _wait_turn(self) -> None:
        await self._clock.sleep_until(self._written_at + self._delivery.gap)
        by_token = self._live_token and not self._must_post
        await (self._delivery.token_limiter if by_token else self._delivery.channel_limiter).enter()

    async def _write(self) -> None:
        if self._must_post:
            async with self._channel.queue.turn():
                await self._before_posting()
                await self._draw(await self._compose())
        elif self._live_token or not self.is_denied:
            await self._draw(await self._compose())
        # Only now, so that a ping stands below a message that had to be posted again.
        self._errands.poke()

    async def _failed(self, error: Exception) -> bool:
        if isinstance(error, discord.RateLimited):
            self._errands.poke()
        return await super()._failed(error)

    async def _draw(self, screen: Screen) -> None:
        if screen == self._shown and (self.is_denied or not self._is_displaced):
            return
        self._shown, self._written_at = None, self._clock.now()
        write, emoji = self._send if self._must_post else self._edit, self._delivery.emoji
        try:
            await emoji.send(screen, lambda view: write(screen, view))
        except discord.RateLimited:
            if self._posting and self._live_token:
                await emoji.send(screen, lambda view: self._edit(screen, view))
            raise

    async def _send(self, screen: Screen, view: Layout) -> None:
        self._posting, self._by_token = True, False
        await self._channel.begin_move()
        message_id, certain = await self._channel.send(screen, view)
        if message_id is None:
            self._dirty = True
            return
        self._token, self._chatter = None, 0
        # Discord may have answered with an earlier try's message, which shows an older state.
        self._shown = screen if certain else None
        self._dirty |= not certain
        await self._place(message_id)

    async def _place(self, message_id: int) -> None:
        self.appeared_at = min(self.appeared_at, self._clock.now())
        await self._channel.place(message_id)

    async def _edit(self, screen: Screen, view: Layout) -> None:
        token = self._live_token
        self._posting, self._by_token = False, token is not None
        # Even an unchanged picture goes up again: Discord may refuse to name one from before.
        if token:
            async with asyncio.timeout(PATIENCE):
                await token.edit(view=view, attachments=uploads(screen))
        elif self.is_denied:
            return
        else:
            await self._channel.edit(view=view, attachments=uploads(screen))
        self._shown = screen

    async def _recover(self, fault: Fault) -> bool:
        if self._by_token and fault in (Fault.TOKEN_DEAD, Fault.FORBIDDEN):
            self._token = None
            return True
        if fault in (Fault.MESSAGE_GONE, Fault.THREAD_SHUT) and not self._posting:
            self._token, self._channel.refs.is_moving = None, True
            return True
        if fault in (Fault.FORBIDDEN, Fault.REJECTED) and self._drop_picture():
            return True
        await self._channel_failed(fault)
        return fault is Fault.FORBIDDEN and self._live_token is not None

    async def _channel_failed(self, fault: Fault) -> None:
        is_lost = fault in (Fault.CHANNEL_GONE, Fault.THREAD_SHUT)
        if is_lost or fault is Fault.FORBIDDEN:
            self._channel.deny()
            self._cancel_retry()
            is_given_up = self._version is None and (is_lost or self._channel.denial.is_lasting)
            if fault is not Fault.CHANNEL_GONE and not is_given_up:
                self._retry = asyncio.create_task(self._retry_later())
        if is_lost:
            self._token = None
            await self._unreachable()


class _Errands(MessageWriter):
    """Pings, deletions and saving, whose waits and failures are not the message's."""

    def __init__(
        self,
        name: str,
        clock: Clock,
        channel: Channel,
        call: Callable[[], Awaitable[None]],
        failed: Callable[[Fault], Awaitable[None]],
    ) -> None:
        super().__init__(name, clock)
        self._channel, self._call, self._channel_failed = channel, call, failed

    async def _wait_turn(self) -> None:
        """Each request waits at the gate for itself."""

    async def _write(self) -> None:
        if self._channel.is_placed and not self._channel.is_denied:
            await self._call()
            await self._channel.tidy()

    def _doubt(self) -> None:
        """The gateway tells us of a ping that lands late."""

    async def _recover(self, fault: Fault) -> bool:
        await self._channel_failed(fault)
        return False
