"""The deck, and which card beats which."""

from collections.abc import Iterable, Sequence

Card = str
"""A suit, then a rank: `R3`. Cards of one suit compare as their ranks do."""

SUITS = ("R", "B", "G", "Y")
FACES = tuple(f"{suit}{rank}" for suit in SUITS for rank in range(1, 6))
DECK = tuple(card for card in FACES for _ in range(2))
RANK = {card: int(card[1]) for card in FACES}
_PLACE = {card: place for place, card in enumerate(FACES)}


def in_order(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=_PLACE.__getitem__)


def playable(hand: Sequence[Card], trick: Sequence[Card]) -> Sequence[Card]:
    """The cards of the lead suit, or the whole hand if it has none or is to lead."""
    if not trick:
        return hand
    suit = trick[0][0]
    return [card for card in hand if card[0] == suit] or hand


def beats(card: Card, best: Card, trump: str | None) -> bool:
    """Whether a card takes over from the best so far. Of two identical cards, the later wins."""
    return card >= best if card[0] == best[0] else card[0] == trump


def best_place(trick: Sequence[Card], trump: str | None) -> int:
    """Where in a trick its best card lies."""
    best = 0
    for place in range(1, len(trick)):
        if beats(trick[place], trick[best], trump):
            best = place
    return best


def is_matched(trick: Sequence[Card]) -> bool:
    """Whether anyone has followed the lead suit, which saves the leader."""
    return "".join(trick).count(trick[0][0]) > 1


def spectre_points(card: Card) -> int:
    return 6 - RANK[card]
