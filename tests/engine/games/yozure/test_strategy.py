"""What hints quote from playouts, and what the search infers."""

from itertools import islice
from math import isclose
from random import Random

import pytest

from engine.games.yozure import YOZURE
from engine.games.yozure.cpu.carelessness import PRIOR, careless_odds
from engine.games.yozure.cpu.evaluation import first_place_chance
from tests.support.games.yozure import DEALER, A, B, C, D, next_round, play, position, start


@pytest.mark.parametrize(
    ("hands", "before", "move", "marks"),
    [
        ("R5 / B1 / G1 / Y1", "", "play R5", {"spirited_away", "ends_spirited"}),
        ("R5 / B1 / G1 / Y1", "", "drop", {"escapes"}),
        ("R5 / R1 / G1 / Y1", "", "drop", set()),
        ("R5 / R1 / G1 / Y1", "", "play R5", {"wins_trick", "top_card", "bravery"}),
        ("R1 / R5 / G1 / Y1", "", "play R1", {"bravery", "zero_win"}),
        ("R5 / B1 / G1 / Y1", "R5", "play B1", {"spectre", "earns_spectre", "zero_win"}),
    ],
)
def test_marks_say_what_came_of_the_move(hands, before, move, marks):
    state = play(position(hands), before)
    playout = YOZURE.strategy.play_out(state, state.to_act()[0], move, Random(0))
    assert set(playout.marks) == marks


@pytest.mark.parametrize("rounds_left", [0, 1, 3])
def test_the_chances_of_first_place_add_up_and_follow_the_totals(rounds_left):
    now, totals = start().round, [30, 22, 15, 3]
    chances = [first_place_chance(now, totals, seat, rounds_left) for seat in (A, B, C, D)]
    assert isclose(sum(chances), 1)
    assert chances == sorted(chances, reverse=True)


def worlds(state, seat):
    return list(islice(YOZURE.strategy.worlds(state.view(seat), Random(0)), 200))


def test_whoever_named_trump_is_expected_to_hold_more_of_it():
    state = next_round([9, 4, 9, 9])
    state.apply(B, YOZURE.strategy.rule_of_thumb(state, B), DEALER)
    imagined, trump = worlds(state, A), state.round.trump
    held = [sum("".join(w.round.hands[seat]).count(trump) for w in imagined) for seat in (B, C)]
    assert held[0] > 1.3 * held[1]


def test_opponents_are_expected_to_have_set_low_cards_aside():
    state = start()
    for seat in (B, C, D):
        state.apply(seat, state.legal_moves(seat)[-1], DEALER)
    ranks = [int(card[1]) for world in worlds(state, A) for card in world.round.asides[B]]
    assert sum(ranks) / len(ranks) < 2.4
    assert 5 in ranks, "a careless opponent stays possible"


def test_saving_low_cards_for_the_last_tricks_marks_a_player_as_careless():
    state = play(position("R5 B5 / R1 B1 / R4 B4 / R3 B3"), "R5 R1 R4 R3 B5 B1 B4 B3")
    view = state.view(A)
    assert careless_odds(view, C) < PRIOR < careless_odds(view, B)
    imagined = worlds(state, A)
    careless = [sum(seat in world.careless for world in imagined) for seat in (A, C, B)]
    assert 0 == careless[0] < careless[1] < careless[2]
