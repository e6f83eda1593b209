"""An imitation of the net that is quick enough for playouts, in many deals at once.

A move's merit is a sum of numbers from tables, which `tests/bench/train/imitation.py` fits.
It never passes, and names a card only by one of its three lowest numbers.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy import bitwise_count as count
from numpy.typing import NDArray

from engine.cpu.net import Floats, load_arrays
from engine.games.tokyoline.cards import ON_LINE
from engine.games.tokyoline.cpu.facts import (
    BEATING,
    CARD_OF,
    CARDS,
    FOLLOWING,
    MISSING,
    OWN_RANK,
    RANK,
    UNNAMED,
    Indexes,
    Sets,
    cell,
)

WEIGHTS = "imitation.npz"
TABLES = 5
"""For leads, and as many again for replies."""
LEVELS = 16
"""A chance to take the trick is rounded to one of so many."""

Small = NDArray[np.integer]
Keys = list[tuple[int, Small]]
"""For each table: its row, and the moves' columns."""


def _offers(card: int) -> list[int]:
    namings = np.flatnonzero(CARD_OF[:UNNAMED] == card).tolist()
    return [*sorted(namings, key=OWN_RANK.tolist().__getitem__), UNNAMED][:3]


OFFERS = np.array(list(map(_offers, range(CARDS)))).T.copy()
"""A column for each card, with its namings. `UNNAMED` fills a gap."""
_BEATS_LEAD = BEATING[np.arange(UNNAMED + 1), [*OWN_RANK, 0]]
_COUNTS = 1 + max(line.bit_count() for line in ON_LINE.values())


class Turn(NamedTuple):
    """What is the same in all the deals: how many cards are held and unseen, and who is to come."""

    size: int
    unseen: int
    after: int


class Imitation(NamedTuple):
    leads: Sequence[Floats]
    replies: Sequence[Floats]

    def lead_merits(self, keys: Keys) -> Floats:
        """By offer, and then as the cards were given."""
        _, offers = keys[0]
        merits: Floats = np.where(offers == UNNAMED, np.float32(-99), np.float32(0))
        for table, (row, columns) in zip(self.leads, keys, strict=True):
            merits += table[row].take(columns)
        return merits

    def reply_merits(self, keys: Keys) -> Floats:
        """By card: the sum over its offers."""
        pairs = zip(self.replies, keys, strict=True)
        merits: Floats = np.vstack([table[row].take(each) for table, (row, each) in pairs]).sum(0)
        return merits

    def lead(self, size: int, hands: Sets, pools: Sets) -> Indexes:
        """By deal: the naming. `pools` has a row for each rival, with what they may still hold."""
        keys = lead_keys(size, cards_of(hands, size), hands, pools)
        best: Small = _tagged(self.lead_merits(keys), keys[0][1]).max((0, 1))
        return (best & 255).astype(np.intp)

    def reply(
        self, turn: Turn, playable: Sets, hands: Sets, unseen: Sets, namings: Indexes, best: Indexes
    ) -> Indexes:
        """By deal: the card."""
        chosen = count(playable - 1).astype(np.intp)
        rows = np.flatnonzero(playable & playable - 1)
        if len(rows):
            as_bytes = playable.take(rows).astype("<u8", copy=False).view(np.uint8)
            found = np.flatnonzero(np.unpackbits(as_bytes, bitorder="little").view(bool))
            owners, cards = rows.take(found >> 6), found & 63
            trick = namings.take(owners), best.take(owners)
            keys = reply_keys(turn, cards, hands.take(owners), unseen.take(owners), *trick)
            top = np.full(len(hands), np.iinfo(np.int32).min, np.int32)
            np.maximum.at(top, owners, _tagged(self.reply_merits(keys), cards))
            chosen[rows] = top.take(rows) & 255
        return chosen


@cache
def shipped() -> Imitation:
    tables = load_arrays(__package__, WEIGHTS)
    return Imitation(tables[:TABLES], tables[TABLES:])


def cards_of(hands: Sets, size: int) -> Indexes:
    """A column for each hand."""
    cards = np.empty((size, len(hands)), np.intp)
    for row in cards:
        below = hands - 1
        row[:] = count(below & ~hands)
        hands = hands & below
    return cards


class _Leads:
    """How each of the cards' offers would stand, if it were led."""

    def __init__(self, cards: Indexes, hands: Sets, unseen: Sets) -> None:
        self.offers = OFFERS.take(cards, 1)
        self.line, self.beating = FOLLOWING.take(self.offers), _BEATS_LEAD.take(self.offers)
        followers = unseen & self.line
        self.higher, self.following = count(followers & self.beating), count(followers)
        self.length = np.minimum(count(hands & self.line), 3)
        self.standing = np.minimum(self.higher, 3) * 4 + self.length


def lead_keys(size: int, cards: Indexes, hands: Sets, pools: Sets) -> Keys:
    """The moves are the cards' `OFFERS`, which are also the first table's columns."""
    now = _Leads(cards, hands, np.bitwise_or.reduce(pools))
    dangers = now.beating & now.line, now.line, now.beating | now.line
    safe: Floats = np.float32(LEVELS - 1) * (now.offers < UNNAMED)
    for pool in pools:
        row = count(pool).astype(np.int16) * (CARDS + 1)
        no_higher, void, harmless = (MISSING[size].take(row + count(pool & d)) for d in dangers)
        safe *= no_higher - void + harmless
    holds = safe.round().astype(np.int16)
    lower = np.minimum(now.following - now.higher, 5)
    lone_lines = (now.length == 1).sum(0, np.uint8)
    return [
        (size, now.offers),
        (int(size > 4), now.offers * 16 + now.standing),
        (size, holds * 16 + now.standing),
        (size, holds * 24 + (lower * 4 + lone_lines)),
        (size, (holds.sum(0, np.int16) - holds) * LEVELS + holds),
    ]


def reply_keys(
    turn: Turn, cards: Indexes, hands: Sets, unseen: Sets, namings: Indexes, best: Indexes
) -> Keys:
    kept = _Leads(cards, hands, unseen)
    later = _holds(
        turn._replace(after=3), kept.higher, count(unseen & kept.beating), kept.following
    )
    later *= kept.offers < UNNAMED
    ranks = cell(RANK, namings, cards)
    line, beating = FOLLOWING.take(namings), unseen & cell(BEATING, namings, ranks)
    holds = _holds(turn, count(beating & line), count(beating), count(unseen & line))
    return [
        (turn.size, cards),
        (int(turn.size > 4), kept.offers * 16 + kept.standing),
        (turn.size, later * 4 + kept.length),
        (turn.size, later.max(0)),
        (turn.size, (holds + 1) * (ranks < best)),
    ]


def _holds(turn: Turn, higher: Small, beating: Small, following: Small) -> Small:
    """From how many unseen cards are higher on the line, would win at all, and are on the line."""
    counts: Small = (higher.astype(np.int16) * _COUNTS + (beating - higher)) * _COUNTS + following
    return _levels(turn).take(counts)


@cache
def _levels(turn: Turn) -> Small:
    """`odds.safety` against everyone to come."""
    higher, trumps, following = np.indices((_COUNTS,) * 3).reshape(3, -1)
    miss = MISSING[turn.size, turn.unseen]
    safe = (miss[higher] - miss[following] + miss[following + trumps]).clip(0, 1)
    levels: Small = (safe**turn.after * (LEVELS - 1)).round().astype(np.int16)
    return levels


def _tagged(merits: Floats, moves: Small) -> Small:
    """Numbers in the order of the merits, whose last byte is the move. No argmax is as quick."""
    tagged: Small = (merits * 1000).astype(np.int32) << 8 | moves.astype(np.int32)
    return tagged
