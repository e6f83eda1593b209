"""CPU players at a table. The levels that search do so in worker processes."""

import asyncio
import logging
from collections import Counter
from contextlib import suppress

from bot.i18n.refusal import Refusal
from bot.runtime.workers import WorkerFailed, Workers
from bot.tables import schedule
from bot.tables.runner import GameRunner
from bot.tables.table import Phase, Setup, Table
from engine.cpu.coach import Advice
from engine.cpu.jobs import advise_by_name, choose_by_name
from engine.cpu.levels import SEARCHING_LEVELS, Level, choose
from engine.dealer import derive
from engine.game import Move, View
from engine.lesson import LEARNER

log = logging.getLogger(__name__)

SEARCHES_PER_WORKER, HINTS_PER_WORKER = 4, 12
"""Jobs at which no more tables, or hints, are taken on. A longer queue outlasts a CPU's pause."""
HINTS_PER_SERVER = 4
"""Under way at once, so that one server cannot keep the coach from the others."""
HURRIED_HINT = 0.25
"""The least share of its search that a hint gets. A full one would come too late in a queue."""
TRIES = 2


class Cpu:
    def __init__(self, workers: Workers, runner: GameRunner, hint_workers: Workers) -> None:
        """Hints go to `hint_workers`, so that no table waits behind one."""
        self._workers, self._runner, self._hint_workers = workers, runner, hint_workers
        self._hints = Counter[int]()
        self._last_resort = asyncio.Lock()

    async def plan(self, table: Table, together: bool | None, due: float) -> list[tuple[int, Move]]:
        """The automatic moves that are shown as the next update.

        `together` takes all of them up to a person's decision. If None, the game decides.
        All their searches are `due` at one time, so that a long turn does not queue anew for each.
        """
        together = table.game.brisk if together is None else together
        moves: list[tuple[int, Move]] = []
        ahead = table.draft()
        while step := await self._next(ahead, due):
            moves.append(step)
            at_once = len(ahead.position.to_act()) > 1
            if not (at_once or together or self._runner.lesson(table)):
                break
            self._runner.move(ahead, *step, now=table.since)
            await asyncio.sleep(0)
        return moves

    async def _next(self, table: Table, due: float) -> tuple[int, Move] | None:
        if table.phase is Phase.PLAYING and (lesson := self._runner.lesson(table)):
            step = lesson.moves[table.moves]
            return None if step.seat == LEARNER else (step.seat, step.move)
        for seat in schedule.automatic_seats(table):
            return seat, await self._decide(table, seat, due)
        return None

    async def _decide(self, table: Table, seat: int, due: float) -> Move:
        stands_in = any(player.seat == seat and not player.substitute for player in table.players)
        level = Level.NORMAL if stands_in or schedule.is_settled(table) else table.setup.level
        view: View = table.position.view(seat)
        if len(view.legal) == 1:
            return view.legal[0]
        if level not in SEARCHING_LEVELS:
            return choose(table.game, view, level, decision_seed(table, seat))
        try:
            return await self._search(
                due, table.setup.game, view, level, decision_seed(table, seat), 1.0
            )
        except Exception:
            log.exception("Table %d: the search failed, so the rule of thumb moves", table.id)
            return self.quick_move(table, seat)

    async def _search(self, due: float, *job: *tuple[str, View, Level, str, float]) -> Move:
        """Always in full, however long the queue: a rating, or a daily deal, depends on it."""
        for _ in range(TRIES):
            with suppress(WorkerFailed):
                return await self._workers.run_by(due, choose_by_name, *job)
        async with self._last_resort:
            return await asyncio.to_thread(choose_by_name, *job)

    def quick_move(self, table: Table, seat: int) -> Move:
        view = table.position.view(seat)
        return choose(table.game, view, Level.NORMAL, decision_seed(table, seat))

    def check_room(self, setup: Setup) -> None:
        """Refuse a new table whose CPUs would join a long queue."""
        if setup.level in SEARCHING_LEVELS and self._workers.load >= SEARCHES_PER_WORKER:
            raise Refusal("refused-cpus-busy")

    async def advise(self, table: Table, seat: int) -> Advice | None:
        """A hint, or None if the coach cannot give one now."""
        if (
            self._hints[table.scope_id] >= HINTS_PER_SERVER
            or self._hint_workers.load >= HINTS_PER_WORKER
        ):
            return None
        share = max(HURRIED_HINT, 1 / (1 + self._hint_workers.load))
        seed = derive(table.seed_hash, f"hint/{seat}/{table.move_numbers[seat]}")
        job = (table.setup.game, table.position.view(seat), seed, share)
        self._hints[table.scope_id] += 1
        try:
            return await self._hint_workers.run(advise_by_name, *job)
        except WorkerFailed:
            return None
        finally:
            self._hints -= Counter([table.scope_id])


def decision_seed(table: Table, seat: int) -> str:
    return derive(table.seed, f"cpu/{seat}/{table.move_numbers[seat]}")
