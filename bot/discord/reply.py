"""Answering one command or press: exactly once, and within Discord's three seconds."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import discord

from bot.discord.card_words import CardWords
from bot.discord.emoji import ApplicationEmoji
from bot.discord.faults import FAILURES, Fault, fault_of
from bot.discord.internals import edit_original, edit_pressed, unlink_response
from bot.discord.layout import Layout, uploads
from bot.discord.modal import modal
from bot.i18n import Translator, language_of, translator
from bot.runtime.clock import MINUTE, Clock
from bot.ui.form import Form
from bot.ui.names import Person, visible
from bot.ui.screen import Screen, for_bot_dm
from data import scopes

DEFER_AFTER = 1.5
TOKEN_LIFE = 14.5 * MINUTE
REQUEST_TIMEOUT = 10
"""Seconds after which a request counts as lost."""


@dataclass(frozen=True)
class Token:
    """The right to edit one message for a while, outside the bot's global rate limit."""

    edit: Callable[..., Awaitable[object]]
    expires: float
    message_id: int | None = None


def person_of(user: discord.User | discord.Member) -> Person:
    """Someone whose display name shows nothing goes by their username."""
    return Person(user.id, user.display_name if visible(user.display_name) else user.name)


def scope_of(interaction: discord.Interaction) -> int:
    """A server that is in an outage is still in the cache."""
    if interaction.guild_id and interaction.client.get_guild(interaction.guild_id):
        return interaction.guild_id
    if interaction.context.dm_channel:
        return scopes.of_person(interaction.user.id)
    assert interaction.channel_id is not None
    return scopes.of_chat(interaction.channel_id)


class Reply:
    def __init__(
        self,
        interaction: discord.Interaction,
        clock: Clock,
        waiting: set[int],
        emoji: ApplicationEmoji,
    ) -> None:
        """The interaction's id is kept in `waiting` until its first response is over."""
        self.interaction, self._waiting = interaction, waiting
        waiting.add(interaction.id)
        self.emoji: ApplicationEmoji | CardWords = emoji
        self.t: Translator = translator(language_of(interaction.locale.value))
        self.person = person_of(interaction.user)
        self.scope_id = scope_of(interaction)
        """Where it was made; or, once a button has been checked, where its game is."""
        self.in_dm = scopes.is_person(self.scope_id)
        """Whether it was made in the bot's own DM."""
        self.table_id: int | None = None
        """The table that it concerns, which in a chat lives on its token afterwards."""
        self.keeps_pressed = False
        """Whether its token must be able to edit the pressed message, whatever else it sends."""
        self._expires = clock.now() + TOKEN_LIFE
        self._is_press = interaction.message is not None
        self._lock = asyncio.Lock()
        self._responded = False
        self._thinking = False
        self._defer_timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._defer_now)
        self._deferral: asyncio.Task[None] | None = None

    @property
    def channel_id(self) -> int:
        assert self.interaction.channel_id is not None
        return self.interaction.channel_id

    @property
    def on_private_message(self) -> bool:
        message = self.interaction.message
        if message is None:
            return False
        # A ping is plain text, which no screen can replace.
        return message.flags.ephemeral or (self.in_dm and message.flags.components_v2)

    @property
    def token(self) -> Token:
        """For the first response's message or, after `defer` or `update`, the pressed one."""
        edit = partial(edit_original, self.interaction.client, self.interaction.token)
        return Token(edit, self._expires)

    async def say(self, key: str, **arguments: str | int) -> None:
        await self.private(Screen([self.t(key, **arguments)]))

    async def private(self, screen: Screen, lasting: bool = False) -> Token:
        """A new message that only this person sees. In the bot's DM a `lasting` one stays."""
        if self.keeps_pressed:
            await self.defer()
        screen, ephemeral = self._for_here(screen), not (lasting and self.in_dm)
        return await self.emoji.send(screen, partial(self._private, screen, ephemeral))

    def _for_here(self, screen: Screen) -> Screen:
        return for_bot_dm(screen) if self.in_dm else screen

    async def _private(self, screen: Screen, ephemeral: bool, view: Layout) -> Token:
        response = self.interaction.response
        async with self._lock, asyncio.timeout(REQUEST_TIMEOUT):
            if not self._responded:
                sent = await self._respond(
                    response.send_message(view=view, files=uploads(screen), ephemeral=ephemeral)
                )
                return replace(self.token, message_id=sent.message_id if sent else None)
            if self._thinking:
                edited = await self.interaction.edit_original_response(
                    view=view, attachments=uploads(screen)
                )
                self._thinking = False
                return replace(self.token, message_id=edited.id)
            message = await self.interaction.followup.send(
                view=view, files=uploads(screen), ephemeral=ephemeral, wait=True
            )
            return Token(message.edit, self._expires, message.id)

    async def update(self, screen: Screen) -> Token:
        """Redraw the message that was pressed."""
        screen = self._for_here(screen)
        return await self.emoji.send(screen, partial(self._update, screen))

    async def _update(self, screen: Screen, view: Layout) -> Token:
        async with self._lock, asyncio.timeout(REQUEST_TIMEOUT):
            if self._responded:
                await self.token.edit(view=view, attachments=uploads(screen))
            else:
                await self._respond(edit_pressed(self.interaction, view, uploads(screen)))
        pressed = self.interaction.message
        return replace(self.token, message_id=pressed.id if pressed else None)

    async def show(self, screen: Screen) -> Token:
        """Turn the page of a private message that was pressed; otherwise send a new one."""
        return await (self.update if self.on_private_message else self.private)(screen)

    async def public(self, screen: Screen) -> int | None:
        """Respond in front of everyone, and give the message's id; None if it is too late."""
        async with self._lock, asyncio.timeout(REQUEST_TIMEOUT):
            if self._responded:
                return None
            sent = await self._respond(self.interaction.response.send_message(view=Layout(screen)))
            return (sent and sent.message_id) or (await self.interaction.original_response()).id

    async def form(self, form: Form) -> None:
        """Open a modal, which only a first response can do."""
        async with self._lock, asyncio.timeout(REQUEST_TIMEOUT):
            if not self._responded:
                await self._respond(self.interaction.response.send_modal(modal(form)))
                return
        await self.say("refused-form-late")

    async def think(self) -> None:
        """Show that a new private message is on its way, before slow work."""
        await self._defer(thinking=True)

    async def defer(self) -> None:
        """Acknowledge, if nothing has yet."""
        await self._defer(thinking=not self._is_press)

    async def finish(self) -> None:
        self._defer_timer.cancel()
        await self.defer()
        if self._responded:
            unlink_response(self.interaction)

    async def _defer(self, thinking: bool) -> None:
        async with self._lock:
            if not self._responded and not self.interaction.client.is_closed():
                with suppress(*FAILURES):
                    async with asyncio.timeout(REQUEST_TIMEOUT):
                        response = self.interaction.response
                        # What follows may be a hand, which is to last in the bot's DM.
                        ephemeral = thinking and not self.in_dm
                        await self._respond(response.defer(ephemeral=ephemeral, thinking=thinking))
                    self._thinking = thinking

    def _defer_now(self) -> None:
        self._deferral = asyncio.create_task(self.defer())

    async def _respond(
        self, request: Awaitable[discord.InteractionCallbackResponse[discord.Client] | None]
    ) -> discord.InteractionCallbackResponse[discord.Client] | None:
        self._defer_timer.cancel()
        self._responded = True
        try:
            return await request
        except discord.HTTPException as error:
            if fault_of(error) is Fault.ANSWERED:
                return None
            # Discord refused this answer, so it is still waiting for one.
            self._responded = fault_of(error) is Fault.TOKEN_DEAD
            raise
        finally:
            self._waiting.discard(self.interaction.id)
