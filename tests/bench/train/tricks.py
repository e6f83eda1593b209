"""Learning what to play in the tricks.

Now and then a game forks: one copy goes on with the net's favourite pick and one with a rival,
on the same deal, to the end of the round. The net learns to prefer whichever did better, the more
the larger the difference. Luck mostly cancels between the two, so no critic is needed.
"""

from itertools import starmap
from random import Random

import numpy as np

from engine.games.yozure.cpu.features import ROW, as_rows, inputs
from engine.games.yozure.cpu.observer import PICKS
from tests.bench.train.games import GAMES, Line, new_game, next_round, play_round
from tests.bench.train.pupil import Pupil, backwards, new_net

WIDTHS = (160, 64, 32)
DOUBT, LEAST_FORKS = 0.6, 0.08
"""A fork is likelier the closer the rival's merit, on this scale."""
FORKS_BY_TRICK = np.array([0.5, 0.6, 1, 1.5, 2, 2])
"""Early forks take longer to play out, and teach less."""
LESSON = np.dtype([("row", ROW), ("picks", np.uint8, (2,)), ("gain", np.float32)])


def lessons_from(net, games, chance):
    """Play a round of each game, and return the forks in which the pick made a difference."""
    forks = []

    def fork_some(lines, rows, table):
        each, best = np.arange(len(rows)), table.argmax(1)
        appeal = (table - table[each, best, None]) / DOUBT
        appeal[each, best] = -np.inf
        rival = (appeal + chance.gumbel(size=table.shape)).argmax(1)
        likely = np.maximum(LEAST_FORKS, np.exp(appeal.max(1)))
        likely *= FORKS_BY_TRICK[rows["done"][:, 0]]
        for n in np.flatnonzero(chance.random(len(rows)) < likely).tolist():
            game = lines[n]
            fork = Line(game.observer.copy(), game.styles)
            fork.observer.play(PICKS[rival[n]])
            forks.append((game, fork, game.observer.now.turn(), rows[n], (best[n], rival[n])))

    play_round(net, games, fork_some)
    play_round(net, [fork for _, fork, *_ in forks])
    lessons = [
        (row, picks, gain * game.weight)
        for game, fork, seat, row, picks in forks
        if (gain := game.value(seat) - fork.value(seat))
    ]
    return np.array(lessons, LESSON)


def gradients(net, lessons):
    """Of the logistic loss on which pick did better, weighted by how much better."""
    count, gain = len(lessons), lessons["gain"]
    rows = np.ascontiguousarray(lessons["row"])
    given = inputs(rows, np.arange(count).repeat(2), lessons["picks"].ravel().astype(np.intp))
    hidden = net.hidden(given)
    first, second = (hidden[-1] @ net.layers[-1]).reshape(-1, 2).T
    slope = np.abs(gain) * (np.tanh((first - second) / 2) - np.sign(gain)) / count
    return backwards(net, given, hidden, np.stack([slope, -slope], axis=1))


def untrained(chance):
    row = as_rows([Line.at_first_trick(new_game(Random(0))[0], {}).advance()])
    return new_net(inputs(row, *np.nonzero(row["options"])), WIDTHS, chance)


def course(steps, seed, taught=None):
    """Yields the net after each step. It may go on from a net once `taught`."""
    rng, chance = Random(seed), np.random.default_rng(seed)
    pupil = Pupil(taught or untrained(chance), LESSON, gradients, chance, goes_on=bool(taught))
    games = [new_game(rng) for _ in range(GAMES)]
    for step in range(steps):
        lessons = lessons_from(pupil.player, list(starmap(Line.at_first_trick, games)), chance)
        games = [next_round(*game, rng) for game in games]
        pupil.study(lessons, step / steps)
        yield pupil.player
