"""Phase 2: the worked examples, each ruling and each option."""

import pytest

from engine.games.koira import events
from engine.games.koira.cards import DECK
from engine.games.koira.shed import STALL
from tests.support.games.koira import A, B, C, D, held, phase_two, run, told

SIZE_EXAMPLE = ("4h 5h 6h 2s 2c", "9h 7s 3c", "4c")


def words(state):
    return " ".join(move.removeprefix("play ") for move in state.legal_moves(state.turn))


def test_example_size():
    state = run(phase_two(*SIZE_EXAMPLE), "4h-6h 9h")
    view = state.view(C)
    assert (view.to_beat.cards, view.take_brings, view.needed) == (("9h",), ("4h", "5h", "6h"), 1)
    assert run(state, "take").view(A).needed == 2
    assert not state.view(A).completes("play 2s")
    assert run(state, "2s").view(B).completes("play 7s")
    run(state, "7s")
    assert told(state, events.Completed) == [events.Completed(B, (("9h",), ("2s",), ("7s",)))]
    assert (held(state.hands), state.turn) == (["2c", "3c", "4c 4h 5h 6h"], B)


def test_example_size_with_take_one():
    state = run(phase_two(*SIZE_EXAMPLE, take_one=True), "4h-6h 9h")
    assert state.view(C).take_brings == ("4h",)
    run(state, "take 2s")
    assert told(state, events.Completed) == [events.Completed(A, (("5h", "6h"), ("9h",), ("2s",)))]
    assert held(state.hands)[C] == "4c 4h"


def test_example_two_blue_mattises():
    state = run(phase_two("3c 9d", "", "", "5h"), "3c")
    assert words(state) == "take"
    assert state.is_forced(B)
    view = run(state, "take").view(None)
    assert (view.to_act, view.size, view.blue_mattises) == ((D,), 4, (C,))


def test_example_going_out():
    state = run(phase_two("3c 2d", "5c 9d", "8c"), "3c 5c 8c")
    assert (state.turn, state.size) == (A, 2)
    assert [state.has_finished(seat) for seat in (A, B, C)] == [False, False, True]
    assert state.is_forced(A)
    outcome = run(state, "2d").outcome()
    assert (outcome.scores, outcome.places) == ([0, -1, 0], [1, 3, 1])
    assert state.log.history == ((2, 2, 1), (1, 1, 0), (0, 1, 0))


@pytest.mark.parametrize(
    ("options", "plays"),
    [
        ({}, "Ac 2d 2d-3d 2d-4d 3d 3d-4d 4d"),
        ({"min_run": 3}, "Ac 2d 2d-4d 3d 4d"),
        ({"runs_from_two": True}, "Ac 2d 2d-3d 2d-4d 3d 4d"),
        ({"min_run": 3, "runs_from_two": True}, "Ac 2d 2d-4d 3d 4d"),
    ],
)
def test_any_part_of_a_run_may_be_led_and_runs_do_not_wrap(options, plays):
    state = phase_two("Ac 2d 3d 4d", "5h", "6h", **options)
    assert words(state) == plays
    assert state.view(A).suits() == {"c": [("Ac",)], "d": [("2d", "3d", "4d")]}


def test_the_whole_deck_has_364_plays():
    assert len(phase_two(" ".join(DECK), "", "").legal_moves(A)) == 364


def test_a_plain_play_is_beaten_higher_in_suit_or_by_any_trump_and_taking_is_always_allowed():
    state = run(phase_two("5h 6h 7h 2c", "4h 8h 9h Ad 2s", "3c"), "5h-7h")
    assert words(state) == "8h 8h-9h 9h 2s take"


def test_a_trump_is_beaten_only_by_a_higher_trump():
    assert words(run(phase_two("5s 2c", "Ah 4s 6s", "3c"), "5s")) == "6s take"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("play 4h", "too_low"),
        ("play Ad", "wrong_suit"),
        ("play 8h-9h", "run_too_short"),
        ("play 8h-Th", "run_not_from_two"),
        ("play 8h-Jh", "not_in_hand"),
        ("play 9h-8h", "unknown_move"),
        ("flip", "cannot_flip"),
        ("play 8h", None),
    ],
)
def test_the_view_says_why_a_move_is_refused(move, reason):
    state = phase_two("5h 2c", "4h 8h 9h Th Ad", "3c", min_run=3, runs_from_two=True)
    assert run(state, "5h").view(B).refusal(move) == reason
    assert state.view(C).refusal(move) == "not_your_turn"


def test_a_take_that_only_the_player_knows_to_be_their_one_move_is_not_forced():
    state = run(phase_two("5h 2c", "4h", "3c"), "5h")
    assert words(state) == "take"
    assert not state.is_forced(B)


def test_the_size_stays_when_a_player_goes_out_so_one_may_face_ones_own_play():
    state = run(phase_two("3c", "5c 9c 2d", "2h"), "3c 5c take")
    assert (state.size, words(state), state.turn) == (3, "9c take", B)


def test_the_player_left_of_the_taker_leads_after_an_emptied_trick():
    state = run(phase_two("3c 2d", "5c 3d", "2h", "3h"), "3c 5c take take")
    assert (told(state, events.Emptied), state.turn) == ([events.Emptied(D)], A)


def test_a_blue_mattis_can_be_the_one_left_in_and_the_figures_count_it():
    state = run(phase_two("3c 5d", "", "2d"), "3c take 2d 5d")
    assert state.outcome().figures == [
        {"dog": 0, "blue_mattis": 0, "takes": 0},
        {"dog": 1, "blue_mattis": 1, "takes": 1},
        {"dog": 0, "blue_mattis": 0, "takes": 0},
    ]


def test_if_only_blue_mattises_are_left_to_lead_they_all_lose():
    outcome = run(phase_two("3c 4c 5c", "", "", count_cards=True), "3c-5c").outcome()
    assert (outcome.scores, outcome.places) == ([0, -1, -1], [1, 2, 2])


def test_count_cards_completes_a_trick_when_the_cards_reach_or_pass_its_size():
    state = run(phase_two("3c 4c 2d", "6c 7c 3d", "2h", count_cards=True), "3c-4c")
    assert state.view(B).needed == 1
    assert (run(state, "6c-7c").table, state.turn) == ([], B)


def test_trump_ends_completes_a_plain_led_trick_even_after_the_lead_is_taken():
    state = phase_two("3c 2d", "5c 3d", "2h", "2s 3h", trump_ends=True)
    assert (run(state, "3c 5c take 2s").table, state.turn) == ([], D)


def test_trump_ends_leaves_a_trump_led_trick_alone():
    state = phase_two("3s 2d", "5s 3d", "2h", trump_ends=True)
    assert len(run(state, "3s 5s").table) == 2


def test_tricks_shrink_after_twenty_dry_ones_until_a_lead_completes_itself():
    state = run(phase_two("2c 9d", "9h", "3c 9c", dry_tricks=STALL - 2), "2c take")
    assert (state.dry_tricks, state.size) == (19, 3)
    assert run(state, "3c take").size == 2
    assert run(state, "2c take").size == 1
    assert told(state, events.Stalled) == [events.Stalled(2), events.Stalled(1)]
    run(state, "3c")
    assert (state.turn, state.dry_tricks, state.size) == (A, 0, 3)


def test_an_emptied_trick_in_which_someone_went_out_is_not_dry():
    assert run(phase_two("2c", "9h", "3c 9c", dry_tricks=7), "2c take").dry_tricks == 0
