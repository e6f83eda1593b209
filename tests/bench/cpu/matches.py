"""Arena games in which a seat may also go to a stranger, or to the general search."""

import subprocess
from dataclasses import replace
from functools import cache
from io import BytesIO
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple
from unittest.mock import patch

from engine.cpu.arena import LevelTotals, play_game
from engine.cpu.levels import Level
from engine.game import Search
from engine.registry import GAMES
from tests.bench.cpu.strangers import STRANGERS
from tests.bench.cpu.times import EARLIER, ROOT

SEARCH = "search"
"""The general search, which is how `hard` played in edition 2. It takes the place of `expert`."""
PLACES = {SEARCH: Level.EXPERT, **dict.fromkeys(STRANGERS, Level.EASY)}


class Match(NamedTuple):
    game: str
    level: str
    against: str
    games: int
    seats: int = 4
    options: tuple = ()
    holds: int = 1
    """How many of the seats go to `level`."""

    @property
    def seed(self):
        """Training and tuning use none of these."""
        return 9201 if self.against == Level.HARD else 9001


@cache
def game_with(name, against):
    game = GAMES[name]
    if against == SEARCH:
        return replace(game, expert=Search(game.strategy.effort))
    return replace(game, strategy=STRANGERS.get(against, game.strategy))


def play(job):
    match, number = job
    other = Level(PLACES.get(match.against, match.against))
    levels = [Level(match.level), other] * match.holds + [other] * (match.seats - 2 * match.holds)
    game = game_with(match.game, match.against)
    return play_game(game, levels, dict(match.options), match.seed, number)


@cache
def earlier_net(name):
    # Here, so that a worker has limited its threads before numpy loads.
    import numpy as np

    from engine.cpu.net import Net

    saved = subprocess.check_output(
        ("git", "show", f"{EARLIER}:engine/yozure/cpu/{name}"), cwd=ROOT
    )
    return Net([layer.astype(np.float32) for layer in np.load(BytesIO(saved)).values()])


def play_with_earlier_nets(job):
    with patch("engine.games.yozure.cpu.learnt.shipped", earlier_net):
        return play(job)


def gain(level, now, then):
    """In the share of games won, from pairs of games on the same seeds."""

    def won(played):
        totals = LevelTotals()
        totals.add(GAMES[played.record.game], played, played.record.seats.index(level))
        return totals.decided

    gains = [100 * (won(ours) - won(theirs)) for ours, theirs in zip(now, then, strict=True)]
    mean, reach = fmean(gains), 1.96 * stdev(gains) / sqrt(len(gains))
    return f"{mean:+.1f} points ({mean - reach:+.1f} to {mean + reach:+.1f}) in {len(gains)} pairs"


def report(match, played):
    """The games that the level's seats won together, or in Koira lost, beside par."""
    game, totals = GAMES[match.game], LevelTotals()
    for each in played:
        for seat, level in enumerate(each.record.seats):
            if level == match.level:
                totals.add(game, each, seat)
    low, high = replace(totals, seats=match.games).interval()
    return (
        f"{'won' if game.has_winner else 'lost'} {totals.decided / match.games:.1%} "
        f"({100 * low:.1f}–{100 * high:.1f}) of {match.games}; par {match.holds / match.seats:.0%}"
    )
