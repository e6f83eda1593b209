"""The net, what it is shown, and its trainer."""

import subprocess
import sys
from random import Random

import numpy as np
import pytest

from engine.cpu.net import Net
from engine.dealer import RandomDealer
from engine.yozure import YOZURE
from engine.yozure.cpu.features import inputs
from engine.yozure.cpu.learnt import shipped
from engine.yozure.cpu.observer import Observer, options
from engine.yozure.imagine import known_state
from tests.bench import train


@pytest.mark.parametrize("seats", [3, 4])
def test_in_training_the_net_sees_just_what_a_view_shows(seats):
    rng, seen = Random(seats), 0
    state = YOZURE.start(seats, {"five_tricks": False}, RandomDealer(rng))
    while not state.outcome():
        followed, number = train.Line.at_first_trick(state, ()).observer.copy(), state.number
        while not state.outcome() and state.number == number:
            seat, picks = state.round.turn(), options(state.round)
            from_view = Observer.of(known_state(state.view(seat)))
            assert followed.describe(picks, picks[0]) == from_view.describe(picks, picks[0])
            followed.play(pick := rng.choice(picks))
            state.apply(seat, f"play {pick}" if pick else "drop", RandomDealer(rng))
            seen += 1
    assert seen > 30


def test_the_shipped_net_beats_the_rule_of_thumb_and_an_untrained_one_does_not():
    untrained = train.new_net(np.random.default_rng(0))
    assert train.share_of_wins(shipped(), 150) > 0.33 > 0.2 > train.share_of_wins(untrained, 60)


def test_the_trainer_descends_the_loss_that_it_names():
    rng, chance = Random(0), np.random.default_rng(0)
    net = Net([layer.astype(float) for layer in train.new_net(chance).layers])
    games = [train.Line.at_first_trick(*train.new_game(rng)) for _ in range(20)]
    lessons = train.lessons_from(net, games, chance)
    rows, gain = np.ascontiguousarray(lessons["row"]), lessons["gain"]
    given = inputs(rows, np.arange(len(rows)).repeat(2), lessons["picks"].ravel().astype(np.intp))

    def loss():
        first, second = net.merits(given).reshape(-1, 2).T
        return 2 * np.mean(np.abs(gain) * np.logaddexp(0, np.sign(gain) * (second - first)))

    for layer, slope in zip(net.layers, train.gradients(net, lessons), strict=True):
        nudge, before = chance.normal(0, 1e-7, layer.shape), loss()
        layer += nudge
        assert loss() - before == pytest.approx((slope * nudge).sum(), rel=1e-2)


def test_the_bots_own_process_does_without_numpy():
    code = "import sys, bot.services, engine.cpu.jobs; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
