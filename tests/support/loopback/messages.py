"""Creating, editing and deleting messages, and telling the bot and the test."""

import re
import time
from collections import OrderedDict
from dataclasses import replace
from typing import NamedTuple

from tests.support.loopback import payloads
from tests.support.loopback.errors import ApiError, require
from tests.support.loopback.validation import attachments_after, check_message
from tests.support.loopback.world import COMPONENTS_V2, EPHEMERAL, LOADING, Message, Post, snowflake

EPHEMERALS_KEPT = 25
_NONCE_SECONDS = 180
_MENTION = re.compile(r"<@!?(\d+)>")


class Change(NamedTuple):
    kind: str  # "create", "edit" or "delete"
    message: Message
    at: float  # time.monotonic()


class Messages:
    def __init__(self, gateway, on_change):
        self._gateway = gateway
        self._on_change = on_change
        self._nonces = OrderedDict()

    def send(self, channel, body, uploads):
        """The channel route, where a nonce makes a retry harmless."""
        now = time.monotonic()
        while self._nonces and next(iter(self._nonces.values()))[0] < now:
            self._nonces.popitem(last=False)
        nonce = str(body.get("nonce") or "")
        require(len(nonce) <= 25, "a nonce over 25 characters")
        _, earlier = self._nonces.get(nonce, (0, None))
        if body.get("enforce_nonce") and earlier:
            return _alive(earlier)
        message = self.draft(channel, body, uploads)
        post = Post(message)
        if nonce:
            self._nonces[nonce] = now + _NONCE_SECONDS, post
        self.publish(post)
        return message

    def draft(self, channel, body, uploads, asker=None, *, loading=False):
        """A new message, checked but not yet shown. Only a reply, to `asker`, can be ephemeral."""
        private = (body.get("flags") or 0) & EPHEMERAL
        require(asker or not private, "only a reply can be ephemeral")
        blank = Message(snowflake(), channel, only_for=asker if private else None, flags=private)
        if loading:
            return replace(blank, flags=private | LOADING)
        message = _revised(blank, body, uploads, edits=0)
        return replace(message, pings=_pings(message.text, body.get("allowed_mentions")))

    def publish(self, post):
        message = post.message
        history_page = _history_page(message)
        history_page[message.id] = post
        if message.ephemeral and len(history_page) > EPHEMERALS_KEPT:
            del history_page[next(iter(history_page))]
        self._announce("create", "MESSAGE_CREATE", message)

    def edit(self, post, body, uploads):
        message = _alive(post)
        post.message = message = _revised(message, body, uploads, edits=message.edits + 1)
        self._announce("edit", "MESSAGE_UPDATE", message)
        return message

    def get(self, post):
        return _alive(post)

    def delete(self, post, *, silently=False):
        message = _alive(post)
        post.message = None
        _history_page(message).pop(message.id, None)
        self._announce("delete", None if silently else "MESSAGE_DELETE", message)

    def find(self, message):
        return _history_page(message).get(message.id)

    def _announce(self, kind, event, message):
        if (
            event
            and not message.ephemeral
            and message.channel.has_bot
            and message.channel.guild.has_bot
        ):
            data = payloads.message(message)
            if kind == "delete":
                data = {key: data[key] for key in ("id", "channel_id", "guild_id")}
            self._gateway.dispatch(message.channel.guild, event, data)
        self._on_change(Change(kind, message, time.monotonic()))


def _history_page(message):
    return message.only_for.ephemerals if message.ephemeral else message.channel.posts


def _alive(post):
    if post is None or post.message is None:
        raise ApiError(10008)
    return post.message


def _revised(message, body, uploads, edits):
    flags = message.flags & ~LOADING | (body.get("flags") or 0) & COMPONENTS_V2
    require(not body.get("embeds"), "embeds, which this server does not model")
    revised = replace(
        message,
        content=body.get("content", message.content) or "",
        components=tuple(body.get("components", message.components) or ()),
        attachments=attachments_after(message.attachments, body.get("attachments"), uploads),
        flags=flags,
        edits=edits,
    )
    if "components" in body and "attachments" not in body:
        # Here only what this very request lists or uploads counts as attached.
        check_message(replace(revised, attachments=attachments_after((), None, uploads)))
    check_message(revised)
    return revised


def _pings(text, allowed):
    named = frozenset(map(int, _MENTION.findall(text)))
    if allowed is None or "users" in allowed.get("parse", ()):
        return named
    return named & frozenset(map(int, allowed.get("users", ())))
