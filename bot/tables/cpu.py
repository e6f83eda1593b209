"""CPU players at a table. Only `hard` thinks long enough to need a worker."""

import asyncio
import logging
from contextlib import suppress

from bot.tables import schedule
from bot.tables.play import Croupier
from bot.tables.table import Phase, Table
from bot.workers import WorkerFailed, Workers
from engine.cpu.coach import Advice
from engine.cpu.jobs import advise_by_name, choose_by_name
from engine.cpu.levels import Level, choose
from engine.dealer import derive
from engine.game import Move
from engine.lesson import LEARNER

log = logging.getLogger(__name__)

SWAMPED = 12
"""Jobs per worker beyond which nobody searches at all."""


class Cpu:
    def __init__(self, workers: Workers, croupier: Croupier) -> None:
        self._workers, self._croupier = workers, croupier

    async def plan(self, table: Table, together: bool | None = None) -> list[tuple[int, Move]]:
        """The automatic moves that are shown as the next update.

        `together` takes all of them up to a person's decision. By default the game decides.
        """
        together = table.game.brisk if together is None else together
        moves: list[tuple[int, Move]] = []
        ahead = table.draft()
        while step := await self._next(ahead):
            moves.append(step)
            at_once = len(ahead.position.to_act()) > 1
            if not (at_once or together or self._croupier.lesson(table)):
                break
            self._croupier.move(ahead, *step, now=table.since)
            await asyncio.sleep(0)
        return moves

    async def _next(self, table: Table) -> tuple[int, Move] | None:
        if table.phase is Phase.PLAYING and (lesson := self._croupier.lesson(table)):
            beat = lesson.beats[table.moves]
            return None if beat.seat == LEARNER else (beat.seat, beat.move)
        for seat in schedule.automatic_seats(table):
            return seat, await self._decide(table, seat)
        return None

    async def _decide(self, table: Table, seat: int) -> Move:
        stands_in = any(player.seat == seat and not player.substitute for player in table.players)
        level = Level.NORMAL if stands_in or schedule.is_settled(table) else table.setup.level
        if level is not Level.HARD:
            return self.quick_move(table, seat, level)
        view = table.position.view(seat)
        # Everyone must meet the same opponents in a daily deal, however busy we are.
        share, tries = (1.0, 2) if table.mode.same_for_all else (self._share(), 1)
        for _ in range(tries if share and len(view.legal) > 1 else 0):
            try:
                return await self._workers.run(
                    choose_by_name, table.setup.game, view, level, _seed(table, seat), share
                )
            except WorkerFailed:
                continue
            except Exception:
                log.exception("Table %d: the search failed, so the rule of thumb moves", table.id)
                break
        return self.quick_move(table, seat)

    def quick_move(self, table: Table, seat: int, level: Level = Level.NORMAL) -> Move:
        return choose(table.game, table.position.view(seat), level, _seed(table, seat))

    async def advise(self, table: Table, seat: int) -> Advice | None:
        """A hint, or None if the workers cannot give one now."""
        if share := self._share():
            view = table.position.view(seat)
            with suppress(WorkerFailed):
                return await self._workers.run(
                    advise_by_name, table.setup.game, view, _seed(table, seat), share
                )
        return None

    def _share(self) -> float:
        """A smaller budget for everyone, instead of a longer wait."""
        load = self._workers.load
        return 0.0 if load >= SWAMPED else 1 / max(1.0, load)


def _seed(table: Table, seat: int) -> str:
    return derive(table.seed, f"cpu/{seat}/{table.move_numbers[seat]}")
