"""What the search and the coach rely on: playouts, their marks, the odds and exact endgames."""

from random import Random
from statistics import fmean

import pytest

from engine.cpu.coach import judge
from engine.cpu.levels import Level, choose
from engine.dealer import RandomDealer
from engine.games.koira import KOIRA
from engine.games.koira.cards import DECK
from engine.games.koira.cpu import endgame, evaluation, prospects
from engine.games.koira.cpu.strategy import MARKS
from tests.support.games.koira import A, B, C, phase_one, phase_two, run

STRATEGY = KOIRA.strategy


def play_out(state, move):
    return STRATEGY.play_out(state.copy(), state.turn, move, Random(0))


def positions(seed, seats, options):
    """A game between rules of thumb. It is one state throughout."""
    dealer = RandomDealer(Random(seed))
    state = KOIRA.start(seats, KOIRA.check(seats, options), dealer)
    while not state.losers:
        yield state
        state.apply(state.turn, STRATEGY.rule_of_thumb(state, state.turn), dealer)


@pytest.mark.parametrize(
    ("state", "move", "marks"),
    [
        (phase_one("Ac 2c", "3d 4d", "3h 4h"), "play Ac", {"wins_trick"}),
        (phase_one("Ac 2c", "3d 4d", "3h 4h"), "play 2c", set()),
        (phase_two("Ac 2c", "3d 4d", "3h 4h"), "play Ac", {"next_takes"}),
        (phase_two("Ac", "3d 4d", "3h 4h"), "play Ac", {"next_takes", "goes_out"}),
        (
            run(phase_two("3h 5d", "4h 6d", "9h 2c"), "3h 4h"),
            "play 9h",
            {"trick_completes", "leads_next"},
        ),
    ],
)
def test_marks_say_what_came_of_the_move(state, move, marks):
    assert set(play_out(state, move).marks) == marks


@pytest.mark.parametrize("seed", range(6))
def test_any_legal_move_can_be_played_out_and_every_candidate_is_legal(seed):
    rng = Random(seed)
    options = {option.name: rng.choice(option.values) for option in KOIRA.options}
    for state in positions(seed, 3 + seed, options):
        view = state.view(state.turn)
        assert set(STRATEGY.candidates(view)) <= set(view.legal)
        assert STRATEGY.beginner(view, rng) in view.legal
        playout = play_out(state, rng.choice(view.legal))
        assert 0 <= playout.value <= 1
        assert set(playout.marks) <= set(MARKS)


def test_the_odds_foretell_who_loses():
    safe, doomed = [], []
    for seed in range(200):
        forecasts = []
        for state in positions(seed, 4, {}):
            if state.phase == 2 and not state.table:
                still_in = [seat for seat in range(4) if seat not in state.out]
                forecasts += [(seat, evaluation.safety(state, seat)) for seat in still_in]
        safe += [seat not in state.losers for seat, chance in forecasts if chance > 0.8]
        doomed += [seat not in state.losers for seat, chance in forecasts if chance < 0.2]
    assert fmean(safe) > 0.85
    assert fmean(doomed) < 0.2


def best_play_loser(state):
    """Plain minimax over the checked moves."""
    if state.losers:
        return state.losers[0]
    for move in state.legal_moves(state.turn):
        after = state.copy()
        after.apply(state.turn, move, None)
        if (loser := best_play_loser(after)) != state.turn:
            return loser
    return state.turn


def test_the_endgame_agrees_with_plain_minimax():
    losers = []
    for seed in range(60):
        rng = Random(seed)
        cards = rng.sample(DECK[26:32] + DECK[39:43] + DECK[:3], 7)
        options = {"count_cards": seed % 3 == 0, "min_run": 2 + seed % 2}
        state = phase_two(" ".join(cards[:4]), " ".join(cards[4:]), "", out=(C,), **options)
        losers.append(best_play_loser(state))
        assert endgame.loser(state) == losers[-1]
    assert set(losers) == {A, B}


def test_an_endgame_that_is_too_big_or_has_three_players_is_left_unsolved():
    assert endgame.loser(phase_two("2c", "3c", "4c")) is None
    assert endgame.loser(phase_two(" ".join(DECK[::2]), " ".join(DECK[1::2]), "", out=(C,))) is None


def test_hard_keeps_every_endgame_that_it_can_win():
    kept = 0
    for seed in range(25):
        cards = Random(seed).sample(DECK, 9)
        state = phase_two(" ".join(cards[:5]), " ".join(cards[5:]), "", out=(C,))
        if endgame.loser(state) == B:
            state.apply(A, choose(KOIRA, state.view(A), Level.HARD, "seed", share=0.1), None)
            assert endgame.loser(state) == B
            kept += 1
    assert kept >= 8


def test_a_review_notices_a_won_endgame_thrown_away():
    view = phase_two("3h Kd", "9h", "", out=(C,)).view(A)
    mistake = judge(KOIRA, view, "play 3h", "seed")
    assert (mistake.better, mistake.cost) == ("play Kd", 1.0)


def test_the_piles_foretell_who_loses_long_before_phase_two():
    safest, least_safe = 0, 0
    for seed in range(600):
        ranked = None
        for state in positions(seed, 4, {}):
            if not ranked and not state.table and len(state.stock) <= 16:
                chances = [prospects.early_safety(state, seat) for seat in range(4)]
                assert sum(chances) == pytest.approx(3)
                ranked = sorted(range(4), key=chances.__getitem__)
        least_safe += ranked[0] in state.losers
        safest += ranked[-1] in state.losers
    assert least_safe > 1.5 * safest


def test_the_odds_can_be_given_in_mid_trick_even_when_an_empty_hand_is_to_act():
    empty_hands = 0
    for seed in range(30):
        for state in positions(seed, 6 + seed % 3, {}):
            if state.phase == 2:
                assert sum(evaluation.safeties(state)) == pytest.approx(len(state.hands) - 1)
                empty_hands += not state.hands[state.turn]
    assert empty_hands
