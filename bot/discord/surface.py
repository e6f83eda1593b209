"""How a table's or an event's public messages get to their readers, and where they are."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any

from bot.discord.outbox import Denial
from bot.runtime.clock import DAY, Clock
from bot.ui.screen import Screen
from data.db.connection import StoreError
from data.message_refs import MessageRefs, SentNotice

LONGEST_UNTOLD = DAY
"""For so long a clock waits for its players to be told. An event's game must end some time."""


class Surface(ABC):
    def __init__(
        self, refs: MessageRefs, save: Callable[[MessageRefs], Awaitable[None]], clock: Clock
    ) -> None:
        self.refs, self._save, self._clock = refs, save, clock
        self.maybe_stale: set[int] = set()
        """Messages with our buttons that may be stale copies."""
        self.is_denied, self.denial = False, Denial()
        self.told_at = 0.0 if refs.message_id else clock.now() + LONGEST_UNTOLD
        """Since when its readers can have known of a turn. Until they can, a moment far ahead."""
        self._unsaved = False

    @property
    @abstractmethod
    def can_post(self) -> bool:
        """Whether it can post and edit unasked. If not, only the tokens of presses are used."""

    @property
    @abstractmethod
    def can_ping(self) -> bool: ...

    @abstractmethod
    async def send(self, **fields: Any) -> tuple[int | None, bool]:
        """The message's id, and whether it is certain to be new. Without an id, send again."""

    @abstractmethod
    async def edit(self, **fields: Any) -> None: ...

    @abstractmethod
    async def ping(self, screen: Screen, occasion: str, mention: Sequence[int]) -> None:
        """Send what these people's phones will show, once. The caller saves the `refs`."""

    @abstractmethod
    async def tidy(self) -> None:
        """Delete what has been discarded. It follows the pings that are due."""

    @property
    def is_placed(self) -> bool:
        """Whether the message is there, with no other on its way to replace it."""
        return self.refs.message_id is not None and not self.refs.is_moving

    async def place(self, message_id: int) -> None:
        """Make this the message, and discard the one before it."""
        refs, now = self.refs, self._clock.now()
        if refs.message_id != message_id:
            self._discard(refs.message_id)
        refs.message_id, refs.is_moving = message_id, False
        refs.posted_at, self.told_at = max(now, refs.posted_at + 0.001), min(self.told_at, now)
        await self._try_to_save()

    def take_back_pings(self) -> None:
        while self.refs.ping_ids:
            self._discard(self.refs.ping_ids.pop())

    async def notify(self, screen: Screen, occasion: str, mention: Sequence[int]) -> int | None:
        """A ping that `take_back_pings` leaves alone. The caller keeps its id in a notice."""
        standing = len(self.refs.ping_ids)
        await self.ping(screen, occasion, mention)
        return self.refs.ping_ids.pop() if len(self.refs.ping_ids) > standing else None

    def take_back(self, notice: SentNotice) -> None:
        self._discard(notice.message_id)
        notice.message_id = None

    def _discard(self, message_id: int | None) -> None:
        if message_id and message_id not in self.refs.pending_deletes:
            self.refs.pending_deletes.append(message_id)

    async def save(self) -> None:
        self._unsaved = True
        await self._save(self.refs)
        self._unsaved = False

    async def _try_to_save(self) -> None:
        """A full disk must not keep the table from its players. `tidy` tries again."""
        with suppress(StoreError):
            await self.save()
