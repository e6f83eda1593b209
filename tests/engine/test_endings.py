"""No level above `easy` throws away a result that it can see."""

from random import Random

import pytest

from engine.cpu.levels import Level, choose
from engine.dealer import RandomDealer
from engine.games.tokyoline import TOKYOLINE
from engine.games.yozure import YOZURE
from engine.games.yozure.cpu.endgame import sound_picks
from tests.support.games.yozure import A, B, C, finished_rounds, play, position

LEVELS = (Level.NORMAL, Level.HARD, Level.EXPERT)


def duel(hands, totals, taken):
    """The last round of three, with A to lead against B alone."""
    state = position(hands, totals=totals, taken=taken, number=6)
    state.round.order.remove(C)
    return state


def choices(state):
    view = state.view(state.to_act()[0])
    return {choose(YOZURE, view, level, seed) for level in LEVELS for seed in "ab"}


@pytest.mark.parametrize(
    ("totals", "taken"),
    [
        pytest.param([17, 37, 5], {A: (1, 2, 3, 5, 10)}, id="38-37 would become 38-42"),
        pytest.param([28, 27, 5], {A: (10,), B: (1, 2, 3, 5)}, id="level, with fewer score cards"),
    ],
)
def test_nobody_drops_out_into_a_loss(totals, taken):
    assert choices(duel("R3 / R2 / B1", totals, taken)) == {"play R3"}


@pytest.mark.parametrize(
    ("totals", "taken"),
    [
        pytest.param([17, 32, 5], {A: (1, 2, 3, 5, 10)}, id="ahead even of Zero-Win"),
        pytest.param([27, 28, 5], {A: (1, 2, 3, 5), B: (10,)}, id="level, with more score cards"),
    ],
)
def test_a_win_that_dropping_out_makes_certain_is_taken(totals, taken):
    assert choices(duel("R3 / R2 / B1", totals, taken)) == {"drop"}


def test_nobody_drops_out_when_whoever_stays_will_pass_them_with_zero_win():
    taken = {A: (1, 2, 3, 5, 10)}
    assert choices(position("R3 / R2 / B1", totals=[17, 36, 35], taken=taken, number=6)) == {
        "play R3"
    }


def test_the_last_card_of_the_game_minds_the_tie_break():
    hands, taken = "R3 B1 / G1 G5 / G1 G2", {A: (1,), B: (2,), C: (3, 5)}
    state = position(hands, totals=[9, 30, 19], taken=taken, number=6, five_tricks=True)
    assert choices(play(state, "R3 G5")) == {"play G1"}


def end_of(state, seat, move):
    after = state.copy()
    after.apply(seat, move, RandomDealer(Random(0)))
    return after.outcome() and after.outcome().places[seat]


@pytest.mark.parametrize("five_tricks", [False, True])
def test_normal_never_ends_a_game_worse_than_it_could_have(five_tricks):
    rng, endings = Random(1), 0
    for _ in range(200):
        state = YOZURE.start(3, {"five_tricks": five_tricks}, RandomDealer(rng))
        state.history = finished_rounds([rng.randrange(30, 42) for _ in range(3)], 5)
        while not state.outcome():
            seat = state.to_act()[0]
            move = YOZURE.strategy.rule_of_thumb(state, seat)
            if state.round.tricks_done:
                places = {m: end_of(state, seat, m) for m in state.legal_moves(seat)}
                if places[move]:
                    assert places[move] == min(filter(None, places.values()))
                    assert move != "drop" or places[move] == 1 or not could_win(state, seat)
                    endings += len(places) > 1
            state.apply(seat, move, RandomDealer(rng))
    assert endings > 10


def could_win(state, seat):
    """Whether leading could win, with the cards where they really are."""
    leads = [move for move in state.legal_moves(seat) if move != "drop"]
    return any(wins_after(state, seat, move, Random(0)) for move in leads)


def test_the_last_naming_of_tokyo_line_takes_the_best_place():
    rng, settled = Random(2), 0
    for _ in range(150):
        options = TOKYOLINE.check(3, {"deals": 1})
        state = TOKYOLINE.start(3, options, RandomDealer(rng))
        while sum(state.hands).bit_count() > 1:
            seat = state.to_act()[0]
            state.apply(seat, state.legal_moves(seat)[-1], RandomDealer(rng))
        [seat] = state.to_act()
        places = {move: end_of(state, seat, move) for move in state.legal_moves(seat)}
        if len(set(places.values())) > 1:
            settled += 1
            view = state.view(seat)
            tried = [
                choose(TOKYOLINE, view, Level.NORMAL, ""),
                *TOKYOLINE.strategy.candidates(view),
            ]
            assert {places[move] for move in tried} == {min(places.values())}
    assert settled > 10


def test_whatever_is_ruled_out_as_lost_is_lost_and_some_pick_is_always_left():
    rng, ruled_out = Random(3), 0
    for _ in range(300):
        totals = [rng.randrange(20, 32) for _ in range(3)]
        state = position("R1 R4 B2 / R2 G3 B5 / Y4 G5 B3", totals=totals, number=6)
        while not state.outcome():
            seat, sound = state.round.turn(), sound_picks(state.round, state.totals)
            assert sound
            move = rng.choice(state.legal_moves(seat))
            if move == "drop" and None not in sound:
                ruled_out += 1
                assert not wins_after(state, seat, move, rng)
            state.apply(seat, move, RandomDealer(rng))
    assert ruled_out > 20


def wins_after(state, seat, move, rng):
    after = state.copy()
    after.apply(seat, move, RandomDealer(rng))
    while not after.outcome():
        play(after, rng.choice(after.legal_moves(after.round.turn())).split()[-1])
    return after.outcome().places[seat] == 1
