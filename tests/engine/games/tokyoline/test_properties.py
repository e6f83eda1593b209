"""What holds in every game, over a seeded spread of tables."""

from itertools import islice
from random import Random

import pytest

from engine.dealer import RandomDealer
from engine.games.tokyoline import TOKYOLINE
from engine.games.tokyoline.cards import POINTS, STATIONS, each
from engine.games.tokyoline.cpu.evaluation import chance_of_first
from engine.games.tokyoline.cpu.inference import TRUST, read
from engine.games.tokyoline.cpu.rule_of_thumb import judgement
from engine.games.tokyoline.cpu.strategy import MARKS
from engine.games.tokyoline.rules import FAMILIES
from tests.support.games.tokyoline import play, table

STRATEGY = TOKYOLINE.strategy


def positions(seed, careless=True):
    """Each state of a one-deal game, the finished one last."""
    rng, seats = Random(seed), 2 + seed % 5
    options = {option.name: rng.choice(option.values) for option in TOKYOLINE.options}
    options |= {"deals": 1, "follow": FAMILIES[seed // 2 % 7] if seed % 2 else "metro"}
    dealer = RandomDealer(rng)
    states = [TOKYOLINE.start(seats, options, dealer)]
    while states[-1].to_act():
        state = states[-1].copy()
        (seat,) = state.to_act()
        legal = state.legal_moves(seat)
        move = rng.choice(legal) if careless else STRATEGY.rule_of_thumb(state, seat)
        state.apply(seat, move, dealer)
        states.append(state)
    return states


def readings(state):
    return read(state.view(None), judgement(state.rules, state.seats, STRATEGY.weights))


@pytest.fixture(scope="module", params=range(30))
def states(request):
    return positions(request.param)


def test_every_winner_is_the_one_that_the_printed_numbers_give(states):
    view = states[-1].view(None)
    assert len(view.past_tricks) == 10
    for won, trick in view.past_tricks:
        ((at, named),) = [(n, play) for n, play in enumerate(trick.plays) if play.line]
        others = STATIONS[named.card].keys() - {named.line}
        trumps, plain = [], []
        for n, played in enumerate(trick.plays):
            numbers = STATIONS[played.card]
            carried = others & numbers.keys()
            by_any = carried and named.line not in numbers
            if n > at and (carried == others if view.rules.trump == "all" else by_any):
                trumps.append((min(numbers[line] for line in carried), n, played.seat))
            if named.line in numbers:
                plain.append((numbers[named.line], n, played.seat))
        number, _, seat = min(trumps or plain)
        assert (won.seat, won.number, won.trump) == (seat, number, bool(trumps))


def test_the_scores_are_those_of_the_cards_taken(states):
    end = states[-1]
    for seat, cards in enumerate(end.taken):
        points, tricks = sum(POINTS[card] for card in each(cards)), cards.bit_count() // end.seats
        scores = {"tricks": tricks, "points": points, "penalty": -points}
        assert end.outcome().scores[seat] == scores[end.rules.scoring]
        assert end.tallies[seat].tricks == tricks
    assert sum(tally.namings for tally in end.tallies) == 10


def test_the_marks_on_a_hand_agree_with_what_playing_does(states):
    for state in states[:-1]:
        (seat,) = state.to_act()
        view = state.view(seat)
        allowed = [held for held in view.held if held.reason is None]
        assert {held.card for held in allowed} == {move.split()[1] for move in view.legal}
        for held in allowed if view.trick.line else ():
            after = play(state.copy(), held.card).view(None)
            counted = (after.trick if after.plays else after.past_tricks[-1][1]).counted[-1]
            assert (counted.winning, counted.trump) == (held.winning, held.trump)
            assert (counted.line, counted.number) == (held.line, held.number)


def test_a_playout_is_the_game_that_the_rule_of_thumb_would_play(states):
    rng = Random(0)
    for state in rng.sample(states[:-1], 6):
        (seat,) = state.to_act()
        move = rng.choice(state.legal_moves(seat))
        playout = STRATEGY.play_out(state.copy(), seat, move, rng)
        real = play(state.copy(), move.removeprefix("play "))
        while real.to_act():
            play(real, STRATEGY.rule_of_thumb(real, *real.to_act()).removeprefix("play "))
        gained = [after - before for after, before in zip(real.points, state.points, strict=True)]
        assert playout.value == chance_of_first(state, gained, seat)
        won, trick = real.view(None).past_tricks[state.view(None).trick_number - 1]
        trumped = won.trump and trick.counted.index(trick.winner) > len(state.plays)
        facts = (won.seat == seat, won.seat != seat, trumped)
        now = [mark for mark, fact in zip(MARKS, facts, strict=False) if fact]
        later = [
            f"later {trick.winner.card}"
            for won, trick in real.view(None).past_tricks[state.view(None).trick_number :]
            if won.seat == seat
        ]
        assert playout.marks == (*now, *later)


def test_no_card_that_a_player_holds_is_ruled_out(states):
    for state in states[::5]:
        for reading, hand in zip(readings(state), state.hands, strict=True):
            assert not reading.impossible & hand


def test_imagined_deals_keep_the_deck_and_the_view(states):
    for state in states[:-1:7]:
        view = state.view(*state.to_act())
        for world in islice(STRATEGY.worlds(view, Random(0)), 4):
            assert sorted(world.cards()) == sorted(TOKYOLINE.deck)
            assert world.view(view.seat) == view


def test_a_player_who_did_not_follow_is_never_dealt_that_line():
    state = play(table("tokyo meguro", "daimon mita", ""), "tokyo JY", "daimon")
    for world in islice(STRATEGY.worlds(state.view(2), Random(0)), 50):
        assert not {"JY", "M"} & STATIONS[world.view(1).hand[0]].keys()


def test_careless_players_are_trusted_less_than_sensible_ones():
    def trust(careless):
        found = [r.trust for seed in range(10) for r in readings(positions(seed, careless)[-1])]
        return sum(found) / len(found)

    assert trust(careless=True) < TRUST / 2 < trust(careless=False)
