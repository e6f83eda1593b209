"""The net, what it is shown, and its trainer."""

import subprocess
import sys
from random import Random

import numpy as np
import pytest

from engine.cpu.net import Net
from engine.dealer import RandomDealer
from engine.games.yozure import YOZURE
from engine.games.yozure.cpu import asides
from engine.games.yozure.cpu.features import inputs
from engine.games.yozure.cpu.learnt import ASIDES, TRICKS, shipped, spare_pairs
from engine.games.yozure.cpu.observer import Observer, options
from engine.games.yozure.imagine import known_state
from engine.games.yozure.moves import spell
from tests.bench.train import asides as aside_course
from tests.bench.train import games, tricks
from tests.bench.train.field import THUMB
from tests.support.gradients import check_gradients


@pytest.mark.parametrize("seats", [3, 4])
def test_in_training_the_net_sees_just_what_a_view_shows(seats):
    rng, seen = Random(seats), 0
    state = YOZURE.start(seats, {"five_tricks": False}, RandomDealer(rng))
    while not state.outcome():
        followed, number = games.Line.at_first_trick(state, {}).observer.copy(), state.number
        while not state.outcome() and state.number == number:
            seat, picks = state.round.turn(), options(state.round)
            from_view = Observer.of(known_state(state.view(seat)))
            assert followed.describe(picks, picks[0]) == from_view.describe(picks, picks[0])
            followed.play(pick := rng.choice(picks))
            state.apply(seat, f"play {pick}" if pick else "drop", RandomDealer(rng))
            seen += 1
    assert seen > 30


def share_of_wins(net, count):
    """Against three rules of thumb, always on the same deals."""
    rng = Random("progress")
    dealer, wins = RandomDealer(rng), 0.0
    states = [YOZURE.start(4, {"five_tricks": False}, dealer) for _ in range(count)]
    while not states[0].outcome():
        thumbs = [dict.fromkeys({0, 1, 2, 3} - {n % 4}, THUMB) for n in range(count)]
        games.play_round(net, list(map(games.Line.at_first_trick, states, thumbs)))
        for state in states:
            state.end_round(dealer)
    for n, state in enumerate(states):
        places = state.outcome().places
        wins += (places[n % 4] == 1) / places.count(1)
    return wins / count


def test_the_shipped_net_beats_the_rule_of_thumb_and_an_untrained_one_does_not():
    untrained = tricks.untrained(np.random.default_rng(0))
    assert share_of_wins(shipped(TRICKS), 150) > 0.33 > 0.2 > share_of_wins(untrained, 60)


@pytest.mark.parametrize("seats", [3, 4])
def test_setting_aside_goes_by_the_view_and_keeps_the_best_trump(seats):
    rng, spared = Random(seats), []
    for _ in range(40):
        state = YOZURE.start(seats, {"five_tricks": False}, RandomDealer(rng))
        thumbs = dict.fromkeys(range(seats), THUMB)
        games.play_round(shipped(TRICKS), [games.Line.at_first_trick(state, thumbs)])
        state.end_round(RandomDealer(rng))
        games.prepare(state, {}, undecided=0)
        pairs = spare_pairs(state, 0)
        assert pairs == spare_pairs(known_state(state.view(0)), 0)
        assert {spell("aside", pair) for pair in pairs} == set(state.legal_moves(0))
        if (best := f"{state.round.trump}5") in state.round.hands[0]:
            spared.append(best in pairs[0])
    assert len(spared) > 5 and not any(spared)


def test_the_trainer_descends_the_loss_that_it_names():
    rng, chance = Random(0), np.random.default_rng(0)
    net = Net([layer.astype(float) for layer in tricks.untrained(chance).layers])
    lines = [games.Line.at_first_trick(*games.new_game(rng)) for _ in range(20)]
    lessons = tricks.lessons_from(net, lines, chance)
    rows, gain = np.ascontiguousarray(lessons["row"]), lessons["gain"]
    given = inputs(rows, np.arange(len(rows)).repeat(2), lessons["picks"].ravel().astype(np.intp))

    def loss():
        first, second = net.merits(given).reshape(-1, 2).T
        return 2 * np.mean(np.abs(gain) * np.logaddexp(0, np.sign(gain) * (second - first)))

    check_gradients(net, tricks.gradients(net, lessons), loss, chance)


def test_so_does_the_trainer_of_setting_aside():
    rng, chance = Random(0), np.random.default_rng(0)
    net = Net([layer.astype(float) for layer in shipped(ASIDES).layers])
    states = [games.new_game(rng) for _ in range(10)]
    lessons = aside_course.lessons_from(net, shipped(TRICKS), states, chance)

    def loss():
        merits = net.merits(asides.inputs(lessons["situation"], lessons["hands"]))
        misses = merits.reshape(len(lessons), -1) - lessons["values"]
        return np.mean(misses.var(1) * lessons["weight"]) * aside_course.TRIED / 2

    check_gradients(net, aside_course.gradients(net, lessons), loss, chance)


def test_the_bots_own_process_does_without_numpy():
    code = "import sys, bot.app.client, engine.cpu.jobs; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
