"""Positions with one obviously right move."""

import pytest

from engine.cpu.levels import Level, choose
from engine.games.yozure import YOZURE
from tests.support.games.yozure import DEALER, A, B, C, D, next_round, play, position

pytestmark = pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])


def move(state, level):
    return choose(YOZURE, state.view(state.to_act()[0]), level, "obvious", share=0.5)


def test_takes_the_ten_point_card(level):
    state = position("R3 B1 / R2 B2 / R1 R5", five_tricks=True, taken={C: (1,)})
    assert move(play(state, "R3 R2"), level) == "play R5"


def test_trumps_to_take_the_ten_point_card(level):
    state = position("R5 B1 / R2 B2 / G1 Y5", trump="G", totals=[9, 9, 5], five_tricks=True)
    assert move(play(state, "R5 R2"), level) == "play G1"


def test_wins_cheaply_when_last_to_play(level):
    hands = "R2 B1 B2 / R1 B3 B4 / R3 R5 Y4"
    state = position(hands, five_tricks=True, taken={C: (1,)})
    assert move(play(state, "R2 R1"), level) == "play R3"


def test_keeps_the_top_trump_for_the_ten_point_card(level):
    hands = "R5 B1 B2 / R3 B3 B4 / R4 Y3 Y4 / G1 G5 Y2"
    state = position(hands, trump="G", totals=[9, 9, 9, 5], taken={D: (1,)})
    assert move(play(state, "R5 R3 R4"), level) != "play G5"


def test_plays_low_for_spectre_points_when_the_leader_is_lost(level):
    state = position("R5 B1 / G3 B2 / Y1 Y5", five_tricks=True)
    assert move(play(state, "R5 G3"), level) == "play Y1"


def test_drops_out_rather_than_lead_a_suit_that_nobody_has(level):
    state = position("R5 / B2 / G3 / Y4", taken={A: (4, 5)})
    state.round.voids = ["", "R", "R", "R"]
    assert move(state, level) == "drop"


def test_drops_out_of_a_hopeless_lead_even_when_behind_in_the_final_round(level):
    state = position("R5 / B2 / G3 / Y4", trump="R", totals=[10, 14, 12, 12], number=4)
    state.round.voids = ["", "R", "R", "R"]
    assert move(state, level) == "drop"


def test_leads_the_suit_that_can_still_be_matched(level):
    state = position("R5 B3 G4 / B2 B4 G5 / G3 B5 Y5 / Y4 Y3 G3")
    state.round.voids = ["", "R", "R", "R"]
    assert move(state, level) in ("play B3", "play G4")


def test_does_not_drop_out_early_with_a_strong_hand(level):
    hands = "R5 B5 G5 Y5 Y4 / R2 B2 G2 Y2 Y3 / R3 B3 G3 Y3 R4 / R4 B4 G4 Y4 B3"
    assert move(position(hands, taken={A: (1,)}), level) != "drop"


def test_leads_the_last_trick_when_only_that_can_win_the_game(level):
    state = position(
        "R5 / R4 / G3 / Y4", totals=[20, 32, 22, 21], taken={A: (5,), B: (1,)}, number=4
    )
    assert move(state, level) == "play R5"


def test_drops_out_when_that_makes_sure_of_the_game(level):
    state = position("R4 / R5 / G3 / Y4", totals=[30, 18, 18, 18], taken={A: (4, 5)}, number=4)
    assert move(state, level) == "drop"


def test_names_a_long_strong_suit_and_keeps_it(level):
    state = next_round([4, 9, 9, 9])
    now, wanted = state.round, ["R1", "B2", "G3", "G4", "G5", "G5", "Y1", "Y2"]
    rest = state.cards()
    for card in wanted:
        rest.remove(card)
    now.hands, now.stock = [wanted, rest[:8], rest[8:16], rest[16:24]], tuple(rest[24:])
    assert move(state, level) == "trump G"
    state.apply(A, "trump G", DEALER)
    assert "G" not in move(state, level)
