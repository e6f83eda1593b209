"""Deadlines, CPU pauses and downtime."""

import pytest

from bot.runtime.clock import DAY, HOUR
from bot.tables import schedule
from bot.tables.table import Pace, Phase, Presence
from bot.ui.names import Person
from data.message_refs import MessageRefStore
from engine.cpu.levels import Level
from engine.registry import GAMES
from tests.support.databases import first_on_both
from tests.support.room import ANN, BO


@pytest.mark.parametrize(("pace", "limit"), [(Pace.FAST, 30), (Pace.NORMAL, 90), (Pace.SLOW, DAY)])
async def test_at_the_deadline_a_normal_cpu_makes_the_move(room, game, pace, limit):
    table = await room.start(game, ANN, BO, pace=pace)
    seat, logged = table.awaited[0].seat, len(await room.store.steps(room.id))
    await room.wait(limit - 1)
    assert (await room.table()).state == table.state
    await room.wait(1)
    step = (await room.store.steps(room.id))[logged]
    assert (step.seat, step.move) == (seat, room.cpu.quick_move(table, seat))


async def test_the_clock_can_run_out_on_every_decision_of_a_game(room, game):
    table = await room.start(game, ANN, BO)
    while table.is_open:
        await room.wait(90)
        assert (await room.table()).moves > table.moves
        for player in (await room.table()).players:
            if player.presence is Presence.AWAY and (await room.table()).is_open:
                await room.table_service.join(
                    room.id, Person(player.user_id, player.name), late=True
                )
        table = await room.table()
    assert table.phase is Phase.FINISHED
    assert await room.results() == {ANN.id: (4, 1, 0), BO.id: (4, 1, 0)}


async def test_two_timeouts_in_a_row_give_the_seat_to_a_cpu_and_a_short_absence_is_free(room, game):
    await room.start(game, ANN, BO, options={})
    assert (await room.miss_a_turn(ANN)).presence is Presence.HERE
    assert (await room.miss_a_turn(ANN)).presence is Presence.AWAY
    table = await room.table()
    assert (table.host.user_id, schedule.deadline(table)) == (BO.id, None)
    await room.table_service.join(room.id, ANN, late=True)
    await room.finish()
    assert (await room.results())[ANN.id][1] == 0


async def test_when_everyone_goes_quiet_the_cpus_stop(room, game):
    await room.start(game, ANN, BO)
    await room.wait(HOUR)
    table = await room.table()
    assert (table.phase, len(table.present)) == (Phase.PLAYING, 1)
    await room.wait(DAY)
    assert await room.table() == table


async def test_a_restart_after_every_move_changes_nothing_and_costs_nobody_their_turn(room, game):
    short = {"tokyoline": {"deals": 2}, "yozure": {"rounds": 2}}
    table = await room.start(game, ANN, BO, options=short.get(game, {}))
    while table.is_open:
        await room.wait(schedule.deadline(table) - 30 - room.clock.time)
        await room.restart(downtime=HOUR)
        resumed = await room.table()
        assert (resumed.state, resumed.players) == (table.state, table.players)
        assert schedule.deadline(resumed) == room.clock.time + 30
        table = await room.move()
    assert {forfeit for _, forfeit, _ in (await room.results()).values()} == {0}


@first_on_both("game", GAMES)
async def test_no_time_runs_while_the_gateway_is_down(room, game):
    table = await room.start(game, ANN, BO)
    await room.wait(80)
    room.manager.stop_clocks()
    await room.wait(HOUR)
    await room.manager.start_clocks(room.shards)
    await room.wait(9)
    assert (await room.table()).state == table.state
    await room.wait(1)
    assert (await room.table()).moves > table.moves


@first_on_both("game", GAMES)
async def test_a_slow_table_leaves_memory_and_still_meets_its_deadline(room, game):
    table = await room.start(game, ANN, BO, pace=Pace.SLOW)
    await room.wait(HOUR)
    await MessageRefStore(room.database).mark_shown({table.id: table.version})
    await room.manager.sweep()
    assert room.manager.live_tables == 0
    await room.wait(DAY - HOUR - 60)
    await room.manager.sweep()
    await room.wait(60)
    assert room.listener.told[-1].moves > table.moves


async def updates(room, game, *people):
    """For each of the first pauses: how many moves followed it, and whether a person was next."""
    await room.restart(pause=1)
    table, seen = await room.start(game, *people), []
    while table.is_open and len(seen) < 12:
        if table.awaited:
            table = await room.move()
            continue
        await room.wait(0.9)
        assert await room.table() == table
        await room.wait(0.11)
        before, table = table, await room.table()
        seen.append((table.moves - before.moves, bool(table.awaited) or not table.is_open))
        room.clock.time = table.since
    return seen


async def test_in_company_cpu_moves_come_one_to_a_pause_unless_the_game_is_brisk(room, game):
    seen = await updates(room, game, ANN, BO)
    assert (max(moves for moves, _ in seen) > 1) == GAMES[game].brisk


async def test_someone_alone_waits_one_pause_for_their_next_decision(room, game):
    seen = await updates(room, game, ANN)
    assert all(is_next for _, is_next in seen)
    assert max(moves for moves, _ in seen) >= 3


async def test_someone_alone_can_have_the_moves_card_by_card(room, game):
    room.card_by_card = True
    assert {moves for moves, _ in await updates(room, game, ANN)} == {1}


async def test_once_every_person_is_out_the_game_finishes_at_once(room):
    await room.restart(pause=1)
    table = await room.start("koira", ANN, level=Level.RANDOM)
    while not table.position.has_finished(table.players[0].seat):
        await room.wait(1)
        if (table := await room.table()).awaited:
            table = await room.move()
    assert table.phase is Phase.FINISHED
    assert table.moves > table.players[0].own_moves[-1] + 1
