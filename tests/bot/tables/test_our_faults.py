"""Full disks, damaged saves, and workers that die or hang."""

import multiprocessing
import os
import sqlite3
import time
from contextlib import closing

import pytest

from bot.i18n.refusal import Refusal
from bot.runtime.clock import DAY
from bot.runtime.workers import WorkerFailed, Workers
from bot.tables import cpu, saving
from bot.tables.table import Closure, Phase
from data.db.connection import StoreError
from data.history import HistoryStore
from engine.audit import audit
from tests.support.databases import on_both
from tests.support.room import ANN, BO, GUILD


async def test_a_full_disk_refuses_the_change_and_leaves_the_game_as_it_was(room, game):
    table = await room.start(game, ANN)
    async with room.database.transaction() as connection:
        await connection.all("PRAGMA max_page_count = 1")
    told = len(room.listener.told)
    with pytest.raises(StoreError, match="full"):
        await room.manager.change(room.id, lambda draft: setattr(draft, "seed", "x" * 99_000))
    assert (await room.table(), len(room.listener.told)) == (table, told)
    await room.restart()
    assert await room.table() == table


async def test_a_cpu_move_that_cannot_be_saved_is_tried_again(room, game):
    await room.restart(pause=1)
    table = await room.start(game, ANN)
    while table.awaited:
        table = await room.move()
    with closing(sqlite3.connect(room.path)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        await room.wait(1)
        assert await room.table() == table
    await room.wait(5)
    assert (await room.table()).moves > table.moves


async def test_a_last_move_that_cannot_be_saved_leaves_no_half_result(room, game):
    await room.database.write(
        "CREATE TRIGGER jam BEFORE INSERT ON records BEGIN DELETE FROM nowhere; END"
    )
    table = await room.start(game, ANN)
    try:
        while table.awaited:
            table = await room.move()
    except StoreError:
        assert await room.table() == table
    assert (table.phase, await room.results()) == (Phase.PLAYING, {})
    await room.database.write("DROP TRIGGER jam")
    await room.wait(5)
    await room.finish()
    assert list(await room.results()) == [ANN.id]


@pytest.mark.parametrize(
    "damage", ["state = '{\"half\":'", "state = NULL", "body = '[]'", "state = x'ff00'"]
)
async def test_an_unreadable_game_is_set_aside_and_the_rest_resume(room, game, errors, damage):
    broken = await room.start(game, ANN, BO)
    sound = await room.start(game, ANN, BO)
    await room.database.write(f"UPDATE tables SET {damage} WHERE id = {broken.id}")
    await room.restart()
    [error] = errors.take()
    assert f"Table {broken.id} cannot be read" in error
    with pytest.raises(Refusal, match="unreadable"):
        await room.manager.get(broken.id)
    assert [table.id for table in await room.table_service.open_tables(GUILD)] == [sound.id]
    assert (await room.move()).moves > sound.moves
    await room.manager.sweep()
    assert await room.store.load(broken.id)


@on_both
@pytest.mark.parametrize("is_pressed", [False, True])
async def test_a_table_that_a_bug_set_aside_goes_on_once_it_is_fixed(room, errors, is_pressed):
    table = await room.start("yozure", ANN)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(saving.schedule, "next_action", None)
        await room.restart()
    assert len(errors.take()) == 1 and await room.table_service.open_tables(GUILD) == []
    if is_pressed:
        await room.wait(30 * DAY)
        await room.manager.get(table.id)
    else:
        await room.restart(downtime=30 * DAY)
    assert [each.state for each in await room.table_service.open_tables(GUILD)] == [table.state]
    later = room.clock.time + 4 * DAY
    assert await room.store.needing_attention(later, later) == [table.id]
    await room.wait(2 * DAY)
    assert (await room.table()).is_open
    await room.wait(2 * DAY)
    assert (await room.table()).closure is Closure.EXPIRED


@on_both
async def test_a_commit_whose_answer_was_lost_counts_once(room, monkeypatch):
    def unanswered(commit):
        async def lose(*arguments):
            await commit(*arguments)
            raise StoreError("no answer in time")

        return lose

    table = await room.start("tokyoline", ANN, BO)
    for name in ("save", "finish"):
        monkeypatch.setattr(room.store, name, unanswered(getattr(room.store, name)))
    while table.is_open:
        if table.awaited:
            with pytest.raises(StoreError):
                await room.move()
            with pytest.raises(Refusal, match=r"outdated|table-over"):
                await room.move()
        await room.wait(5)
        table = await room.table()
    history = HistoryStore(room.database)
    audit(await history.record(await history.game(GUILD, table.id), room.clock.time))
    assert {forfeit for _, forfeit, _ in (await room.results()).values()} == {False}


async def test_a_table_that_keeps_failing_is_closed_rather_than_stuck(room, errors, monkeypatch):
    monkeypatch.setattr(cpu, "choose", lambda *_: "nonsense")
    await room.start("yozure", ANN)
    await room.wait(20)
    assert (await room.table()).closure is Closure.BROKEN
    assert len(errors.take()) == 3


async def test_a_worker_that_dies_or_hangs_is_replaced():
    workers = Workers("test", "time", timeout=0.5)
    try:
        for job in ((os._exit, 1), (time.sleep, 60)):
            with pytest.raises(WorkerFailed):
                await workers.run(*job)
        workers._timeout = 30
        pid = await workers.run(os.getpid)
        assert [child.pid for child in multiprocessing.active_children()].count(pid) == 1
    finally:
        workers.close()


async def test_nobody_is_timed_out_by_a_deadline_at_which_nothing_could_be_saved(room, game):
    table = await room.start(game, ANN, BO)
    await room.database.write("CREATE TRIGGER jam BEFORE UPDATE ON tables BEGIN DELETE FROM x; END")
    await room.wait(100)
    await room.database.write("DROP TRIGGER jam")
    await room.wait(85)
    assert (await room.table()).state == table.state
    await room.wait(15)
    assert (await room.table()).moves > table.moves
