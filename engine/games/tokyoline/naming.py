"""What naming a line makes of every card: who follows, who trumps and who beats whom."""

from dataclasses import dataclass
from functools import cache

from engine.games.tokyoline.cards import DECK, NUMBERS, ON_LINE, Card, Cards, each

Rank = int
"""How a card stands in a trick; the lowest wins. A trump's rank is its number."""

PLAIN: Rank = 32
"""Added to a number on the named line, which puts it behind every trump."""
OFF: Rank = 2 * PLAIN
"""The rank of a card that cannot win."""
TOP_TRUMPS = 3


@dataclass(frozen=True, slots=True, eq=False)
class Naming:
    card: Card
    line: str
    trump_lines: tuple[str, ...]
    on_line: Cards
    trumps: Cards
    top_trumps: Cards
    early_rank: tuple[Rank, ...]
    """By card, if it is the naming card or came before it."""
    rank: tuple[Rank, ...]
    """By card, if it comes after the naming card."""
    beating: tuple[Cards, ...]
    """By rank: the cards that would beat it. Of equal ranks the earlier card wins."""


def trump_lines(card: Card, line: str) -> tuple[str, ...]:
    return tuple(other for other in NUMBERS[card] if other != line)


@cache
def name(card: Card, line: str, trump: str) -> Naming:
    """The naming of `line` from `card`, under a value of the `trump` option."""
    lines = trump_lines(card, line)
    early_rank = [PLAIN + numbers[line] if line in numbers else OFF for numbers in NUMBERS]
    rank, trumps = early_rank.copy(), 0
    for other, numbers in enumerate(NUMBERS):
        carried = [numbers[trump_line] for trump_line in lines if trump_line in numbers]
        is_trump = len(carried) == len(lines) if trump == "all" else carried and line not in numbers
        if is_trump and other != card:
            rank[other] = min(carried)
            trumps |= 1 << other
    beating = [0] * (OFF + 1)
    for other in range(len(DECK)):
        for worse in range(rank[other] + 1, OFF + 1):
            beating[worse] |= 1 << other
    top = sum(1 << t for t in each(trumps) if beating[rank[t]].bit_count() < TOP_TRUMPS)
    return Naming(
        card, line, lines, ON_LINE[line], trumps, top, (*early_rank,), (*rank,), (*beating,)
    )
