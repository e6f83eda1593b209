"""What never changes about the cards and their namings under the standard rules, as arrays."""

from collections.abc import Iterable
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from engine.cpu.net import Floats
from engine.games.tokyoline.cards import ALL, BIT, DECK, HAND_SIZE, LINES, NUMBERS, ON_LINE, Cards
from engine.games.tokyoline.cpu.odds import TYPICAL_HAND, missing, prospects, safety, threats
from engine.games.tokyoline.naming import OFF, Naming, name

Sets = NDArray[np.uint64]
"""An array of `Cards`."""
Indexes = NDArray[np.intp]
T = TypeVar("T", bound=np.generic)

CARDS = len(DECK)
NAMINGS = [name(card, line, "all") for card, lines in enumerate(NUMBERS) for line in lines]
UNNAMED = len(NAMINGS)
"""In arrays by naming, the row for a trick that has none yet."""
NUMBER_OF: dict[Naming | None, int] = {each: n for n, each in enumerate((*NAMINGS, None))}

# A pick is a move by number: each naming, and then each card played without one.
CARD_OF = np.array([*(naming.card for naming in NAMINGS), *range(CARDS)])
LINE_OF = np.array([*(naming.line for naming in NAMINGS), *[None] * CARDS])


def sets(each: Iterable[Cards]) -> Sets:
    return np.array(list(each), np.uint64)


def bits(cards: Sets) -> Floats:
    """A row of 0 and 1 for each set."""
    as_bytes = cards.astype("<u8").view(np.uint8).reshape(-1, 8)
    return np.unpackbits(as_bytes, axis=1, count=CARDS, bitorder="little").astype(np.float32)


def cell(table: NDArray[T], rows: Indexes, columns: Indexes) -> NDArray[T]:
    """`table[rows, columns]`, but quicker."""
    cells: NDArray[T] = table.take(rows * table.shape[1] + columns)
    return cells


CARD_SETS = sets(BIT)
LINE_SETS = sets(ON_LINE.values())
LINE_NUMBER = np.array([LINES.index(naming.line) for naming in NAMINGS])
FOLLOWING = sets([*(naming.on_line for naming in NAMINGS), 0])
RANK = np.array([*(naming.rank for naming in NAMINGS), [OFF] * CARDS])
EARLY_RANK = np.array([*(naming.early_rank for naming in NAMINGS), [OFF] * CARDS])
OWN_RANK = np.array([naming.early_rank[naming.card] for naming in NAMINGS])
BEATING = np.array([*(naming.beating for naming in NAMINGS), [0] * (OFF + 1)], np.uint64)
LOWER = sets(
    sum(1 << card for card in range(CARDS) if each.early_rank[card] < each.early_rank[each.card])
    for each in NAMINGS
)
"""By naming: the cards with a lower number on its line."""

_WORTH = [card.lead + 0.15 * card.reply for card in prospects("all", "metro", 4)]
CHEAPER = sets(sum(1 << n for n in range(CARDS) if _WORTH[n] < worth - 0.03) for worth in _WORTH)
"""By card: those that are clearly less worth keeping."""

MISSING = np.zeros((HAND_SIZE + 1, CARDS + 1, CARDS + 1), np.float32)
"""`odds.missing`, by hand size, the number of cards that it is drawn from, and n."""
for _size, _pool in np.ndindex(MISSING.shape[:2]):
    MISSING[_size, _pool, : _pool + 1] = missing(_pool, _size)


def _holds(naming: Naming, rank: int) -> float:
    return safety(threats(naming, rank, "metro"), ALL, missing(CARDS, TYPICAL_HAND))


def _takings(naming: Naming) -> list[float]:
    own = naming.early_rank[naming.card]
    likely = 0.1 + _holds(naming, own) ** 2
    return [likely * _holds(naming, rank) ** 2 * (rank < own) for rank in naming.rank]


TAKINGS = np.array(list(map(_takings, NAMINGS)), np.float32)
"""By naming and card: roughly how often that naming is led and the card, if played, takes it."""
OVERTAKINGS = TAKINGS * bits(FOLLOWING[:UNNAMED])
RUFFS = TAKINGS - OVERTAKINGS
"""The same for the cards on the named line, and for those off it."""
