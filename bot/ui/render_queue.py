"""Draws pictures in a worker process. They are the first thing to give way under load."""

import logging

from bot.runtime.clock import Clock
from bot.runtime.workers import WorkerFailed, Workers
from bot.ui.screen import Image, Picture

log = logging.getLogger(__name__)

BUSY = 3
"""Pictures in the queue beyond which one is left out rather than waited for."""
LATE = 1.0
"""Seconds of queueing among public edits beyond which no picture is drawn."""
TEXT_ONLY_SECONDS = 60
"""Seconds for which a table stays text after missing a picture, so that it does not flicker."""


class RenderQueue:
    def __init__(self, workers: Workers, enabled: bool) -> None:
        self._workers, self.enabled = workers, enabled

    async def paint(self, picture: Picture) -> Image | None:
        """None if pictures are off, the worker is busy, or drawing fails."""
        if not self.enabled or self._workers.load >= BUSY:
            return None
        try:
            return Image(await self._workers.run(picture.draw), picture.alt)
        except WorkerFailed:
            return None
        except Exception:
            log.exception("A picture could not be drawn")
            return None


class MessageImage:
    """One table's picture. An unchanged one is not drawn again."""

    def __init__(self, render_queue: RenderQueue, clock: Clock) -> None:
        self._render_queue, self._clock = render_queue, clock
        self._picture: Picture | None = None
        self._image: Image | None = None
        self._rests_until = 0.0
        self.allowed = True

    @property
    def is_ready(self) -> bool:
        return (
            self.allowed and self._render_queue.enabled and self._clock.now() >= self._rests_until
        )

    async def image(self, picture: Picture | None, delay: float) -> Image | None:
        if picture is None:
            return None
        if picture != self._picture or self._image is None:
            image = await self._render_queue.paint(picture) if delay < LATE else None
            self._picture, self._image = picture, image
            if self._image is None:
                self._rests_until = self._clock.now() + TEXT_ONLY_SECONDS
        return self._image
