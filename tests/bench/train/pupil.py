"""Fitting a net to lessons, by AdamW."""

from itertools import pairwise

import numpy as np

from engine.cpu.net import Net

MEMORY, BATCH, REUSE = 3_000_000, 512, 5
RATE, DECAY, SMOOTHING = 1.5e-3, 0.15, 0.998
COOLING = 0.2
"""The rate falls to nothing over this share of the run."""


def new_net(example, widths, chance):
    shapes = [(example.situations.shape[1], widths[0]), (example.moves.shape[1], widths[0])]
    shapes += [*pairwise(widths), widths[-1:]]
    return Net([chance.normal(0, shape[0] ** -0.5, shape).astype(np.float32) for shape in shapes])


def best_of_each(merits, owners):
    """By decision: which of all the moves is its best."""
    starts = np.flatnonzero(np.diff(owners, prepend=-1))
    best = np.flatnonzero(merits == np.maximum.reduceat(merits, starts)[owners])
    return best[np.diff(owners[best], prepend=-1) > 0]


def backwards(net, given, hidden, slopes):
    """The loss's gradient by layer, from its slope by move."""
    error = slopes.ravel()
    found = [error @ hidden[-1]]
    error = np.outer(error, net.layers[-1]) * (hidden[-1] > 0)
    for layer, below in zip(net.layers[-2:1:-1], hidden[-2::-1], strict=True):
        found.append(below.T @ error)
        error = error @ layer.T * (below > 0)
    return [
        given.situations.T @ by_situation(error, given.owners),
        given.moves.T @ error,
        *found[::-1],
    ]


def by_situation(by_move, owners):
    """Sums rows in their order, several times faster than `np.add.reduceat`."""
    starts = np.flatnonzero(np.diff(owners, prepend=-1))
    sizes, total = np.diff(starts, append=len(owners)), by_move[starts]
    for place in range(1, sizes.max()):
        more = np.flatnonzero(sizes > place)
        total[more] += by_move[starts[more] + place]
    return total


class Pupil:
    def __init__(self, net, lesson_type, gradients, chance, batch=BATCH, goes_on=False):
        """One that `goes_on` from a taught net moves slowly, lest a few lessons undo many."""
        self._gradients, self._chance, self._batch = gradients, chance, batch
        self._goes_on = goes_on
        self._net, self.player = (Net([layer.copy() for layer in net.layers]) for _ in range(2))
        """The net's running average, which plays the games and is shipped."""
        self._moments = [(np.zeros_like(layer), np.zeros_like(layer)) for layer in net.layers]
        self._memory = np.zeros(MEMORY, lesson_type)
        self._taught = self._updates = 0

    def study(self, lessons, progress):
        """Remember these, and go over some of the latest two thirds of all so far."""
        self._memory[(self._taught + np.arange(len(lessons))) % MEMORY] = lessons
        self._taught += len(lessons)
        recent = min(MEMORY, self._taught * 2 // 3 + 1)
        rate = RATE * min(1, (1 - progress) / COOLING)
        if self._goes_on:
            rate = RATE / 3 * min(progress / COOLING, 1, (1 - progress) / (2 * COOLING))
        for _ in range(round(REUSE * len(lessons) / self._batch)):
            drawn = (self._taught - 1 - self._chance.integers(recent, size=self._batch)) % MEMORY
            self._update(self._gradients(self._net, self._memory[drawn]), rate)

    def _update(self, slopes, rate):
        self._updates += 1
        settled = (1 - 0.999**self._updates) ** 0.5
        keep = min(SMOOTHING, 1 - 10 / (self._updates + 9))
        for layer, average, slope, (mean, square) in zip(
            self._net.layers, self.player.layers, slopes, self._moments, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            layer -= rate * (settled * mean / (np.sqrt(square) + 1e-9) + DECAY * layer)
            average += (1 - keep) * (layer - average)
