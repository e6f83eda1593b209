"""Teach Yozure's `expert` by self-play, and write the weights that it plays with.

    pip install -e ".[train]" && python -m tests.bench.train

Now and then a game forks: one copy goes on with the net's favourite pick and one with a rival,
on the same deal, to the end of the round. The net learns to prefer whichever did better, the more
the larger the difference. Luck mostly cancels between the two, so no critic is needed.
"""

import pickle
import time
from dataclasses import dataclass
from itertools import pairwise, starmap
from pathlib import Path
from random import Random

import click
import numpy as np

from engine.cpu.net import Net
from engine.dealer import RandomDealer
from engine.yozure import YOZURE, cpu
from engine.yozure.cpu.evaluation import first_place_chance
from engine.yozure.cpu.features import ROW, as_rows, inputs
from engine.yozure.cpu.keeping import Keeper
from engine.yozure.cpu.learnt import WEIGHTS, merits
from engine.yozure.cpu.observer import PICKS, Observer, options
from engine.yozure.cpu.rule_of_thumb import Tactician
from engine.yozure.cpu.weights import Weights
from engine.yozure.moves import Phase

WIDTHS = (160, 64, 32)
TABLES = [(4, False)] * 7 + [(3, False)] * 2 + [(3, True)]
"""Seats and `five_tricks`, as often as they are played."""
GAMES = 400
"""Played side by side, one round in each step."""
THUMBS = 0.45
"""The share of seats that the rule of thumb takes, so that the net meets more than itself."""
DOUBT, LEAST_FORKS = 0.6, 0.08
"""A fork is likelier the closer the rival's merit, on this scale."""
FORKS_BY_TRICK = np.array([0.5, 0.6, 1, 1.5, 2, 2])
"""Early forks take longer to play out, and teach less."""
FINAL_ROUND = 0.5
"""Its results are all or nothing, and would drown the other rounds' at full weight."""
MEMORY, BATCH, REUSE = 3_000_000, 512, 5
RATE, DECAY, SMOOTHING = 1.5e-3, 0.15, 0.998
COOLING = 0.2
"""The rate falls to nothing over this share of the run."""

LESSON = np.dtype([("row", ROW), ("picks", np.uint8, (2,)), ("gain", np.float32)])
KEEPER, TACTICIAN = Keeper(Weights()), Tactician(Weights())


@dataclass(slots=True)
class Line:
    """A round of a game, or a fork of one."""

    observer: Observer
    thumbs: frozenset[int]

    @classmethod
    def at_first_trick(cls, state, thumbs):
        while state.phase is not Phase.PLAY:
            seat = state.waiting[0]
            state.prepare(seat, KEEPER.choose(state.phase, state.round, seat))
        return cls(Observer.of(state), thumbs)

    def advance(self):
        """Play on until the net has a choice, and describe it; None at the end of the round."""
        observer = self.observer
        now, totals, final = observer.now, observer.totals, not observer.rounds_left
        while not now.is_over():
            habit = TACTICIAN.choose(now, totals, final)
            if now.turn() not in self.thumbs and len(picks := options(now)) > 1:
                return observer.describe(picks, habit)
            observer.play(habit)
        return None

    def value(self, seat):
        observer = self.observer
        return first_place_chance(observer.now, observer.totals, seat, observer.rounds_left)


def new_game(rng):
    """A state, and the seats that the rule of thumb plays."""
    seats, five_tricks = rng.choice(TABLES)
    state = YOZURE.start(seats, {"five_tricks": five_tricks}, RandomDealer(rng))
    thumbs = [seat for seat in range(seats) if rng.random() < THUMBS]
    return state, frozenset(thumbs if len(thumbs) < seats else ())


def next_round(state, thumbs, rng):
    state.end_round(RandomDealer(rng))
    return new_game(rng) if state.phase is Phase.OVER else (state, thumbs)


def play_round(net, lines, watch=None):
    """Play every line to the end of its round. `watch` sees each decision before it is made."""
    while waiting := [(line, row) for line in lines if (row := line.advance())]:
        lines, described = zip(*waiting, strict=True)
        rows = as_rows(described)
        table = merits(net, rows)
        if watch:
            watch(lines, rows, table)
        for line, pick in zip(lines, table.argmax(1).tolist(), strict=True):
            line.observer.play(PICKS[pick])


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
            fork = Line(game.observer.copy(), game.thumbs)
            fork.observer.play(PICKS[rival[n]])
            forks.append((game, fork, game.observer.now.turn(), rows[n], (best[n], rival[n])))

    play_round(net, games, fork_some)
    play_round(net, [fork for _, fork, *_ in forks])
    lessons = [
        (row, picks, gain * (1 if game.observer.rounds_left else FINAL_ROUND))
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
    error = np.stack([slope, -slope], axis=1).ravel()
    found = [error @ hidden[-1]]
    error = np.outer(error, net.layers[-1]) * (hidden[-1] > 0)
    for layer, below in zip(net.layers[-2:1:-1], hidden[-2::-1], strict=True):
        found.append(below.T @ error)
        error = error @ layer.T * (below > 0)
    found += [given.moves.T @ error, given.situations.T @ (error[::2] + error[1::2])]
    return found[::-1]


def new_net(chance):
    row = as_rows([Line.at_first_trick(new_game(Random(0))[0], ()).advance()])
    given = inputs(row, *np.nonzero(row["options"]))
    shapes = [(given.situations.shape[1], WIDTHS[0]), (given.moves.shape[1], WIDTHS[0])]
    shapes += [*pairwise(WIDTHS), WIDTHS[-1:]]
    return Net([chance.normal(0, shape[0] ** -0.5, shape).astype(np.float32) for shape in shapes])


@dataclass
class School:
    """All that a run needs to carry on."""

    rng: Random
    chance: np.random.Generator
    step: int = 0
    updates: int = 0

    def __post_init__(self):
        self.pupil = new_net(self.chance)
        self.player = Net([layer.copy() for layer in self.pupil.layers])
        """The pupil's running average, which plays the games and is shipped."""
        self.moments = [(np.zeros_like(w), np.zeros_like(w)) for w in self.pupil.layers]
        self.games = [new_game(self.rng) for _ in range(GAMES)]
        self.memory, self.taught = np.zeros(MEMORY, LESSON), 0

    def teach(self, steps):
        rounds = list(starmap(Line.at_first_trick, self.games))
        lessons = lessons_from(self.player, rounds, self.chance)
        self.games = [next_round(*game, self.rng) for game in self.games]
        self.memory[(self.taught + np.arange(len(lessons))) % MEMORY] = lessons
        self.taught += len(lessons)
        recent = min(MEMORY, self.taught * 2 // 3 + 1)
        rate = RATE * min(1, (1 - self.step / steps) / COOLING)
        for _ in range(round(REUSE * len(lessons) / BATCH)):
            drawn = (self.taught - 1 - self.chance.integers(recent, size=BATCH)) % MEMORY
            self._update(gradients(self.pupil, self.memory[drawn]), rate)
        self.step += 1

    def _update(self, slopes, rate):
        """AdamW."""
        self.updates += 1
        settled = (1 - 0.999**self.updates) ** 0.5
        keep = min(SMOOTHING, 1 - 10 / (self.updates + 9))
        for layer, average, slope, (mean, square) in zip(
            self.pupil.layers, self.player.layers, slopes, self.moments, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            layer -= rate * (settled * mean / (np.sqrt(square) + 1e-9) + DECAY * layer)
            average += (1 - keep) * (layer - average)


def share_of_wins(net, games=1000):
    """Against three rules of thumb, always on the same deals."""
    rng = Random("progress")
    dealer, wins = RandomDealer(rng), 0.0
    states = [YOZURE.start(4, {"five_tricks": False}, dealer) for _ in range(games)]
    while not states[0].outcome():
        thumbs = [frozenset(range(4)) - {n % 4} for n in range(games)]
        play_round(net, list(map(Line.at_first_trick, states, thumbs)))
        for state in states:
            state.end_round(dealer)
    for n, state in enumerate(states):
        places = state.outcome().places
        wins += (places[n % 4] == 1) / places.count(1)
    return wins / games


@click.command()
@click.option("--steps", default=1600, show_default=True, help=f"Of {GAMES} rounds each.")
@click.option("--seed", default=1, show_default=True)
@click.option("--out", type=Path, default=Path(cpu.__file__).with_name(WEIGHTS))
@click.option("--checkpoint", type=Path, help="Save the run here as it goes, and resume from it.")
def train(steps, seed, out, checkpoint):
    from threadpoolctl import threadpool_limits

    # The same weights come out only if sums are always taken in the same order.
    threadpool_limits(1)
    if checkpoint and checkpoint.exists():
        school = pickle.loads(checkpoint.read_bytes())
    else:
        school = School(Random(seed), np.random.default_rng(seed))
    while school.step < steps:
        school.teach(steps)
        if school.step % 200 == 0 or school.step == steps:
            np.savez(out, *(layer.astype(np.float16) for layer in school.player.layers))
            if checkpoint:
                checkpoint.with_suffix(".new").write_bytes(pickle.dumps(school))
                checkpoint.with_suffix(".new").replace(checkpoint)
            print(
                f"step {school.step}: {school.taught} lessons, {time.process_time():.0f} s, "
                f"{share_of_wins(school.player):.1%} won against normal",
                flush=True,
            )


if __name__ == "__main__":
    train()
