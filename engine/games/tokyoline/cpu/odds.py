"""The chance that a card holds a trick, from counting the cards not yet seen."""

from functools import cache
from math import comb
from statistics import fmean
from typing import NamedTuple

from engine.games.tokyoline.cards import ALL, DECK, NUMBERS, Cards, each
from engine.games.tokyoline.naming import Naming, Rank, name

TYPICAL_HAND = 6
FREE_TO_TRUMP = ("free", "spoil_five", "pitch")
"""The families in which holding the named line does not stop a player trumping."""


class Threats(NamedTuple):
    """An opponent wins by holding any of `direct`, or some of `exposed` and none of `shield`."""

    direct: Cards
    shield: Cards
    exposed: Cards


@cache
def threats(naming: Naming, rank: Rank, follow: str) -> Threats:
    beating = naming.beating[rank]
    if follow in FREE_TO_TRUMP:
        return Threats(beating, 0, 0)
    return Threats(beating & naming.on_line, naming.on_line, beating | naming.on_line)


@cache
def missing(unseen: int, size: int) -> tuple[float, ...]:
    """By n: the chance that a hand of `size`, drawn from `unseen` cards, misses n given ones."""
    size = min(size, unseen)  # At a table of six, the last player has seen every card.
    return tuple(comb(unseen - n, size) / comb(unseen, size) for n in range(unseen + 1))


@cache
def all_missing(unseen: int, size: int, hands: int) -> tuple[float, ...]:
    """`missing`, for several hands at once."""
    return tuple(chance**hands for chance in missing(unseen, size))


def safety(danger: Threats, unseen: Cards, miss: tuple[float, ...]) -> float:
    """The chance that one opponent cannot win."""
    direct, shield, exposed = danger
    return (
        miss[(direct & unseen).bit_count()]
        - miss[(shield & unseen).bit_count()]
        + miss[(exposed & unseen).bit_count()]
    )


@cache
def leads(trump: str, follow: str) -> tuple[tuple[tuple[Naming, Threats], ...], ...]:
    """By card: each naming that it offers, and what would beat it."""
    namings = [[name(card, line, trump) for line in lines] for card, lines in enumerate(NUMBERS)]
    return tuple(
        tuple((naming, threats(naming, naming.early_rank[card], follow)) for naming in offered)
        for card, offered in enumerate(namings)
    )


class Prospects(NamedTuple):
    """What a card promises in a typical trick, before any counting."""

    lead: float
    """The chance that it holds if led on its best line."""
    reply: float
    """How often it takes a trick that another card leads. The average card has 1."""
    passed: float
    """The chance that it holds on one of its lines taken at random."""


@cache
def prospects(trump: str, follow: str, seats: int) -> tuple[Prospects, ...]:
    """By card."""
    miss = missing(len(DECK), TYPICAL_HAND)
    holds, replies = [], [0.0] * len(DECK)
    for offered in leads(trump, follow):
        holds.append([safety(danger, ALL, miss) ** (seats - 1) for _, danger in offered])
        naming, danger = max(offered, key=lambda lead: safety(lead[1], ALL, miss))
        for card in each(naming.beating[naming.early_rank[naming.card]]):
            playable = 1 if danger.direct >> card & 1 else miss[danger.shield.bit_count()]
            safe = safety(threats(naming, naming.rank[card], follow), ALL, miss)
            replies[card] += playable * safe ** (seats - 2)
    average = fmean(replies)
    return tuple(
        Prospects(max(by_line), reply / average, fmean(by_line))
        for by_line, reply in zip(holds, replies, strict=True)
    )
