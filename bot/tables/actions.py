"""Carrying out what the schedule calls for."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from math import inf

from bot.runtime.clock import Clock
from bot.tables import invitations, preferences, schedule, seating
from bot.tables.cpu import Cpu
from bot.tables.runner import GameRunner
from bot.tables.schedule import ScheduledAction, Task
from bot.tables.table import Closure, Phase, Table
from data.preferences import Preferences
from engine.game import Move
from engine.lesson import LEARNER
from engine.record import Step

NEGLIGIBLE_DELAY = 1.0
"""Seconds of a turn that may pass before its player can know of it."""

Change = Callable[[Table], list[Step] | None]
"""Changes a draft, and returns any steps for the log."""


@dataclass
class ScheduledActions:
    _clock: Clock
    _runner: GameRunner
    _cpu: Cpu
    _pause: float
    _preferences_of: Callable[[int], Awaitable[Preferences]]
    _told_at: Callable[[Table], float]
    """Since when those who are to move can have known it. It lies ahead if they cannot yet, and
    is infinite if it takes a press to tell them."""

    def next(self, table: Table) -> ScheduledAction | None:
        action = schedule.next_action(table, self._pause)
        lesson = self._runner.lesson(table)
        if lesson and table.phase is Phase.PLAYING:
            # The script, not the rules, orders moves that are made at the same time.
            if not self._runner.is_outdated(table) and lesson.moves[table.moves].seat == LEARNER:
                return ScheduledAction(Task.EXPIRE, table.since + table.mode.idle)
            return ScheduledAction(Task.PLAY, table.since)
        return action

    async def prepare(self, table: Table, action: ScheduledAction) -> Change:
        """CPU players think during their pause, so that its length says nothing of their cards."""
        match action.task:
            case Task.PLAY if self._runner.is_outdated(table):
                return lambda draft: self._runner.deal(draft, self._clock.now())
            case Task.PLAY:
                moves = await self._cpu.plan(table, await self._together(table), action.at)
                return partial(self._play, moves)
            case Task.TIME_OUT:
                return self._time_out
            case Task.WAIT_AGAIN:
                return lambda draft: seating.restart_wait(draft, self._clock.now())
            case Task.PASS_HOSTING:
                return seating.pass_hosting
            case Task.RELEASE_SEATS:
                return invitations.release_seats
            case Task.REMIND:
                return self._remind
            case Task.END_AWAY:
                return lambda draft: preferences.end_away(draft, self._clock.now())
            case Task.REST:
                return seating.rest
            case Task.EXPIRE:
                return lambda draft: draft.close(Closure.EXPIRED)

    async def _together(self, table: Table) -> bool | None:
        """Someone alone sets the pace: all the moves after one pause, unless they would watch."""
        if len(table.present) != 1:
            return None
        return not (await self._preferences_of(table.present[0].user_id)).card_by_card

    def _play(self, moves: list[tuple[int, Move]], table: Table) -> list[Step]:
        now = self._clock.now()
        return [step for move in moves for step in self._runner.move(table, *move, now)]

    def _remind(self, table: Table) -> None:
        """However late it comes, a game's closing has its full notice."""
        if schedule.deadline(table) is None:
            table.since += max(0, self._clock.now() + schedule.NOTICE - schedule.closes_at(table))
        table.reminded, table.turn = True, table.turn + 1

    def _time_out(self, table: Table) -> list[Step]:
        if (told_at := self._told_at(table)) > table.since + NEGLIGIBLE_DELAY:
            seating.restart_wait(table, min(told_at, self._clock.now()))
            table.is_stalled = told_at == inf
            return []
        steps, due = [], schedule.deadline(table)
        for player in [p for p in table.awaited if schedule.deadline_of(table, p) == due]:
            # The last one here is waited for: CPUs do not play on to an empty room.
            if schedule.is_timed(table):
                move = self._cpu.quick_move(table, player.seat)
                steps += self._runner.time_out(table, player, move, self._clock.now())
        return steps
