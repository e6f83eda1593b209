"""The running tally of a sitting: a table and its rematches."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from data.counting import Finish
from engine.registry import GAMES


class Tally(NamedTuple):
    """Games won; or games lost, where there is no winner."""

    games: int
    by_player: Counter[int]
    by_cpus: int


def tally(finishes: Sequence[Finish]) -> Tally:
    by_player: Counter[int] = Counter()
    by_cpus = 0
    finishes = [finish for finish in finishes if finish.starters]
    for finish in finishes:
        counts_wins = GAMES[finish.game].has_winner
        by_player.update(e.user_id for e in finish.starters if e.has_won == counts_wins)
        # An abandoned game has results only for those who forfeited it, and nobody won it.
        if all(entrant.score is not None for entrant in finish.entrants):
            held = {entrant.seat for entrant in finish.entrants}
            cpus = [place for seat, place in enumerate(finish.places) if seat not in held]
            by_cpus += any((place == 1) == counts_wins for place in cpus)
    return Tally(len(finishes), by_player, by_cpus)
