"""Keeps a public message up to date and within reach, and clears old copies away."""

import asyncio
import logging
from abc import abstractmethod
from collections.abc import Callable, Collection
from typing import Generic, TypeVar

import discord

from bot.discord import permissions
from bot.discord.budget import Budget
from bot.discord.channel import Subject
from bot.discord.delivery import DeliveryContext
from bot.discord.faults import FAILURES, Fault, fault_of
from bot.discord.layout import Layout, uploads
from bot.discord.outbox import PAUSES
from bot.discord.reply import REQUEST_TIMEOUT, Reply, Token
from bot.discord.surface import Surface
from bot.discord.writer import MessageWriter, Retried
from bot.runtime.clock import MINUTE
from bot.ui.render_queue import MessageImage
from bot.ui.screen import Image, Picture, Screen
from data.db.connection import StoreError

log = logging.getLogger(__name__)

TOO_OLD = 55 * MINUTE
REPOST_AFTER_MESSAGES = 10
"""Messages below it at which it is posted again."""

S = TypeVar("S", bound=Subject)


class PublicMessage(MessageWriter, Generic[S]):
    def __init__(
        self, subject: S, delivery: DeliveryContext, surface: Surface, budget: Budget | None = None
    ) -> None:
        super().__init__(f"{type(subject).__name__} {subject.id}", delivery.clock, budget)
        self.subject, self._delivery, self.surface = subject, delivery, surface
        # The waits and failures of pings and deletions are not the message's.
        self._pings_and_deletes = Retried(
            self._name, self._clock, self._ping_and_tidy, self._channel_failed
        )
        self._message_image = MessageImage(delivery.render_queue, delivery.clock)
        self._token: Token | None = None
        self._posting = self._by_token = self._has_picture = False
        self._may_post = True
        self._messages_below = 0
        self._reposted_for: int | None = None
        self._retry: asyncio.Task[None] | None = None
        delivery.listen(subject.channel_id, self)

    @abstractmethod
    async def _compose(self) -> Screen:
        """What it should show now. Without people's names, if `_anonymous`."""

    @abstractmethod
    def is_copy(self, message: discord.Message) -> bool:
        """Whether a public message of ours must go, unless it is one that we keep up."""

    @abstractmethod
    async def _ping(self) -> None:
        """Send and take back pings. It never holds up an edit, and is safe to call again."""

    async def _unreachable(self) -> None:
        """Its channel is gone or shut for good."""

    @property
    def _follows_chat(self) -> bool:
        return True

    async def _before_posting(self) -> None:
        """Its turn in the channel has come."""

    @property
    def message_id(self) -> int | None:
        return self.surface.refs.message_id

    @property
    def is_idle(self) -> bool:
        return super().is_idle and self._pings_and_deletes.is_idle and self._retry is None

    def resume(self, is_current: bool) -> None:
        """Take up a message that has come into memory."""
        refs = self.surface.refs
        if not is_current or refs.pending_deletes or refs.is_moving:
            self.request_write()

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
                    await self.surface.place(message_id)
                    self._pings_and_deletes.request_write()
                    return
            except (*FAILURES, StoreError) as error:
                if fault_of(error) is Fault.AUTOMOD:
                    self._anonymous = True
            self.request_write()

    async def acknowledge(self, reply: Reply) -> None:
        """Accept a press on this message, and edit through its token from now on."""
        await reply.defer()
        if reply.interaction.message and reply.interaction.message.id == self.message_id:
            self._token = reply.token
            if self._failures or self.surface.is_denied:
                self.request_write()

    def pressed(self, reply: Reply, is_copy: bool, wants_pictures: bool) -> str | None:
        """Learn from a press in its channel. Returns what keeps it from there, if anything."""
        interaction, denial = reply.interaction, self.surface.denial
        advice = permissions.advice(interaction, self.surface.is_denied, wants_pictures, reply.t)
        self._message_image.allowed = interaction.app_permissions.attach_files
        is_allowed = not permissions.missing(interaction, self.surface.is_denied)
        was_allowed, self._may_post = self._may_post, is_allowed
        may_ask_again = denial.refusals < 2 or self._clock.now() >= denial.until
        if is_allowed and (not was_allowed or may_ask_again):
            self.admitted()
        if is_copy and interaction.message:
            self._suspect(interaction.message.id)
        return advice

    def admitted(self) -> None:
        """There is reason to try a channel that was denied us."""
        if self.surface.is_denied:
            self.surface.is_denied = False
            self._cancel_retry()
            self.request_write()

    async def _retry_later(self) -> None:
        await self._clock.sleep_until(self.surface.denial.until)
        self._retry = None
        self.admitted()

    def _cancel_retry(self) -> None:
        if self._retry:
            self._retry.cancel()
        self._retry = None

    def posted(self, message: discord.Message) -> None:
        """The gateway tells us of our own messages, even where their request seemed to fail."""
        if self.is_copy(message):
            self._suspect(message.id)

    def _suspect(self, message_id: int) -> None:
        if message_id not in self.surface.refs.in_use:
            self.surface.maybe_stale.add(message_id)
            self.request_write()

    def chatted(self) -> None:
        self._messages_below += 1
        subject = self.subject
        # While nothing happens it follows the chat down once, and then waits for its next change.
        if (
            self._messages_below >= REPOST_AFTER_MESSAGES
            and subject.is_open
            and subject.version != self._reposted_for
        ):
            self._reposted_for = subject.version
            self.request_write()

    def deleted(self, message_ids: Collection[int]) -> None:
        if self.message_id in message_ids:
            self.surface.refs.message_id = None
            self.request_write()

    def close(self) -> None:
        super().close()
        self._pings_and_deletes.close()
        self._cancel_retry()
        self._delivery.stop_listening(self.subject.channel_id, self)

    @property
    def _is_displaced(self) -> bool:
        return not self.surface.is_placed or (
            self._messages_below >= REPOST_AFTER_MESSAGES and self._follows_chat
        )

    @property
    def _must_post(self) -> bool:
        too_old = self._clock.now() - self.surface.refs.posted_at > TOO_OLD
        return (self._is_displaced or too_old) and self.surface.can_post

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
            async with self._delivery.outbox.turn(self.subject.channel_id):
                await self._before_posting()
                await self._draw(await self._compose())
        elif self._live_token:
            await self._draw(await self._compose())
        elif self.surface.can_post and (screen := await self._compose()) != self._shown:
            async with self._delivery.outbox.turn_to("edit", self.subject.channel_id):
                await self._draw(await self._compose() if self._dirty else screen)
        # Only now, so that a ping stands below a message that had to be posted again.
        self._pings_and_deletes.request_write()

    async def _ping_and_tidy(self) -> None:
        if self.surface.is_placed and self.surface.can_ping:
            await self._ping()
            await self.surface.tidy()

    async def _image(self, picture: Callable[[], Picture | None], delay: float) -> Image | None:
        if self._message_image.is_ready:
            try:
                return await self._message_image.image(picture(), delay)
            except Exception:
                log.exception("%s goes on without its picture", self._name)
                self._message_image.allowed = False
        return None

    async def _failed(self, error: Exception) -> bool:
        if isinstance(error, discord.RateLimited):
            self._pings_and_deletes.request_write()
        return await super()._failed(error)

    async def _draw(self, screen: Screen) -> None:
        self._has_picture = any(isinstance(block, Image) for block in screen.blocks)
        if screen == self._shown and not (self._is_displaced and self.surface.can_post):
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
        message_id, certain = await self.surface.send(view=view, files=uploads(screen))
        if message_id is None:
            self._dirty = True
            return
        self._token, self._messages_below = None, 0
        # Discord may have answered with an earlier try's message, which shows an older state.
        self._shown = screen if certain else None
        self._dirty |= not certain
        await self.surface.place(message_id)

    async def _edit(self, screen: Screen, view: Layout) -> None:
        token = self._live_token
        self._posting, self._by_token = False, token is not None
        # Even an unchanged picture goes up again: Discord may refuse to name one from before.
        if token:
            async with asyncio.timeout(REQUEST_TIMEOUT):
                await token.edit(view=view, attachments=uploads(screen))
        elif not self.surface.can_post:
            return
        else:
            await self.surface.edit(view=view, attachments=uploads(screen))
        self._shown = screen

    async def _recover(self, fault: Fault) -> bool:
        if self._by_token and fault in (Fault.TOKEN_DEAD, Fault.FORBIDDEN):
            self._token = None
            return True
        if fault in (Fault.MESSAGE_GONE, Fault.THREAD_SHUT) and not self._posting:
            self._token, self.surface.refs.is_moving = None, True
            return True
        if fault in (Fault.FORBIDDEN, Fault.REJECTED) and self._has_picture:
            self._message_image.allowed = False
            return True
        await self._channel_failed(fault)
        return fault is Fault.FORBIDDEN and self._live_token is not None

    async def _channel_failed(self, fault: Fault) -> None:
        is_lost = fault in (Fault.CHANNEL_GONE, Fault.THREAD_SHUT)
        if is_lost or fault is Fault.FORBIDDEN:
            denial = self.surface.denial.again(self._clock.now())
            self.surface.is_denied, self.surface.denial = True, denial
            self._cancel_retry()
            is_given_up = not self.subject.is_open and (is_lost or denial.refusals >= len(PAUSES))
            if fault is not Fault.CHANNEL_GONE and not is_given_up:
                self._retry = asyncio.create_task(self._retry_later())
        if is_lost:
            self._token = None
            await self._unreachable()
