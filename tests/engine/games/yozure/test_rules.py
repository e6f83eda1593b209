"""The worked examples, rulings and option of the rules page."""

import pytest

from engine.dealer import Deal, ScriptedDealer
from engine.game import IllegalMove
from engine.games.yozure import YOZURE
from engine.games.yozure.cards import DECK
from engine.games.yozure.events import Exchanged, RoundStarted
from engine.games.yozure.moves import Phase
from engine.games.yozure.scoring import Status
from tests.support.games.yozure import DEALER, A, B, C, D, next_round, play, position, start

THIRD_TRICK = "Y5 Y1 Y2 Y3 / R1 R2 R3 R4 / G3 G1 G2 G4 / B5 B1 B2 B3"


def changes(state):
    return [score.change for score in state.history[-1]]


def test_the_later_of_two_identical_cards_wins():
    state = play(position("R4 B1 / R4 B2 / R2 B3 / G5 B4"), "R4 R4 R2 G5")
    assert state.view(None).last_trick.winner == B
    assert state.to_act() == (B,)


def test_a_low_trump_beats_the_lead_suit_and_a_higher_trump_beats_that():
    state = play(position("R5 B1 / G1 B2 / G2 B3 / R4 B4", trump="G"), "R5 G1 G2 R4")
    assert state.round.score_cards == [(), (), (5,), ()]


def test_an_unmatched_leader_is_spirited_away_and_the_score_card_is_removed():
    state = play(position(THIRD_TRICK), "Y5 R1 G3 B5")
    view = state.view(None)
    assert (view.last_trick.spirited, view.last_trick.winner) == (A, None)
    assert view.last_trick.spectre == (0, 5, 3, 1)
    assert state.round.score_cards == [()] * 4
    assert (view.to_act, view.trick_number, view.prize) == ((B,), 4, 4)


def test_a_trump_wins_a_spirited_leaders_trick_and_gains_spectre_points_too():
    state = play(position(THIRD_TRICK, trump="G"), "Y5 R1 G3 B5")
    assert state.round.score_cards == [(), (), (3,), ()]
    assert state.round.spectre == [0, 5, 3, 1]
    assert state.to_act() == (C,)


def test_a_spirited_leader_does_not_win_even_with_a_trump():
    state = play(position(THIRD_TRICK, trump="Y"), "Y5 R1 G3 B5")
    assert state.view(None).last_trick.winner is None


@pytest.mark.parametrize(("before", "after"), [(2, 0), (0, 0), (10, 7)])
def test_being_spirited_away_loses_the_round_and_three_points_down_to_zero(before, after):
    state = position("Y5 / R1 / G3 / B5", totals=[before, 9, 9, 9], taken={A: (1, 5)})
    state.round.spectre[A] = 4
    assert state.view(A).at_risk(A) == (10, before - after)
    score = play(state, "Y5 R1 G3 B5").history[-1][A]
    assert (score.total, score.penalty, score.bravery) == (after, before - after, 0)


@pytest.mark.parametrize(("taken", "gain"), [((), 10), ((2,), 7)])
def test_the_lead_passes_to_a_player_who_earns_bravery_without_winning(taken, gain):
    state = position("B5 G1 / B1 G2 / B2 R1 / B3 R3", taken={C: taken})
    play(state, "B5 B1 B2 B3 drop drop R1 R3")
    assert changes(state) == [5, 0, gain, 10]
    assert [score.bravery for score in state.history[-1]] == [0, 0, 5, 0]


def test_the_last_player_in_has_stayed_to_the_end_but_earns_no_bravery():
    state = play(position(THIRD_TRICK, taken={A: (1, 2)}), "drop drop drop")
    assert changes(state) == [3, 0, 0, 5]
    assert [score.status for score in state.history[-1]] == [Status.DROPPED_OUT] * 3 + [Status.IN]


def test_the_round_ends_at_once_when_a_spiriting_leaves_one_player():
    state = play(position(THIRD_TRICK), "drop drop G3 B1")
    assert changes(state) == [0, 0, -3, 5 + 5]


def test_three_players_play_a_sixth_trick_without_a_score_card():
    state = play(position("R5 B1 / R1 B2 / R2 G1"), "R5 R1 R2 B1 B2 G1")
    assert changes(state) == [10 + 5, 5, 5]
    assert state.history[-1][B].score_cards == ()


def test_the_sixth_trick_of_three_players_can_still_spirit_its_leader_away():
    assert changes(play(position("R5 B1 / R1 G2 / R2 G1"), "R5 R1 R2 B1 G2 G1")) == [-3, 9, 10]


def test_five_tricks_gives_bravery_with_the_fifth_lead():
    state = play(position("R1 B1 / R5 B2 / R2 G1", five_tricks=True), "R1 R5")
    assert not state.is_forced(C)
    assert changes(play(state, "R2")) == [10, 10, 5]


def test_five_tricks_changes_nothing_for_four_players():
    assert start(4, five_tricks=True) == start(4)


def test_the_first_round_has_no_trump_and_everyone_sets_aside_at_once():
    state = start()
    assert (state.phase, state.to_act(), state.round.trump) == (Phase.ASIDE, (A, B, C, D), None)
    for seat in (C, A, D):
        state.apply(seat, state.legal_moves(seat)[0], DEALER)
    assert [player.has_set_aside for player in state.view(B).players] == [True, False, True, True]
    state.apply(B, state.legal_moves(B)[0], DEALER)
    assert state.to_act() == (A,)
    assert [len(hand) for hand in state.round.hands] == [6] * 4


def test_level_totals_bring_no_trump_or_exchange_and_the_start_moves_clockwise():
    view = next_round([7, 7, 7, 7], number=3).view(None)
    assert (view.phase, view.starter, view.leader) == (Phase.ASIDE, C, C)


def test_a_player_alone_in_last_place_must_name_trump():
    state = next_round([9, 9, 9, 4], number=3)
    assert state.to_act() == (D,)
    assert state.legal_moves(D) == ["trump R", "trump B", "trump G", "trump Y"]
    state.apply(D, "trump G", DEALER)
    assert (state.phase, state.view(A).trump) == (Phase.ASIDE, "G")


def test_players_tied_for_last_exchange_clockwise_from_the_start_seat():
    state = next_round([4, 9, 9, 4], number=3)
    assert state.events[-1] == RoundStarted(3, C, (D, A))
    hand, stock = state.round.hands[D][:], state.round.stock
    assert state.to_act() == (D,)
    state.apply(D, f"exchange {hand[0]} {hand[1]}", DEALER)
    assert sorted(state.round.hands[D]) == sorted([*hand[2:], *stock[:2]])
    assert state.round.stock == stock[2:]
    assert state.view(D).discards == tuple(hand[:2])
    state.apply(A, "exchange", DEALER)
    assert state.events[-2:] == (Exchanged(D, 2), Exchanged(A, 0))
    assert (state.phase, state.round.trump) == (Phase.ASIDE, None)


def test_identical_cards_and_both_orders_of_a_pair_count_as_one_move():
    hands = [list(DECK[start : start + 8]) for start in range(0, 32, 8)]
    state = YOZURE.start(4, {"five_tricks": False}, ScriptedDealer([Deal(hands, list(DECK[32:]))]))
    assert state.view(A).hand == ("R1", "R1", "R2", "R2", "R3", "R3", "R4", "R4")
    assert len(state.legal_moves(A)) == 4 + 6
    state.phase = Phase.EXCHANGE
    assert len(state.legal_moves(A)) == 1 + 4 + 10
    assert position("R1 R1 / B1 B2 / G1 G2 / Y1 Y2").legal_moves(A) == ["play R1", "drop"]


@pytest.mark.parametrize(
    ("written", "listed"),
    [
        ("aside B2 R5", "aside R5 B2"),
        ("exchange Y1 G3", "exchange G3 Y1"),
        ("exchange", "exchange"),
        ("trump R", "trump R"),
        ("aside ?? R1", "aside ?? R1"),
    ],
)
def test_a_pair_may_be_written_in_either_order(written, listed):
    assert YOZURE.normalise(written) == listed


@pytest.mark.parametrize(
    ("before", "seat", "move", "reason"),
    [
        ("", B, "play R2", "not_your_turn"),
        ("", A, "play R9", "unknown_move"),
        ("", A, "aside R1 B1", "wrong_phase"),
        ("", A, "play Y5", "not_in_hand"),
        ("", A, "drop", "drop_first_trick"),
        ("R1", B, "drop", "drop_not_leader"),
        ("R1", B, "play G1", "must_follow"),
    ],
)
def test_a_refusal_says_why(before, seat, move, reason):
    hands = "R1 B1 B2 B3 B4 B5 / R2 G1 G2 G3 G4 G5 / R3 Y1 Y2 Y3 Y4 Y5"
    state = play(position(hands), before)
    with pytest.raises(IllegalMove, match=reason):
        state.apply(seat, move, DEALER)


def test_only_a_followers_last_card_is_forced():
    state = position("R1 / R2 / R3 / R4")
    assert not state.is_forced(A)
    assert play(state, "R1").is_forced(B)
    assert not play(position("R1 B1 / R2 B2 / R3 B3"), "R1").is_forced(B)


def test_level_totals_go_to_more_score_cards_even_if_spirited_away_and_are_then_shared():
    taken = {A: (1, 2), B: (3,), C: (4,), D: (5,)}
    state = position("Y5 / R5 / G5 / B5", totals=[23, 16, 15, 2], taken=taken, number=4)
    outcome = play(state, "Y5 R5 G5 B5").outcome()
    assert (outcome.scores, outcome.places) == ([20, 20, 20, 8], [1, 2, 2, 4])
    assert outcome.figures[A] == {"spirited_away": 1, "dropped_out": 0, "bravery": 0, "zero_win": 0}


def test_the_view_follows_a_trick_as_it_is_played():
    state = play(position("R3 B1 / G1 B2 / R4 B3 / G2 Y1", trump="G"), "R3 G1")
    view = state.view(C)
    assert (view.lead_suit, view.winning.seat, view.is_matched) == ("R", B, False)
    assert [player.voids for player in view.players] == ["", "R", "", ""]
    assert not view.would_win("R4")
    view = play(state, "R4").view(D)
    assert view.is_matched
    assert view.would_win("G2")
    assert [event.card for event in state.view(A).news] == ["G1", "R4"]
