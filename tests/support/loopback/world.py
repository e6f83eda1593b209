"""Servers, channels, users and messages, as a test sees them."""

import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from discord import Permissions

EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
ROW, BUTTON, SELECT, SECTION, TEXT, THUMBNAIL = 1, 2, 3, 9, 10, 11
USER_SELECT, GALLERY, FILE, SEPARATOR, CONTAINER = 5, 12, 13, 14, 17

TEXT_CHANNEL, VOICE, PUBLIC_THREAD, PRIVATE_THREAD, FORUM = 0, 2, 11, 12, 15
DM, GROUP_DM = 1, 3

APP_PERMISSIONS = Permissions(274877942784)
TOKEN_PERMISSIONS = Permissions(attach_files=True, embed_links=True, mention_everyone=True)
"""What an interaction grants where the bot is no member."""
MEMBER_PERMISSIONS = Permissions(
    view_channel=True, send_messages=True, use_application_commands=True, use_external_apps=True
)
EPOCH_MS = 1420070400000
_serial = count()


def now():
    """Discord's time, which a test may turn apart from the host's."""
    return time.time()


def snowflake():
    return (int(now() * 1000) - EPOCH_MS) << 22 | next(_serial) % (1 << 22)


@dataclass(eq=False, slots=True)
class User:
    id: int
    name: str
    locale: str = "en-US"
    permissions: Permissions = MEMBER_PERMISSIONS
    bot: bool = False
    ephemerals: dict = field(default_factory=dict, repr=False)
    dm_refusal: int = 0  # the error code, if the bot may not write to them unasked
    has_installed: bool = False  # the app, on their own account
    member_refusal: int = 0  # the error code, when the bot looks them up in a server


# Fixed, so that a saved database still belongs to the same application.
BOT = User(1 << 56, "Yozure", bot=True)


@dataclass(eq=False, slots=True)
class Guild:
    id: int
    name: str
    locale: str
    channels: dict = field(default_factory=dict, repr=False)
    unavailable: bool = False
    has_bot: bool = True  # False too for the stand-in, with the id 0, that holds all DMs


@dataclass(eq=False, slots=True)
class Channel:
    id: int
    name: str
    guild: Guild
    app_permissions: Permissions
    posts: dict = field(default_factory=dict, repr=False)
    requests: Counter = field(default_factory=Counter, repr=False)  # by (method, route)
    kind: int = TEXT_CHANNEL
    parent: "Channel | None" = None
    has_bot: bool = True  # False for a private thread to which nobody has added it
    archived: bool = False
    recipient: User | None = None  # of the bot's own DM

    @property
    def context(self):
        """As Discord numbers them: a server, the bot's DM, or any other DM."""
        return 0 if self.guild.id else 1 if self.recipient else 2

    @property
    def has_tokens_only(self):
        return not (self.guild.has_bot or self.recipient)


class Attachment(NamedTuple):
    id: int
    name: str
    size: int


class Control(NamedTuple):
    """A button, or one option of a select, which has a value."""

    custom_id: str
    label: str
    emoji: str
    enabled: bool
    value: str | None = None


def walk(components):
    for component in components:
        yield component
        if "components" in component:
            yield from walk(component["components"])
        if "accessory" in component:
            yield component["accessory"]


def _control(component, face):
    emoji = (face.get("emoji") or {}).get("name", "")
    enabled = not component.get("disabled")
    label = face.get("label") or ""
    return Control(component["custom_id"], label, emoji, enabled, face.get("value"))


@dataclass(frozen=True, eq=False, slots=True)
class Message:
    """One version of a message. An edit makes another, so any that a test keeps can go stale."""

    id: int
    channel: Channel
    author: User = BOT
    only_for: User | None = None
    content: str = ""
    components: tuple = field(default=(), repr=False)
    attachments: tuple = ()
    flags: int = 0
    pings: frozenset = frozenset()
    edits: int = 0

    @property
    def ephemeral(self):
        return self.only_for is not None

    @property
    def text(self):
        return self.content or "\n".join(part["content"] for part in self._parts(TEXT))

    @property
    def notification(self):
        """What a phone shows of it: nothing of its components."""
        return self.content

    @property
    def buttons(self):
        return [_control(part, part) for part in self._parts(BUTTON) if "custom_id" in part]

    @property
    def options(self):
        return [_control(part, entry) for part in self._parts(SELECT) for entry in part["options"]]

    def button(self, label):
        for button in self.buttons:
            if button.label == label:
                return button
        raise LookupError(f"no button {label!r} among {[each.label for each in self.buttons]}")

    def _parts(self, kind):
        return (part for part in walk(self.components) if part["type"] == kind)


@dataclass(eq=False, slots=True)
class Post:
    """A message's place: its newest version, or None once deleted."""

    message: Message | None
