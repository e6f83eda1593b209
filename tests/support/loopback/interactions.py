"""Interactions: the first response, and what a token may do afterwards."""

import asyncio
import time
import weakref
from collections import OrderedDict
from dataclasses import dataclass, field

from tests.support.loopback import payloads
from tests.support.loopback.errors import ApiError, require
from tests.support.loopback.world import EPHEMERAL, LOADING, Channel, Post, User, snowflake

REPLY, THINK, DEFER, UPDATE, MODAL = 4, 5, 6, 7, 9


class Interaction:
    """What came of a command or a press. Await it for the first response, or its deadline."""

    def __init__(self, user, deadline):
        self.user = user
        self.at = time.monotonic()
        self.delivered = False  # whether a gateway was connected
        self.response = None  # REPLY, THINK, DEFER, UPDATE or MODAL
        self.seconds = None
        self.messages = []  # every version that its token wrote, in order
        self.on_response = None  # called with this, when the first response arrives
        self._deadline = self.at + deadline
        self._done = asyncio.Event()

    @property
    def answered(self):
        return self.response is not None

    @property
    def message(self):
        return self.messages[-1] if self.messages else None

    def __await__(self):
        return self._wait().__await__()

    async def _wait(self):
        loop = asyncio.get_running_loop()
        timer = loop.call_later(self._deadline - time.monotonic(), self._done.set)
        try:
            await self._done.wait()
        finally:
            timer.cancel()
        return self

    def note_response(self, kind):
        self.response, self.seconds = kind, time.monotonic() - self.at
        self._done.set()
        if self.on_response:
            self.on_response(self)


@dataclass(eq=False, slots=True)
class Token:
    id: int
    user: User
    channel: Channel
    pressed: Post | None
    at: float
    # Weak, so that 15 minutes of tokens do not keep 15 minutes of old messages.
    interaction: weakref.ref
    original: Post | None = None
    posts: dict = field(default_factory=dict)
    follow_ups: int = 0

    @property
    def secret(self):
        return f"interaction-{self.id}"

    def wrote(self, message):
        if interaction := self.interaction():
            interaction.messages.append(message)
        return message


class Interactions:
    def __init__(self, gateway, messages, limits):
        self._gateway = gateway
        self._messages = messages
        self._limits = limits
        self.tokens = OrderedDict()

    def begin(self, user, channel, data, copy=None):
        """Sends a command, or a press on `copy`, a version of a message."""
        self._expire()
        interaction = Interaction(user, self._limits.response_seconds)
        if not self._gateway.connected(channel.guild):
            return interaction
        pressed = (self._messages.find(copy) or Post(None)) if copy else None
        token = Token(snowflake(), user, channel, pressed, interaction.at, weakref.ref(interaction))
        self.tokens[token.secret] = token
        event = payloads.interaction(token, data)
        if pressed:
            event["message"] = payloads.message(pressed.message or copy)
        self._gateway.dispatch(channel.guild, "INTERACTION_CREATE", event)
        interaction.delivered = True
        # Until its response is due, it stays alive for the sake of `on_response`.
        asyncio.get_running_loop().call_later(self._limits.response_seconds, id, interaction)
        return interaction

    def respond(self, secret, body, uploads):
        token = self.tokens.get(secret)
        if token and token.original:
            raise ApiError(40060)
        if not token or time.monotonic() - token.at > self._limits.response_seconds:
            raise ApiError(10062)
        kind = body["type"]
        message = self._apply(token, kind, body.get("data") or {}, uploads)
        if interaction := token.interaction():
            interaction.note_response(kind)
        summary = {"id": str(token.id), "type": 3 if token.pressed else 2}
        resource = {"type": kind}
        if message:
            summary["response_message_id"] = str(message.id)
            summary["response_message_loading"] = kind == THINK
            summary["response_message_ephemeral"] = message.ephemeral
            if kind != THINK:
                resource["message"] = payloads.message(message)
        return {"interaction": summary, "resource": resource}

    def follow_up(self, secret, body, uploads):
        token = self._live(secret)
        waiting = token.original.message
        if waiting and waiting.flags & LOADING:
            # It fills the "thinking" message, and so is only as private as that was.
            return token.wrote(self._messages.edit(token.original, body, uploads))
        if token.channel.has_tokens_only and token.follow_ups >= self._limits.follow_ups:
            raise ApiError(40094)
        token.follow_ups += 1
        return self._create(token, body, uploads).message

    def edit(self, secret, which, body, uploads):
        post = self.post(secret, which)
        return self.tokens[secret].wrote(self._messages.edit(post, body, uploads))

    def post(self, secret, which):
        token = self._live(secret)
        original = token.original.message
        if which == "@original" or (original and which == str(original.id)):
            return token.original
        return token.posts.get(which)

    def _apply(self, token, kind, data, uploads):
        if kind == MODAL:
            # Nobody here sends one in.
            require(1 <= len(data["components"]) <= 5, "a modal has 1 to 5 components")
            token.original = Post(None)
            return None
        require(kind in (REPLY, THINK, DEFER, UPDATE), f"response type {kind} is not modelled")
        if kind in (REPLY, THINK):
            token.original = self._create(token, data, uploads, loading=kind == THINK)
            return token.original.message
        require(token.pressed, "a command has no message to update")
        message = None
        if kind == UPDATE:
            message = token.wrote(self._messages.edit(token.pressed, data, uploads))
        token.original = token.pressed
        return message

    def _create(self, token, body, uploads, *, loading=False):
        if token.channel.id not in token.channel.guild.channels:
            raise ApiError(10003)
        may = token.user.permissions
        is_guest = token.channel.guild.id and token.channel.has_tokens_only
        if is_guest and not (may.use_external_apps and may.send_messages):
            body = {**body, "flags": (body.get("flags") or 0) | EPHEMERAL}
        message = self._messages.draft(token.channel, body, uploads, token.user, loading=loading)
        token.posts[str(message.id)] = post = Post(token.wrote(message))
        self._messages.publish(post)
        return post

    def _live(self, secret):
        self._expire()
        token = self.tokens.get(secret)
        if token is None:
            raise ApiError(50027)
        if token.original is None:
            raise ApiError(10015)
        return token

    def _expire(self):
        oldest = time.monotonic() - self._limits.token_seconds
        while self.tokens and next(iter(self.tokens.values())).at < oldest:
            self.tokens.popitem(last=False)
