"""A CPU plays as well as it is rated, whatever the load, and hints do not hold it up."""

import asyncio
import os

import pytest

from bot.i18n.refusal import Refusal
from bot.runtime.workers import WorkerFailed
from bot.tables import cpu
from bot.tables.actions import ScheduledActions
from bot.tables.cpu import Cpu
from bot.tables.runner import GameRunner
from bot.tables.table import Setup
from engine.cpu.levels import EDITION, Level
from engine.registry import GAMES
from tests.support.room import ANN, BO


class Pool:
    """Runs jobs here, once `free` is set."""

    def __init__(self, load=0.0, fault=None):
        self.load, self.fault, self.jobs, self.free = load, fault, [], asyncio.Event()
        self.dues = []
        self.free.set()

    async def run(self, job, *arguments):
        self.jobs.append(arguments)
        await self.free.wait()
        if self.fault:
            raise self.fault
        return job(*arguments)

    async def run_by(self, due, job, *arguments):
        self.dues.append(due)
        return await self.run(job, *arguments)


async def cpus_to_play(room, level):
    """A table at which the person has just moved, and the CPUs have not."""
    table = (await room.start("yozure", ANN)).draft()
    table.setup = Setup("yozure", 4, table.setup.options, "en", level)
    seat = table.players[0].seat
    GameRunner({}).move(table, seat, room.cpu.quick_move(table, seat), 0)
    while table.position.to_act() == (seat,):
        GameRunner({}).move(table, seat, room.cpu.quick_move(table, seat), 0)
    return table


@pytest.mark.parametrize("level", [Level.HARD, Level.EXPERT])
async def test_a_long_queue_or_dead_workers_change_no_move(room, level):
    table, busy, dead = await cpus_to_play(room, level), Pool(load=50), Pool(fault=WorkerFailed())
    idle, *others = [
        await Cpu(w, GameRunner({}), w).plan(table, True, 0) for w in (Pool(), busy, dead)
    ]
    assert others == [idle, idle]
    assert {share for *_, share in busy.jobs} == {1.0}
    assert len(dead.jobs) == cpu.TRIES * len(busy.jobs)


async def test_a_search_whose_worker_died_is_made_again(room, caplog):
    await room.workers.run(os.getpid)
    [worker] = room.workers._all
    for process in worker._processes:
        process.kill()
    await room.start("yozure", ANN, level=Level.EXPERT)
    assert (await room.table()).awaited and "A CPU worker died" in caplog.text
    assert len(room.workers._all) == 1


async def test_the_rule_of_thumb_moves_when_the_search_has_a_bug(room, errors):
    room.workers.run_by = Pool(fault=KeyError()).run_by
    await room.start("yozure", ANN, level=Level.HARD)
    assert (await room.move()).awaited
    assert "the search failed" in errors.take()[0]


async def test_hints_have_their_own_workers_and_one_server_gets_only_a_few_at_once(room):
    table, cpu_workers, hint_workers = (
        await room.start("yozure", ANN),
        Pool(),
        Pool(fault=WorkerFailed()),
    )
    coach, elsewhere = Cpu(cpu_workers, GameRunner({}), hint_workers), table.draft()
    elsewhere.scope_id += 1
    hint_workers.free.clear()
    asked = [coach.advise(each, table.players[0].seat) for each in [table] * 40 + [elsewhere]]
    answers = asyncio.gather(*asked)
    await asyncio.sleep(0)
    assert (len(cpu_workers.jobs), len(hint_workers.jobs)) == (0, cpu.HINTS_PER_SERVER + 1)
    hint_workers.free.set()
    assert not any(await answers)
    hint_workers.fault = None
    assert await coach.advise(table, table.players[0].seat)


async def test_only_searching_levels_are_turned_away_from_a_long_queue(room):
    await room.lobby("yozure", BO, level=Level.EXPERT)
    room.table_service._check_cpus = Cpu(
        Pool(load=cpu.SEARCHES_PER_WORKER), GameRunner({}), Pool()
    ).check_room
    with pytest.raises(Refusal, match="cpus-busy"):
        await room.table_service.start(room.id, BO.id)
    for level in (Level.HARD, Level.EXPERT):
        with pytest.raises(Refusal, match="cpus-busy"):
            await room.lobby("yozure", ANN, level=level)
    table = await room.start("yozure", ANN, level=Level.NORMAL)
    assert table.setup.cpu_edition == EDITION
    assert Setup("yozure", 4, GAMES["yozure"].check(4, {}), "en").cpu_edition == 1


async def test_every_search_of_a_turn_is_due_when_its_pause_ends(room):
    table, pool = (await room.start("koira", ANN)).draft(), Pool()
    table.setup = Setup("koira", 4, table.setup.options, "en", Level.HARD)
    seat = table.players[0].seat
    actions, searches = (
        ScheduledActions(
            room.clock,
            GameRunner({}),
            Cpu(pool, GameRunner({}), pool),
            2,
            room._preferences_of,
            lambda _: 0,
        ),
        [],
    )
    for _ in range(3):
        while table.awaited:
            GameRunner({}).move(table, seat, room.cpu.quick_move(table, seat), now=100)
        pool.dues.clear()
        (await actions.prepare(table, actions.next(table)))(table)
        assert set(pool.dues) == {102}
        searches.append(len(pool.dues))
    assert max(searches) > 1


@pytest.mark.parametrize(("queue", "share"), [(0, 1), (1, 0.5), (11, 0.25)])
async def test_a_hint_searches_less_only_while_others_are_waiting(room, queue, share):
    table, hint_workers = await room.start("yozure", ANN), Pool(load=queue)
    seat = table.players[0].seat
    advice = await Cpu(Pool(), GameRunner({}), hint_workers).advise(table, seat)
    assert advice.move in table.position.legal_moves(seat)
    assert hint_workers.jobs[0][-1] == share
