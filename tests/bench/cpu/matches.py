"""Arena games in which a seat may also go to a stranger, or to the general search."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from engine.cpu.arena import LevelTotals, play_game
from engine.cpu.levels import Level
from engine.game import Search
from engine.registry import GAMES
from tests.bench.cpu.strangers import STRANGERS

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
