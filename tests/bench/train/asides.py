"""Learning which two cards to set aside.

One seat tries a few pairs on the same deal, the likelier the better the net thinks them, and plays
each round out with the tricks' net against a mixed field. The net learns how far each pair
ended above or below the others.
"""

from random import Random

import numpy as np

from engine.games.yozure.cpu import asides
from engine.games.yozure.cpu.observer import Observer
from tests.bench.train.field import THUMB
from tests.bench.train.games import GAMES, Line, new_game, next_round, play_round, prepare
from tests.bench.train.pupil import Pupil, backwards, new_net

WIDTHS = (96, 32)
TRIED = 5
DOUBT = 0.15
"""A pair is likelier to be tried the closer its merit is to the best, on this scale."""
MERIT = 10
"""Of a certain win, as the net counts."""
BATCH = 256

LESSON = np.dtype(
    [
        ("situation", np.uint8, (asides.SITUATION,)),
        ("hands", np.uint8, (TRIED, asides.HAND)),
        ("values", np.float32, (TRIED,)),
        ("weight", np.float32),
    ]
)


def try_pairs(net, state, styles, seat, chance):
    """A lesson that lacks its values, and a line for each pair. The state goes on with the last."""
    prepare(state, styles, undecided=seat)
    pairs, situation, hands = asides.describe(state, seat)
    merits = net.merits(asides.inputs(situation[None], hands[None]))
    tried = np.resize(np.argsort(merits / DOUBT + chance.gumbel(size=len(pairs)))[-TRIED:], TRIED)
    others, lines = {n: styles.get(n, THUMB) for n in range(state.seats) if n != seat}, []
    for fork, pair in zip([*(state.copy() for _ in tried[1:]), state], tried, strict=True):
        fork.prepare(seat, pairs[pair])
        lines.append(Line(Observer.of(fork), others))
    return situation, hands[tried], lines


def lessons_from(net, player, games, chance):
    seats = [int(chance.integers(state.seats)) for state, _ in games]
    trials = [try_pairs(net, *game, seat, chance) for game, seat in zip(games, seats, strict=True)]
    play_round(player, [line for *_, lines in trials for line in lines])
    lessons = [
        (situation, hands, [MERIT * line.value(seat) for line in lines], lines[0].weight ** 2)
        for seat, (situation, hands, lines) in zip(seats, trials, strict=True)
    ]
    return np.array(lessons, LESSON)


def gradients(net, lessons):
    """Of the squared error in how each pair stands to the mean of those tried with it."""
    given = asides.inputs(lessons["situation"], lessons["hands"])
    hidden = net.hidden(given)
    misses = (hidden[-1] @ net.layers[-1]).reshape(-1, TRIED) - lessons["values"]
    misses -= misses.mean(1, keepdims=True)
    return backwards(net, given, hidden, misses * lessons["weight"][:, None] / len(lessons))


def untrained(chance):
    blank = np.zeros(1, LESSON)
    return new_net(asides.inputs(blank["situation"], blank["hands"]), WIDTHS, chance)


def course(player, steps, seed, taught=None):
    """Yields the net after each step. `player` is the net that plays the tricks."""
    rng, chance = Random(seed), np.random.default_rng(seed)
    pupil = Pupil(taught or untrained(chance), LESSON, gradients, chance, BATCH, bool(taught))
    games = [new_game(rng) for _ in range(GAMES)]
    for step in range(steps):
        lessons = lessons_from(pupil.player, player, games, chance)
        games = [next_round(*game, rng) for game in games]
        pupil.study(lessons, step / steps)
        yield pupil.player
