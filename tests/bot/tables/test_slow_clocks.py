"""A slow turn's reminder, being away, and an only card, on the real manager."""

import pytest

from bot.runtime.clock import DAY, HOUR
from bot.tables import schedule
from bot.tables.table import Pace, Presence
from data.preferences import Preferences
from tests.support.databases import on_both
from tests.support.room import ANN, BO


async def choose(room, user_id, **chosen):
    room.preferences[user_id] = Preferences(**chosen)
    await room.table_service.follow_preferences(user_id)
    return await room.table()


async def slow_game(room):
    """The table, and the one person who is to move."""
    table = await room.start("koira", ANN, BO, pace=Pace.SLOW)
    (player,) = table.awaited
    return table, player.user_id


async def test_a_reminder_comes_once_and_leaves_the_deadline_where_it_was(room):
    table, mover = await slow_game(room)
    await room.wait(DAY - schedule.TURN_NOTICE - 1)
    assert not (await room.table()).reminded
    await room.wait(schedule.TURN_NOTICE)
    reminded = await room.table()
    assert (reminded.reminded, reminded.turn) == (True, table.turn + 1)
    assert schedule.deadline(reminded) == schedule.deadline(table)
    await room.wait(1)
    assert (await room.table()).player(mover).timeouts == 1


@on_both
async def test_away_stops_the_clock_and_a_whole_turn_follows_even_after_downtime(room):
    table, mover = await slow_game(room)
    await choose(room, mover, away_ends_at=room.clock.time + 3 * DAY)
    await room.wait(3 * DAY - HOUR)
    await room.restart(downtime=2 * DAY)
    await room.wait(DAY - 1)
    assert (await room.table()).moves == table.moves
    await room.wait(1)
    assert (await room.table()).player(mover).timeouts == 1


async def test_away_does_not_stop_the_clock_of_anyone_who_moves_at_the_same_time(room):
    table = await room.start("yozure", ANN, BO, pace=Pace.SLOW)
    while len(table.awaited) < 2:
        table = await room.move()
    await choose(room, ANN.id, away_ends_at=room.clock.time + 3 * DAY)
    await room.wait(DAY)
    table = await room.table()
    assert (table.player(ANN.id).timeouts, table.player(BO.id).timeouts) == (0, 1)


@pytest.mark.parametrize("setup", [{}, {"pace": Pace.SLOW, "kind": "event"}])
async def test_away_stops_no_clock_of_a_quick_game_or_an_event(room, setup):
    room.preferences[ANN.id] = Preferences(away_ends_at=room.clock.time + 7 * DAY)
    if setup:
        await room.lobby("koira", ANN, **setup)
    else:
        await room.start("koira", ANN, BO)
    table = await room.table()
    while table.player(ANN.id) not in table.awaited:
        table = await room.move()
    assert table.player(ANN.id).away_until
    await room.wait(schedule.TIMINGS[table.setup.pace].turn)
    assert (await room.table()).player(ANN.id).timeouts == 1


async def test_a_lone_players_slow_game_does_not_close_while_they_are_away(room):
    await room.start("koira", ANN, pace=Pace.SLOW)
    await choose(room, ANN.id, away_ends_at=room.clock.time + 7 * DAY)
    await room.wait(10 * DAY - 1)
    assert (await room.table()).is_open
    await room.wait(1)
    assert not (await room.table()).is_open


async def test_coming_back_takes_a_seat_once_and_not_each_time_that_it_is_lost(room):
    async def lose_the_seat():
        while (table := await room.table()).player(ANN.id).presence is Presence.HERE:
            await (room.wait(DAY) if table.awaited[0].user_id == ANN.id else room.move())

    await slow_game(room)
    await lose_the_seat()
    assert (await choose(room, ANN.id, back_at=5)).player(ANN.id).presence is Presence.HERE
    await lose_the_seat()
    assert (await choose(room, ANN.id, back_at=5)).player(ANN.id).presence is Presence.AWAY


async def test_an_only_card_is_played_for_whoever_asked_and_is_no_missed_decision(room):
    room.preferences[BO.id] = Preferences(only_card=True)
    table, asked = await room.start("yozure", ANN, BO, options={"rounds": 2}), set()
    while table.is_open:
        mover = table.awaited[0]
        asked.add((mover.user_id, len(table.position.legal_moves(mover.seat)) > 1))
        table = await room.move(mover)
    assert asked == {(ANN.id, True), (ANN.id, False), (BO.id, True)}
    assert table.player(BO.id).missed == 0
