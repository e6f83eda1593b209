"""Reviews take seconds, so they queue for workers of their own, which no table waits on."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from cachetools import LRUCache

from bot.i18n.refusal import Refusal
from bot.runtime.workers import Workers
from bot.tables.positions import Decision, decisions
from engine.cpu.coach import Mistake
from engine.cpu.jobs import judge_by_name, suspect_by_name
from engine.record import Record

SHOWN = 3
FIRST_LOOK = 7
"""However long the game was, all its decisions share the budget of this many searches."""
SECOND_LOOKS = 4
"""How many of those that then look costliest are measured closely."""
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
        self._recent = LRUCache[tuple[int, tuple[int, ...]], Review](REMEMBERED)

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
        return review

    async def _study(self, record: Record, own_moves: tuple[int, ...]) -> Review:
        theirs = await asyncio.to_thread(decisions, record, set(own_moves))
        share = min(1.0, FIRST_LOOK / (len(theirs) or 1))
        candidates = await self._find(record, suspect_by_name, [(one, share) for one in theirs])
        jobs = [(decision, mistake.better) for decision, mistake in candidates[:SECOND_LOOKS]]
        return Review(len(theirs), (await self._find(record, judge_by_name, jobs))[:SHOWN])

    async def _find(
        self, record: Record, look: Callable[..., Mistake | None], jobs: list[tuple[Decision, Any]]
    ) -> list[Finding]:
        """The costliest first. Each decision is a job, so that a hint never waits for long."""
        findings = []
        for decision, detail in jobs:
            number, view, made = decision
            job = (record.game, view, made, f"review/{number}", detail)
            if mistake := await self._workers.run(look, *job):
                findings.append(Finding(decision, mistake))
        return sorted(findings, key=lambda finding: -finding.mistake.cost)
