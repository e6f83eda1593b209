"""A replay credits each play to whoever made it, and says who came and went."""

from random import Random

import pytest
from msgspec.structs import replace

from bot.features.history import narration
from bot.features.history.replay import replay_screen
from bot.i18n import translator
from bot.tables import results, seating
from bot.tables.attendance import Attendance
from bot.tables.table import Phase, Player, Presence, Setup, Table
from bot.tables.views import seat_names
from bot.tables.views.past_game import HistoryPage
from bot.ui.names import Person
from engine.registry import GAMES
from tests.support.quick import press_custom_id
from tests.support.seeded_games import NOW, RUNNER
from tests.support.wording import says

EN = translator("en")


def eventful(name):
    """Ben times out twice, comes back and leaves, and Cy sits in. With who made each move."""
    game, rng = GAMES[name], Random(0)
    setup = Setup(name, 3, game.check(3, {"deals": 2} if name == "tokyoline" else {}), "en")
    table = Table(
        1,
        1,
        1,
        setup,
        "seed",
        NOW,
        [Player(n, each) for n, each in enumerate(("Al", "Ben", "Di"), 1)],
    )
    steps, movers, ben, decided = RUNNER.start(table, 1, NOW), [], table.players[1], 0
    while table.phase is Phase.PLAYING:
        seat = table.position.to_act()[0]
        move = rng.choice([each for each in table.position.legal_moves(seat) if each != "drop"])
        turn = None
        if seat == ben.seat and not table.is_forced(seat):
            turn = decided = decided + 1
        if turn in (6, 10):
            seating.join(table, Person(2, "Ben") if turn == 6 else Person(4, "Cy"), NOW)
        if turn == 8:
            seating.leave(table, 2, NOW)
        holder = table.holder(seat)
        holder = holder if holder and holder.presence is Presence.HERE else None
        if turn in (3, 4):
            steps += RUNNER.time_out(table, ben, move, NOW)
        else:
            steps += RUNNER.move(table, seat, move, NOW, None if table.is_forced(seat) else holder)
        movers.append(holder.name if holder and turn not in (3, 4) else None)
    return table, results.past_game(table, NOW), results.record(table, steps), movers


def replayed(game, record, made, t=EN):
    blocks = replay_screen(game, record, made, HistoryPage(1, 0), t).blocks
    return "\n".join(each for each in blocks if isinstance(each, str)).replace("\u2060", "")


@pytest.mark.parametrize("name", list(GAMES))
def test_each_coming_and_going_is_told_where_it_happened(name):
    _, game, record, movers = eventful(name)
    attendance = Attendance(game.people, record)
    told = [(each.person.name, each.what) for each in attendance.changes]
    bens = ["timeout", "timeout", "away", "here", "left"]
    assert told == [*(("Ben", what) for what in bens), ("Cy", "sat")]
    for move, person, what in attendance.changes:
        assert says(replayed(game, record, move), f"history-change-{what}", name=person.name)
    moves = [step for step in record.steps if step.move]
    for number, (step, mover) in enumerate(zip(moves, movers, strict=True)):
        person = attendance.last_movers(number + 1).get(step.seat)
        assert (person and person.name) == mover


@pytest.mark.parametrize("name", list(GAMES))
def test_a_game_stored_without_them_tells_what_its_moves_show(name):
    _, game, record, _ = eventful(name)
    people = [replace(person, comings=()) for person in game.people]
    told = [(each.person.name, each.what) for each in Attendance(people, record).changes]
    assert told == [("Ben", "missed"), ("Ben", "here"), ("Ben", "missed"), ("Cy", "sat")]


@pytest.mark.parametrize("name", list(GAMES))
def test_a_line_keeps_its_player_when_the_seat_changes_hands(name):
    table, game, record, _ = eventful(name)
    attendance, seat = Attendance(game.people, record), table.players[1].seat
    cpu = seat_names.cpu_label(seat, EN)
    for move, *_ in attendance.changes:
        before, after = (
            narration.narrate(game, record, attendance, made, EN).replace("\u2060", "").split("\n")
            for made in (move, move + 1)
        )
        for old, new in (("Ben", cpu), (cpu, "Ben"), (cpu, "Cy")):
            renamed = {line.replace(old, new) for line in before if old in line}
            assert not renamed & (set(after) - set(before))


async def test_a_departure_is_stored_with_the_game(club):
    ann, bo = club.guest("Ann"), club.guest("Bo")
    await club.start("tokyoline", ann, bo, players=2, deals=1)
    await press_custom_id(bo, bo.hand, "quit:1")
    await club.play(ann)
    step = await press_custom_id(ann, await ann.slash("tokyoline history"), "replay:1:9:1:0")
    assert says(step, "history-change-left", name="Bo")
