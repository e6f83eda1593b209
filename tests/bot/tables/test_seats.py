"""Coming and going, and what it does to the results."""

import asyncio

import pytest

from bot.i18n.refusal import Refusal
from bot.runtime.clock import DAY, MINUTE
from bot.tables import schedule, seating
from bot.tables import service as table_service
from bot.tables.table import Closure, Phase
from bot.ui.names import Person
from engine.cpu.levels import Level
from tests.support.room import ANN, BO, CY


def refused(key):
    return pytest.raises(Refusal, match=f"^refused-{key}$")


async def test_leaving_at_any_point_hands_the_seat_to_a_cpu_with_nothing_lost(room, game):
    table = await room.start(game, ANN, BO)
    on_turn = set()
    while table.is_open:
        leaver = room.rng.choice(table.present)
        on_turn.add(leaver in table.awaited)
        left = await room.table_service.leave(room.id, leaver.user_id, Phase.PLAYING)
        assert left.state == table.state
        table = await room.table()
        assert sorted(table.position.cards()) == sorted(table.game.deck)
        if table.is_open:
            assert leaver.seat not in table.position.to_act()
            await room.table_service.join(room.id, Person(leaver.user_id, leaver.name), late=True)
            table = await room.move()
    assert (table.phase, on_turn) == (Phase.FINISHED, {True, False})


async def test_a_quitter_ranks_last_and_a_substitute_is_marked(room, game):
    await room.start(game, ANN, BO)
    await room.table_service.leave(room.id, BO.id, Phase.PLAYING)
    await room.table_service.join(room.id, CY, late=True)
    await room.finish()
    results = await room.results()
    assert results[BO.id] == (4, 1, 0)
    assert results[ANN.id][0] < 4
    assert (results[ANN.id][1:], results[CY.id][1:]) == ((0, 0), (0, 1))


async def test_nobody_who_has_seen_one_hand_gets_to_see_another(room, game):
    table = await room.start(game, ANN, BO)
    own = table.player(BO.id).seat
    await room.table_service.leave(room.id, BO.id, Phase.PLAYING)
    assert (await room.table_service.join(room.id, BO, late=True)).player(BO.id).seat == own
    await room.table_service.leave(room.id, BO.id, Phase.PLAYING)
    for number in range(3):
        await room.table_service.join(room.id, Person(10 + number, "Late"), late=True)
    await room.table_service.leave(room.id, 10, Phase.PLAYING)
    with refused("seat-taken"):
        await room.table_service.join(room.id, BO, late=True)


async def test_when_the_last_person_leaves_it_pauses_and_then_closes(room, game):
    await room.start(game, ANN)
    await room.move()
    left = await room.table_service.leave(room.id, ANN.id, Phase.PLAYING)
    await room.wait(9 * MINUTE)
    assert (await room.table()).without_seed() == left
    await room.wait(2 * MINUTE)
    assert (await room.table()).closure is Closure.EXPIRED
    assert await room.results() == {ANN.id: (4, 1, 0)}


@pytest.mark.parametrize("moves", [0, 1])
async def test_someone_alone_has_no_clock_and_forfeits_only_after_a_move(room, game, moves):
    table = await room.start(game, ANN)
    for _ in range(moves):
        table = await room.move()
    await room.wait(2 * DAY - 1)
    rested = await room.table()
    assert rested.is_resting
    assert (rested.state, rested.players, rested.since) == (table.state, table.players, table.since)
    await room.wait(2 * DAY)
    assert (await room.table()).closure is Closure.EXPIRED
    assert await room.results() == ({ANN.id: (4, 1, 0)} if moves else {})


async def test_a_game_ends_early_only_if_everyone_agrees_and_then_does_not_count(room, game):
    await room.start(game, ANN, BO)
    await room.move()
    await room.table_service.change(room.id, seating.vote_to_end, ANN.id, True)
    await room.table_service.change(room.id, seating.vote_to_end, ANN.id, False)
    assert (await room.table_service.change(room.id, seating.vote_to_end, BO.id, True)).is_open
    assert (
        await room.table_service.change(room.id, seating.vote_to_end, ANN.id, True)
    ).closure is Closure.AGREED
    assert await room.results() == {}


async def test_a_silent_host_is_passed_over_and_an_idle_lobby_expires(room, game):
    await room.lobby(game, ANN, BO, CY)
    with refused("not-host"):
        await room.table_service.start(room.id, BO.id)
    await room.wait(5 * MINUTE)
    assert (await room.table()).host.user_id == BO.id
    await room.wait(25 * MINUTE)
    assert (await room.table()).closure is Closure.EXPIRED

    await room.lobby(game, ANN, BO, CY)
    await room.wait(5 * MINUTE)
    assert (await room.table_service.start(room.id, CY.id)).phase is Phase.PLAYING


async def test_joins_and_a_start_at_once_leave_each_person_wholly_in_or_out(room, game):
    await room.lobby(game, ANN, BO, CY)
    late = [Person(10 + number, "Late") for number in range(3)]

    def join(person):
        return room.table_service.join(room.id, person, late=False)

    first, second = await asyncio.gather(*map(join, late[:2]), return_exceptions=True)
    assert (first.player(10).name, second.key) == ("Late", "refused-full")
    await room.table_service.leave(room.id, 10, Phase.LOBBY)
    joined, _ = await asyncio.gather(
        join(late[2]), room.table_service.start(room.id, ANN.id), return_exceptions=True
    )
    table = await room.table()
    assert isinstance(joined, Refusal) == (table.player(12) is None)
    assert len({player.seat for player in table.players} & {0, 1, 2, 3}) == len(table.players)


async def test_the_same_move_twice_at_once_happens_once(room, game):
    table = await room.start(game, ANN)
    seat = table.player(ANN.id).seat
    press = (room.id, ANN.id, table.move_numbers[seat], table.position.legal_moves(seat)[0])
    _, second = await asyncio.gather(
        room.table_service.play(*press), room.table_service.play(*press), return_exceptions=True
    )
    assert second.key == "refused-outdated"
    assert len((await room.table()).player(ANN.id).own_moves) == 1


async def test_the_limits_on_open_tables(room, monkeypatch):
    monkeypatch.setattr(table_service, "TABLES_PER_SERVER", table_service.TABLES_PER_PLAYER + 1)
    for _ in range(table_service.TABLES_PER_PLAYER):
        await room.lobby("yozure", ANN)
    with refused("player-limit"):
        await room.lobby("yozure", ANN)
    await room.lobby("yozure", BO)
    with refused("player-limit"):
        await room.table_service.join(room.id, ANN, late=False)
    with refused("server-limit"):
        await room.lobby("yozure", CY)
    await room.table_service.leave(room.id, BO.id, Phase.LOBBY)
    await room.lobby("yozure", CY)


async def test_a_stranger_cannot_start_the_clock_of_someone_who_stepped_away(room, game):
    await room.start(game, ANN)
    await room.wait(5 * MINUTE)
    with refused("resting"):
        await room.table_service.join(room.id, BO, late=True)
    await room.move()
    assert (await room.table_service.join(room.id, BO, late=True)).player(BO.id).substitute


async def test_coming_and_going_does_not_wind_a_running_clock_back(room, game):
    table = await room.start(game, ANN, BO)
    await room.wait(60)
    await room.table_service.join(room.id, CY, late=True)
    await room.table_service.leave(room.id, CY.id, Phase.PLAYING)
    assert schedule.deadline(await room.table()) == schedule.deadline(table)


async def test_a_substitutes_vote_does_not_spare_a_sole_player_the_loss(room, game):
    await room.start(game, ANN)
    await room.move()
    await room.table_service.join(room.id, BO, late=True)
    await room.table_service.change(room.id, seating.vote_to_end, ANN.id, True)
    assert (
        await room.table_service.change(room.id, seating.vote_to_end, BO.id, True)
    ).closure is Closure.AGREED
    assert await room.results() == {ANN.id: (4, 1, 0)}


async def test_ending_a_game_while_the_rival_is_away_is_a_forfeit(room, game):
    await room.start(game, ANN, BO, options={})
    await room.miss_a_turn(BO)
    await room.miss_a_turn(BO)
    await room.move()
    assert (
        await room.table_service.change(room.id, seating.vote_to_end, ANN.id, True)
    ).closure is Closure.AGREED
    assert await room.results() == {ANN.id: (4, 1, 0)}


async def test_a_vote_to_end_lapses_when_the_company_changes_or_the_voter_plays_on(room, game):
    await room.start(game, ANN, BO, CY, options={})
    await room.table_service.change(room.id, seating.vote_to_end, ANN.id, True)
    await room.table_service.leave(room.id, CY.id, Phase.PLAYING)
    table = await room.table_service.change(room.id, seating.vote_to_end, BO.id, True)
    assert table.is_open
    while len(table.player(BO.id).own_moves) < 3:
        assert table.player(BO.id).wants_end
        table = await room.move()
    assert (await room.table_service.change(room.id, seating.vote_to_end, ANN.id, True)).is_open


async def test_a_substitute_who_never_moved_leaves_no_trace(room, game):
    await room.start(game, ANN)
    await room.table_service.join(room.id, BO, late=True)
    await room.table_service.leave(room.id, BO.id, Phase.PLAYING)
    await room.finish()
    assert list(await room.results()) == [ANN.id]


async def test_someone_who_is_safe_keeps_that_result_when_the_rest_walk_out(room):
    table = await room.start("koira", ANN, BO, level=Level.RANDOM)
    while not (safe := [p for p in table.players if table.position.has_finished(p.seat)]):
        table = await room.move()
    [rest] = [player for player in table.players if player not in safe]
    await room.table_service.leave(room.id, safe[0].user_id, Phase.PLAYING)
    await room.table_service.change(room.id, seating.vote_to_end, rest.user_id, True)
    assert await room.results() == {safe[0].user_id: (1, 0, 0), rest.user_id: (4, 1, 0)}
