"""What holds throughout seeded games, at every seat count and with any options."""

from random import Random

import msgspec
import pytest

from engine.dealer import SeededDealer
from engine.games.koira import KOIRA, events
from engine.games.koira.cards import names
from engine.games.koira.moves import FLIP, PLAYS, TAKE
from engine.games.koira.position import EVENTS_KEPT


@pytest.fixture(scope="module", params=range(18))
def steps(request):
    """Each position of one game, with the move made in it and the position after."""
    rng, seats = Random(request.param), 3 + request.param % 6
    options = {option.name: rng.choice(option.values) for option in KOIRA.options}
    dealer = SeededDealer(str(request.param))
    state, steps = KOIRA.start(seats, options, dealer), []
    while not state.losers:
        sensible = KOIRA.strategy.rule_of_thumb(state, state.turn)
        move = sensible if rng.random() < 0.7 else rng.choice(state.legal_moves(state.turn))
        before, state = state, state.copy()
        state.apply(state.turn, move, dealer)
        steps.append((before, move, state))
    return steps


def test_the_legal_moves_are_exactly_those_that_the_view_does_not_refuse(steps):
    for state, _, _ in steps[::15]:
        view = state.view(state.turn)
        assert {move for move in (*PLAYS, FLIP, TAKE) if not view.refusal(move)} == set(view.legal)


def test_hands_are_full_at_every_phase_1_lead_while_the_stock_lasts(steps):
    for state, _, _ in steps:
        assert bool(state.stock) == (state.trump_card is None)
        if state.stock and not state.table:
            assert {hand.bit_count() for hand in state.hands} == {3}


def test_a_phase_2_table_rises_and_is_never_left_complete(steps):
    for state, _, _ in steps:
        if state.phase == 2:
            strengths = [(bool(cards & state.trumps()), cards) for _, cards in state.table]
            assert strengths == sorted(strengths)
            assert state.view(None).needed >= 1
            assert state.turn not in state.out


def test_the_view_foretells_what_a_move_does(steps):
    for state, move, after in steps:
        view = state.view(state.turn)
        if move == TAKE:
            assert names(after.hands[state.turn] ^ state.hands[state.turn]) == view.take_brings
        if not after.losers:
            assert view.completes(move) == (after.gone != state.gone)


def test_nobody_remembers_a_card_that_is_in_the_stock_or_a_phase_1_hand(steps):
    for state, _, _ in steps:
        if state.phase == 1:
            shown = msgspec.json.encode(state.view(None)).decode()
            secret = names(sum(state.hands) + sum(1 << card for card in state.stock))
            assert not [card for card in secret if f'"{card}"' in shown]


def test_a_playout_with_no_log_follows_the_same_rules(steps):
    for state, move, after in steps:
        if len(after.shuffled) <= len(state.shuffled):
            quiet = msgspec.structs.replace(state.copy(), log=None)
            quiet.apply(state.turn, move, SeededDealer(""))
            assert quiet == msgspec.structs.replace(after, log=None)


def test_the_log_has_the_whole_game_and_ends_with_the_losers(steps):
    *_, (_, _, end) = steps
    assert sum(isinstance(each, events.Took) for each in end.log.events) == sum(end.log.takes)
    assert len(end.log.events) < EVENTS_KEPT
    assert end.log.events[-1] == events.Lost(end.losers)
    assert sum(end.log.takes) == sum(move == TAKE for _, move, _ in steps)
