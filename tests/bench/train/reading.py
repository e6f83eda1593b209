"""Learning what a move of Tokyo Line says about the rest of its player's hand."""

import numpy as np

from engine.cpu.net import Inputs, Net
from engine.games.tokyoline.cpu.facts import CARD_OF, LINE_OF, bits
from engine.games.tokyoline.cpu.features import Knowledge
from engine.games.tokyoline.cpu.reading import Reading, clues
from tests.bench.train.pupil import backwards, new_net
from tests.bench.train.soap import Soap
from tests.bench.train.tokyoline import SEATS, dealt
from tests.bench.train.tokyoline_field import Field

WIDTHS, DEALS, RATE, COOLING = (48, 16), 64, 6e-3, 0.6
BALANCINGS = 12


def misses(deals, logs):
    """By deal, player and card: the chance that they hold it by these odds, less the truth."""
    by_player = np.arange(len(logs))[:, None], deals.players.argsort(1)
    held, impossible = (
        bits(each[by_player].ravel()).reshape(logs.shape)
        for each in (deals.hands, deals.impossible)
    )
    unplayed = bits(deals.unplayed)[:, None]
    held = np.hstack([held, unplayed - held.sum(1, keepdims=True)])
    chances = np.hstack([np.exp(logs) * (1 - impossible), unplayed]) * unplayed
    # Every card is somewhere, and every hand has its size.
    for _ in range(BALANCINGS):
        chances *= held.sum(2, keepdims=True) / chances.sum(2, keepdims=True).clip(1e-9)
        chances /= chances.sum(1, keepdims=True).clip(1e-9)
    return np.float32(chances - held)[:, :-1]


def readings(net, player, deals, field):
    """Yields the `Step` of each move; and, if it ends a trick, the misses."""
    reading = Reading(net, *deals.hands.shape)
    while deals.size > 1:
        sight = Knowledge(deals)
        if len(sight.rows):
            made = field.moves(sight, player.merits(sight.inputs()))
            sight.forced[sight.rows] = sight.picks[made]
        cards, lines = CARD_OF[sight.forced], LINE_OF[sight.forced].tolist()
        step = reading.see(deals, cards, lines)
        deals.play(cards, lines)
        yield *step, 0 if deals.place else misses(deals, reading.logs)


def gradients(net, moves):
    """Of the log loss after every trick. A move counts in all that follow it."""
    total, slopes = [np.zeros_like(layer) for layer in net.layers], 0
    for inputs, hidden, cells, missed in reversed(moves):
        slopes = slopes + missed
        for each, slope in zip(total, backwards(net, inputs, hidden, slopes[cells]), strict=True):
            each += slope
    return total


def untrained(chance):
    """It reads nothing into any move."""
    (situations, held, owners), _ = clues(dealt(4, 1, chance), np.array([0]), [None])
    example = Inputs(np.pad(situations, ((0, 0), (0, 2))), np.pad(held, ((0, 0), (0, 3))), owners)
    *layers, last = new_net(example, WIDTHS, chance).layers
    return Net([*layers, last * 0])


def course(player, steps, seed):
    """Yields the net after each step. `player` is the net that chooses moves."""
    chance = np.random.default_rng(seed)
    net = untrained(chance)
    optimisers = list(map(Soap, net.layers))
    for step in range(steps):
        deals = dealt(SEATS[step % len(SEATS)], DEALS, chance)
        moves = list(readings(net, player, deals, Field(deals, chance)))
        for optimiser, slope in zip(optimisers, gradients(net, moves), strict=True):
            optimiser.step(slope, RATE * min(1, (1 - step / steps) / COOLING))
        yield net
