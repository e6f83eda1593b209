"""Phase 1: the worked examples, and each ruling."""

from random import Random

import pytest

from engine.dealer import Deal, ScriptedDealer, SeededDealer
from engine.game import IllegalMove
from engine.games.koira import KOIRA, events
from engine.games.koira.cards import DECK
from tests.support.games.koira import A, B, C, D, E, held, phase_one, run, told


def test_everyone_gets_three_cards_and_the_first_seat_leads():
    deal = Deal([list(DECK[n : n + 3]) for n in (0, 3, 6)], list(DECK[9:]))
    state = KOIRA.start(3, KOIRA.check(3, {}), ScriptedDealer([deal]))
    assert state.legal_moves(A) == ["play 2c", "play 3c", "play 4c", "flip"]
    assert state.view(None).stock_size == 43
    assert told(run(state, "flip"), events.Flipped) == [events.Flipped(A, "Jc")]


def test_example_tie_and_last_card():
    state = phase_one("Kc 4d 2c", "7h 3c 4c", "Kd 5c 7c", stock="Js 6c 6d Qh")
    view = run(state, "Kc 7h Kd").view(None)
    assert (view.contenders, view.to_act, view.to_beat) == ((A, C), (A,), None)
    assert view.stock_size == 4, "nobody draws until the trick is settled"
    view = run(state, "4d flip").view(None)
    assert told(state, events.Won) == [events.Won(C, ("Kc", "7h", "Kd", "4d", "Js"))]
    assert held(state.hands) == ["2c 6d", "3c 4c", "5c 6c 7c"]
    assert (view.trump_card, view.trump, view.trump_owner) == ("Qh", "h", A)
    assert (view.pile_sizes, view.to_act) == ((0, 0, 5), (C,))


def test_example_the_only_tied_player_with_a_card_wins_even_with_a_two():
    state = run(phase_one("9c", "9d 2d", "4h"), "9c 9d 4h")
    assert state.legal_moves(B) == ["play 2d"]
    run(state, "2d")
    assert told(state, events.LeftTie) == [events.LeftTie(A)]
    assert held(state.hands) == ["2s", "9c 2d 9d 4h", ""]
    assert (state.phase, state.turn) == (2, B)


def test_example_a_tie_that_nobody_can_play_off_is_shuffled():
    state = run(phase_one("9c", "9d", "4h"), "9c 9d 4h", ScriptedDealer([["4h", "9c", "9d"]]))
    assert held(state.hands) == ["9d 4h 2s", "9c", ""]
    assert told(state, events.Shuffled) == [events.Shuffled((A, B), ("9c", "9d", "4h"))]
    assert state.turn == A, "nobody has won a trick"


def test_example_split_ties():
    state = phase_one("Qc 2c", "3d 3c", "Qh 4c", "8s 6c", "5c 7c", split_ties=True)
    run(state, "Qc 3d Qh 8s 5c")
    assert held(state.piles) == ["5c Qc", "", "Qh 8s", "", "3d"]
    assert told(state, events.Split)[0].shares[E] == ("3d",)
    assert state.turn == A


def test_a_split_sorts_equal_ranks_by_play_and_the_last_player_may_be_tied():
    state = phase_one("2c 3c", "Qc 4c", "5s 6c", "5d 7c", "Qh 8c", split_ties=True, leader=B)
    assert held(run(state, "Qc 5s 5d Qh 2c").piles) == ["2c", "Qc 5s", "", "", "5d Qh"]
    state = phase_one("Qc 2c", "5s 3c", "Qh 4c", split_ties=True)
    assert held(run(state, "Qc 5s Qh").piles) == ["Qc", "", "Qh 5s"]


def test_a_split_among_everyone_leaves_each_their_own_card():
    state = phase_one("Qc 2c", "Qd 3c", "Qh 4c", split_ties=True)
    assert held(run(state, "Qc Qd Qh").piles) == ["Qc", "Qd", "Qh"]


def test_only_the_new_cards_of_those_still_tied_are_compared():
    state = phase_one("Kc 5c 2c", "Kd 5d 3d", "Kh 4h Ah")
    assert run(state, "Kc Kd Kh 5c 5d 4h").contenders == (A, B)
    assert told(run(state, "2c 3d"), events.Won)[0].seat == B


def test_a_shuffle_starts_with_the_tied_player_who_played_first_and_the_leader_leads_again():
    state = phase_one("9c", "3h 2c", "4h 3c", "9d", "5h", leader=C)
    run(state, "4h 9d 5h 9c 3h", ScriptedDealer([["3h", "4h", "5h", "9c", "9d"]]))
    assert held(state.piles) == ["9c 4h", "", "", "9d 3h 5h", ""]
    assert state.turn == C


def test_a_tied_player_with_no_cards_must_flip_and_one_who_cannot_drops_out():
    state = phase_one("Kc 5c 6c", "Kd 5d 6d", "2h 3h 4h", stock="2c As")
    run(state, "Kc Kd 2h 5c 5d 6c 6d")
    assert state.legal_moves(A) == ["flip"]
    assert state.is_forced(A)
    run(state, "flip")
    assert told(state, events.LeftTie) == [events.LeftTie(B)]
    assert told(state, events.Won)[0].seat == A


def test_the_last_stock_card_cannot_be_flipped():
    state = run(phase_one("2c 3c 4c", "2d 3d 4d", "2h 3h 4h", stock="Ks As"), "flip")
    assert state.legal_moves(B) == ["play 2d", "play 3d", "play 4d"]
    assert state.view(B).refusal("flip") == "cannot_flip"
    run(state, "2d 2h")
    assert told(state, events.TrumpShown) == [events.TrumpShown(B, "As")], "A has three cards"


def test_the_winner_draws_first_and_then_each_player_clockwise():
    state = phase_one("2c 3c 4c", "Ad 3d 4d", "2h 3h 4h", stock="5s 6s 7s 8s 9s")
    assert held(run(state, "2c Ad 2h").hands) == ["3c 4c 7s", "3d 4d 5s", "3h 4h 6s"]


def test_a_lead_that_falls_to_an_empty_hand_moves_clockwise():
    state = run(phase_one("2c 3c", "Ad", "2h", "3d 4d"), "2c Ad 2h 3d")
    assert state.contenders == (D, A)


def test_the_only_hand_left_is_put_down_and_counts_as_winning_the_last_trick():
    state = run(phase_one("Ac", "2d", "2h 3h 9h"), "Ac 2d 2h")
    assert told(state, events.PutDown) == [events.PutDown(C, 2)]
    assert held(state.hands) == ["Ac 2d 2h 2s", "", "3h 9h"]
    assert (state.turn, state.size, state.view(None).blue_mattises) == (C, 3, (B,))


def test_the_view_says_who_is_winning():
    view = run(phase_one("9c", "4d", "9h", "2c"), "9c 4d 9h").view(D)
    assert (view.winning, view.to_beat.cards, view.take_brings) == ((A, C), ("9c",), ())


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("play 2c-3c", "one_card_only"),
        ("take", "nothing_to_take"),
        ("play 2d", "not_in_hand"),
        ("play 2c-2c", "unknown_move"),
    ],
)
def test_a_refusal_names_its_reason(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        phase_one("2c 3c", "2d", "2h").apply(A, move, SeededDealer(""))


def test_a_last_card_is_forced_only_when_there_is_no_flip():
    assert phase_one("2c", "2d", "2h").is_forced(A)
    assert not phase_one("2c", "2d", "2h", stock="3s 4s").is_forced(A)
    assert not phase_one("2c 3c", "2d", "2h").is_forced(A)


def test_shuffled_cards_stay_hidden_until_they_are_played():
    state = phase_one("9c", "9d", "4h", "5h")
    run(state, "9c 9d 4h 5h", ScriptedDealer([["4h", "9c", "5h", "9d"]]))
    view = state.view(C)
    assert view.known == (("2s",), (), (), ())
    worlds = [KOIRA.imagine(view, Random(seed)) for seed in range(60)]
    assert len({world.hands[B] for world in worlds}) == 6, "any two of the four"
    assert KOIRA.imagine(state.view(A), Random(0)).hands == state.hands, "A can work it out"
    assert run(state, "4h-5h").view(C).known == (("2s",), ("9c", "9d"), (), ())
