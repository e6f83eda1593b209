"""The surface of a chat that the bot is not in, where it has only the tokens of presses.

A token lasts 15 minutes. It can post five messages, and change only those and the one that it
answered with.
"""

import asyncio
from collections import deque
from collections.abc import Sequence
from functools import partial
from typing import Any

import discord

from bot.discord import permissions
from bot.discord.channel import Subject
from bot.discord.delivery import DeliveryContext
from bot.discord.faults import Fault, fault_of
from bot.discord.internals import webhook_of
from bot.discord.layout import Plain
from bot.discord.reply import REQUEST_TIMEOUT, Reply
from bot.discord.surface import Surface
from bot.runtime.clock import MINUTE
from bot.ui.screen import Screen
from data.message_refs import HeldToken, MessageRefs, MessageRefStore

MARGIN = MINUTE
"""Before its token dies, the time that a message has to say so, or to be replaced."""
SPARES = 4


class OutOfReach(Exception):
    """No token is left that can post."""


class TokenSurface(Surface):
    def __init__(
        self, delivery: DeliveryContext, of: Subject, refs: MessageRefs, store: MessageRefStore
    ) -> None:
        super().__init__(refs, partial(store.save, of.id), delivery.clock)
        self._client, self._limiter = delivery.client, delivery.token_limiter
        self._mark_unshown = partial(store.mark_shown, {of.id: 0})
        self._spares = deque(sorted(refs.tokens.values(), key=lambda each: each.expires), SPARES)
        """For posting, the newest last. Discord says when one has posted all that it may."""

    @property
    def can_post(self) -> bool:
        """Whether a new message could be kept up for a while."""
        return self._has_spare(until=self._clock.now() + 2 * MARGIN)

    @property
    def can_ping(self) -> bool:
        return self._has_spare(until=self._clock.now())

    def _has_spare(self, until: float) -> bool:
        return bool(self._spares) and until < self._spares[-1].expires

    @property
    def expires(self) -> float:
        """Until when the message can be edited."""
        token = self.refs.tokens.get(self.refs.message_id or 0)
        return token.expires if token else 0

    def add_spare(self, reply: Reply) -> None:
        """Only once its own answers are over: a follow-up would fill one that is on its way."""
        if permissions.may_post(reply.interaction):
            self._spares.append(HeldToken(reply.interaction.token, reply.token.expires))

    def hold(self, message_id: int, reply: Reply) -> None:
        """That message was this reply's response, or the one that it deferred on."""
        token = HeldToken(reply.interaction.token, reply.token.expires, is_original=True)
        self.refs.tokens[message_id], self._unsaved = token, True

    def adopt(self, message_id: int) -> None:
        """A copy that has just been pressed is the message from now on, unless one is kept up."""
        refs = self.refs
        if self.is_placed and refs.message_id != message_id:
            self._discard(message_id)
        else:
            self._discard(None if refs.message_id == message_id else refs.message_id)
            refs.message_id, refs.is_moving = message_id, False

    def drop_ping(self, message_id: int) -> None:
        """One that was pressed, and that we could not take back when it had served."""
        if message_id not in self.refs.in_use:
            self._discard(message_id)

    def lose(self) -> None:
        """The message is gone, or its token is."""
        self.refs.tokens.pop(self.refs.message_id or 0, None)
        self.refs.is_moving = True

    def lose_spares(self) -> None:
        self._spares.clear()

    async def send(self, **fields: Any) -> tuple[int | None, bool]:
        return await self._post((), silent=True, **fields), True

    async def edit(self, **fields: Any) -> None:
        assert self.refs.message_id is not None
        webhook, which = self._route(self.refs.message_id)
        await webhook.edit_message(which, **fields)

    async def ping(self, screen: Screen, occasion: str, mention: Sequence[int]) -> None:
        """A follow-up takes no nonce, so one whose answer is lost may come twice."""
        view = Plain(screen)
        self.refs.ping_ids.append(await self._post(mention, content=view.content, view=view))

    async def _post(self, mention: Sequence[int], **fields: Any) -> int:
        allowed = discord.AllowedMentions.none()
        allowed.users = [discord.Object(each) for each in mention]
        while self.can_ping:
            spare = self._spares[-1]
            await self._limiter.enter()
            try:
                async with asyncio.timeout(REQUEST_TIMEOUT):
                    message = await webhook_of(self._client, spare.secret).send(
                        **fields, allowed_mentions=allowed, wait=True
                    )
            except discord.HTTPException as error:
                if fault_of(error) is not Fault.TOKEN_DEAD:
                    raise
            else:
                self.refs.tokens[message.id] = HeldToken(spare.secret, spare.expires)
                self._unsaved = True
                if not message.flags.ephemeral:
                    return message.id
                self._discard(message.id)
            if spare in self._spares:
                self._spares.remove(spare)
        raise OutOfReach

    def _route(self, message_id: int) -> tuple[discord.Webhook, Any]:
        token = self.refs.tokens[message_id]
        which = "@original" if token.is_original else message_id
        return webhook_of(self._client, token.secret), which

    async def tidy(self) -> None:
        """What no token reaches any more has to stay."""
        refs, now = self.refs, self._clock.now()
        if dead := [key for key, token in refs.tokens.items() if token.expires <= now]:
            self._unsaved = True
            for message_id in dead:
                del refs.tokens[message_id]
        while refs.pending_deletes:
            message_id = refs.pending_deletes[0]
            if message_id in refs.tokens and message_id != refs.message_id:
                await self._delete(message_id)
                refs.tokens.pop(message_id, None)
            refs.pending_deletes.remove(message_id)
            self._unsaved = True
        if self._unsaved:
            await self.save()

    async def _delete(self, message_id: int) -> None:
        webhook, which = self._route(message_id)
        await self._limiter.enter()
        try:
            async with asyncio.timeout(REQUEST_TIMEOUT):
                await webhook.delete_message(which)
        except discord.HTTPException as error:
            if fault_of(error) is Fault.PASSING:
                raise

    async def save(self) -> None:
        """A later process must take up a message that has a token, to sign it off in time."""
        await super().save()
        if self.is_placed:
            await self._mark_unshown()
