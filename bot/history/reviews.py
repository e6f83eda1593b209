"""Reviews take seconds, so they queue for workers of their own, which no table waits on."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.history.positions import Decision, decisions
from bot.refusal import Refusal
from bot.workers import Workers
from engine.cpu.coach import Mistake
from engine.cpu.jobs import judge_by_name
from engine.record import Record

SHOWN = 3
LONGEST_QUEUE = 8
REMEMBERED = 200


class Finding(NamedTuple):
    decision: Decision
    mistake: Mistake


class Review(NamedTuple):
    decisions: int
    findings: list[Finding]
    """The costliest first."""


class Reviews:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._turn = asyncio.Lock()
        self._queued: set[int] = set()
        self._recent: OrderedDict[tuple[int, tuple[int, ...]], Review] = OrderedDict()

    async def review(
        self,
        user_id: int,
        game_id: int,
        record: Record,
        own_moves: tuple[int, ...],
        on_queued: Callable[[], Awaitable[None]],
    ) -> Review:
        """`on_queued` is called if there will be a wait. Raises `WorkerFailed`."""
        key = (game_id, own_moves)
        if key in self._recent:
            return self._recent[key]
        if user_id in self._queued:
            raise Refusal("review-one-at-a-time")
        if len(self._queued) >= LONGEST_QUEUE:
            raise Refusal("review-busy")
        self._queued.add(user_id)
        try:
            await on_queued()
            async with self._turn:
                review = await self._study(record, own_moves)
        finally:
            self._queued.discard(user_id)
        self._recent[key] = review
        if len(self._recent) > REMEMBERED:
            self._recent.popitem(last=False)
        return review

    async def _study(self, record: Record, own_moves: tuple[int, ...]) -> Review:
        theirs = await asyncio.to_thread(decisions, record, set(own_moves))
        findings = []
        # A job for each, so that a long game on a busy machine is not taken for a hung worker.
        for decision in theirs:
            number, view, made = decision
            seed = f"review/{number}"
            if mistake := await self._workers.run(judge_by_name, record.game, view, made, seed):
                findings.append(Finding(decision, mistake))
        findings.sort(key=lambda finding: -finding.mistake.cost)
        return Review(len(theirs), findings[:SHOWN])
