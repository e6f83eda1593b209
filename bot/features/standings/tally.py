"""The running tally of a series: a table and its rematches."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from data.archive import PastGame
from engine.registry import GAMES


class WinsOrLosses(NamedTuple):
    """Games won; or games lost, where there is no winner."""

    games: int
    by_player: Counter[int]
    by_cpus: int


def tally(games: Sequence[PastGame]) -> WinsOrLosses:
    by_player: Counter[int] = Counter()
    by_cpus = 0
    games = [game for game in games if game.starters]
    for game in games:
        counts_wins = GAMES[game.game].has_winner
        by_player.update(e.user_id for e in game.starters if e.has_won == counts_wins)
        # An abandoned game has results only for those who forfeited it, and nobody won it.
        if all(result.score is not None for result in game.people):
            held = {result.seat for result in game.people}
            cpus = [place for seat, place in enumerate(game.places) if seat not in held]
            by_cpus += any((place == 1) == counts_wins for place in cpus)
    return WinsOrLosses(len(games), by_player, by_cpus)
