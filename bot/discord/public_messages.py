"""Keeps the messages of each table or event in memory until they have been delivered."""

import asyncio
from typing import Generic, Protocol, TypeVar

from bot.discord.channel import ChannelSurface, Subject
from bot.discord.delivery import DeliveryContext
from bot.discord.surface import Surface
from bot.discord.surface_kind import SurfaceKind, surface_in
from bot.discord.token_surface import TokenSurface
from data.message_refs import MessageRefStore

FLUSH_SECONDS = 2


class Messages(Protocol):
    @property
    def subject(self) -> Subject: ...

    @property
    def is_idle(self) -> bool: ...

    def close(self) -> None: ...


M = TypeVar("M", bound=Messages)


class PublicMessages(Generic[M]):
    def __init__(self, delivery: DeliveryContext, store: MessageRefStore) -> None:
        self._delivery, self.store = delivery, store
        self._kept: dict[int, M] = {}
        self._marked: dict[int, int] = {}
        """The versions that the store knows to be delivered."""

    async def _load(self, subject: Subject) -> tuple[Surface, bool]:
        """Its surface, and whether that shows this version."""
        refs, shown = await self.store.load(subject.id)
        self._marked[subject.id] = shown
        is_channel = surface_in(subject.scope_id) is SurfaceKind.CHANNEL
        kind = ChannelSurface if is_channel else TokenSurface
        return kind(self._delivery, subject, refs, self.store), shown >= subject.version

    def release(self, subject_id: int) -> bool:
        if not self._kept[subject_id].is_idle:
            return False
        self._kept.pop(subject_id).close()
        del self._marked[subject_id]
        return True

    async def mark_delivered(self) -> None:
        """Note what has arrived, so that the next process redraws only the rest."""
        idle = {key: each.subject.version for key, each in self._kept.items() if each.is_idle}
        if versions := dict(idle.items() - self._marked.items()):
            await self.store.mark_shown(versions)
            self._marked |= versions

    async def shut_down(self) -> None:
        """Give the last messages a moment to arrive."""
        for _ in range(FLUSH_SECONDS * 10):
            if all(each.is_idle for each in self._kept.values()):
                break
            await asyncio.sleep(0.1)
        try:
            await self.mark_delivered()
        finally:
            await self._sign_off()
            for each in self._kept.values():
                each.close()

    async def _sign_off(self) -> None:
        """Make a last edit of whatever the next process cannot take over."""
