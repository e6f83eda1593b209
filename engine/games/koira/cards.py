"""Cards as bits: card 0 is the two of clubs, 12 its ace, and 51 the ace of spades."""

from collections.abc import Iterable, Iterator

RANKS = "23456789TJQKA"
SUITS = "cdhs"
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
NUMBER = {name: number for number, name in enumerate(DECK)}

Cards = int
"""A set of cards, with one bit for each. A play is such a set too."""

ALL: Cards = (1 << len(DECK)) - 1
SUIT_OF: tuple[Cards, ...] = tuple(0x1FFF << card // 13 * 13 for card in range(len(DECK)))
"""By card: its whole suit."""
ABOVE: tuple[Cards, ...] = tuple(suit & -(2 << card) for card, suit in enumerate(SUIT_OF))
"""By card: the higher cards of its suit."""
TWOS: Cards = sum(1 << NUMBER["2" + suit] for suit in SUITS)
_NOT_TWOS, _NOT_ACES = ALL ^ TWOS, ALL ^ TWOS << 12


def pack(named: Iterable[str]) -> Cards:
    return sum(1 << NUMBER[name] for name in named)


def numbers(cards: Cards) -> Iterator[int]:
    while cards:
        yield (cards & -cards).bit_length() - 1
        cards &= cards - 1


def names(cards: Cards) -> tuple[str, ...]:
    """By suit, and lowest first within a suit."""
    return tuple(DECK[card] for card in numbers(cards))


def rank_of(card: Cards) -> int:
    """From 0 for a two to 12 for an ace."""
    return (card.bit_length() - 1) % 13


def beaters(play: Cards, trumps: Cards) -> Cards:
    """Every card that beats this play."""
    higher = ABOVE[play.bit_length() - 1]
    return higher if play & trumps else higher | trumps


def stretches(cards: Cards) -> Iterator[Cards]:
    """Cards cut into their longest stretches of consecutive ranks in a suit, lowest first."""
    while cards:
        lowest = cards & -cards
        stretch = cards & ~(cards + lowest) & SUIT_OF[lowest.bit_length() - 1]
        yield stretch
        cards ^= stretch


def bottoms(cards: Cards) -> Cards:
    """The lowest card of each stretch."""
    return cards & ~(cards << 1 & _NOT_TWOS)


def neighbours(cards: Cards) -> Cards:
    """The cards one rank above or below any of these, in the same suit."""
    return cards << 1 & _NOT_TWOS | cards >> 1 & _NOT_ACES
