"""The inputs of the net that chooses which two cards to set aside.

Suits are sorted by what is kept of them, so that one lesson serves every colour.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import sqrt, tanh

import numpy as np

from engine.cpu.net import Inputs
from engine.games.yozure.cards import RANK, SUITS, Card
from engine.games.yozure.cpu.features import Array
from engine.games.yozure.cpu.observer import MOST_SEATS
from engine.games.yozure.scoring import in_last_place
from engine.games.yozure.state import State

ONE = 40
"""Inputs are kept as bytes, in which this stands for 1."""
SITUATION, HAND = 22, 84
"""How many of them describe the table, and a hand that is kept."""

Ranks = tuple[int, ...]


def describe(state: State, seat: int) -> tuple[list[tuple[Card, Card]], Array, Array]:
    """The pairs that a seat may set aside, its situation, and the hand that each pair leaves."""
    hand, trump = state.round.hands[seat], state.round.trump
    pairs = list(dict.fromkeys(combinations(hand, 2)))
    held = {suit: tuple(RANK[card] for card in hand if card[0] == suit) for suit in SUITS}
    whole = {suit: _suit(held[suit], (), suit == trump) for suit in SUITS}
    hands = []
    for pair in pairs:
        suits = whole.copy()
        for suit in {card[0] for card in pair}:
            gone = tuple([RANK[card] for card in pair if card[0] == suit])
            suits[suit] = _suit(held[suit], gone, suit == trump)
        hands += sorted(suits.values(), reverse=True)
    situation = np.frombuffer(_pack(_situation(state, seat)), np.uint8)
    return pairs, situation, np.frombuffer(b"".join(hands), np.uint8).reshape(-1, HAND)


def inputs(situations: Array, hands: Array) -> Inputs:
    """`hands` is by situation, and then by pair."""
    count, pairs, _ = hands.shape
    tables, kept = (np.divide(each, ONE, dtype=np.float32) for each in (situations, hands))
    return Inputs(tables, kept.reshape(-1, HAND), np.arange(count).repeat(pairs))


def _situation(state: State, seat: int) -> list[float]:
    now, totals, left = state.round, state.totals, state.rounds - state.number
    namer = in_last_place(totals, now.order[0])[0] if now.trump else None
    lead = totals[seat] - max(total for other, total in enumerate(totals) if other != seat)
    swing = 5 * sqrt(left + 1)
    return [
        1,
        state.seats == 3,
        len(now.prizes) == 5,
        now.trump is not None,
        *(now.order.index(seat) == place for place in range(MOST_SEATS)),
        *(step < state.seats and (seat + step) % state.seats == namer for step in range(4)),
        *(left == rounds for rounds in range(3)),
        *((1 + tanh((lead + gain) / swing)) / 2 for gain in (-5, 0, 5, 10, 15)),
        lead > 0 and not left,
        lead < -10 and not left,
    ]


@cache
def _suit(held: Ranks, gone: Ranks, is_trump: bool) -> bytes:
    """Trump, length and top card come first, since suits are sorted by these bytes."""
    kept = list(held)
    for rank in gone:
        kept.remove(rank)
    return _pack(
        [
            is_trump,
            *(len(kept) > count for count in range(4)),
            *(max(kept, default=0) >= rank for rank in range(5, 1, -1)),
            *(kept.count(rank) for rank in range(5, 0, -1)),
            *(0 < min(kept, default=0) <= rank for rank in (1, 2, 3)),
            sum(kept[-2:-1]) / 5,
            len(gone),
            sum(gone) / 5,
            is_trump * len(kept) / 2,
        ]
    )


def _pack(values: Sequence[float]) -> bytes:
    return bytes([round(ONE * value) for value in values])
