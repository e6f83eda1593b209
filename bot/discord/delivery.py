"""What all public messages share."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Protocol

import discord

from bot.discord.budget import Budget
from bot.discord.direct import DirectMessages
from bot.discord.emoji import ApplicationEmoji
from bot.discord.membership import Membership
from bot.discord.outbox import Outbox
from bot.discord.thread_limit import ThreadLimit
from bot.runtime.clock import Clock
from bot.runtime.rate_limiter import RateLimiter
from bot.ui.render_queue import RenderQueue
from data.preferences import PreferenceStore


class ChannelListener(Protocol):
    def admitted(self) -> None: ...

    def chatted(self) -> None: ...

    def posted(self, message: discord.Message) -> None: ...

    def deleted(self, message_ids: Collection[int]) -> None: ...


@dataclass
class DeliveryContext:
    client: discord.Client
    clock: Clock
    preferences: PreferenceStore
    render_queue: RenderQueue
    channel_limiter: RateLimiter
    token_limiter: RateLimiter
    hand_limiter: RateLimiter
    gap: float
    """The least time between two edits of one message."""
    hears_dms: bool
    """Whether a press in a DM comes to this process."""
    emoji: ApplicationEmoji = field(default_factory=ApplicationEmoji)
    table_budget: Budget | None = None
    hand_budget: Budget | None = None
    thread_limit: ThreadLimit = field(default_factory=ThreadLimit)
    listeners: dict[int, set[ChannelListener]] = field(default_factory=dict)
    """By channel: the public messages that are in memory."""

    def __post_init__(self) -> None:
        self.outbox = Outbox(self.client)
        self.direct = DirectMessages(self.client, self.clock, self.outbox, self.channel_limiter)
        self.membership = Membership(self.client, self.clock, self.channel_limiter)

    @property
    def delay(self) -> float:
        """For how many seconds public edits are queueing."""
        return max(self.channel_limiter.delay, self.token_limiter.delay)

    def listen(self, channel_id: int, listener: ChannelListener) -> None:
        self.listeners.setdefault(channel_id, set()).add(listener)

    def stop_listening(self, channel_id: int, listener: ChannelListener) -> None:
        if others := self.listeners.pop(channel_id, set()) - {listener}:
            self.listeners[channel_id] = others

    def admitted(self, *channel_ids: int) -> None:
        """There is reason to try these channels, if Discord has refused us there."""
        for channel_id in channel_ids:
            self.outbox.denials.pop(channel_id, None)
            for listener in self.listeners.get(channel_id, ()):
                listener.admitted()

    def admitted_to(self, guild: discord.Guild) -> None:
        self.admitted(*(each.id for each in (*guild.channels, *guild.threads)))

    def heard(self, message: discord.Message) -> None:
        listeners = self.listeners.get(message.channel.id, ())
        # If our own messages counted, two tables in a channel would leapfrog for ever.
        if message.author != self.client.user:
            for listener in listeners:
                listener.chatted()
            if self.client.user in message.mentions:
                self.admitted(message.channel.id)
        elif not message.flags.ephemeral:
            for listener in listeners:
                listener.posted(message)

    def deleted(self, channel_id: int, message_ids: Collection[int]) -> None:
        for listener in self.listeners.get(channel_id, ()):
            listener.deleted(message_ids)

    async def wanting_pings(self, user_ids: Iterable[int]) -> list[int]:
        return [each for each in user_ids if (await self.preferences.of_player(each)).pings]
