"""Card counting: what the cards that a player has not seen are likely to do to a trick.

Players keep trumps and high cards, so each unseen card has a *weight*: how likely it is to be in
a hand. A *tally* holds the weights of a pile in one integer, so that counting is a single `sum`.
"""

from engine.games.yozure.cards import DECK, FACES, RANK, SUITS, Card
from engine.games.yozure.round import Round

PLAIN_WEIGHT = {1: 2, 2: 3, 3: 6, 4: 9, 5: 10}
TRUMP_WEIGHT = {1: 8, 2: 10, 3: 12, 4: 13, 5: 13}
TYPICAL_WEIGHT = 6

AT_LEAST = {card: 8 * byte for byte, card in enumerate(FACES)}
"""`tally >> AT_LEAST[card] & 255` is the weight of the cards that beat this one in its suit."""
IN_SUIT = {suit: AT_LEAST[f"{suit}1"] for suit in SUITS}
"""`tally >> IN_SUIT[suit] & 255` is the weight of the suit."""
IN_ALL = 8 * len(FACES)
"""`tally >> IN_ALL` is the weight of the whole pile."""


def _tally(card: Card, trump: str | None) -> int:
    weight = (TRUMP_WEIGHT if card[0] == trump else PLAIN_WEIGHT)[RANK[card]]
    beaten = [face for face in FACES if face[0] == card[0] and face <= card]
    return (weight << IN_ALL) + sum(weight << AT_LEAST[face] for face in beaten)


_TALLIES = {trump: {card: _tally(card, trump) for card in FACES} for trump in (None, *SUITS)}
_WHOLE_DECK = {trump: sum(tallies[card] for card in DECK) for trump, tallies in _TALLIES.items()}


def unseen(now: Round, seat: int) -> int:
    """A tally of the cards that a seat has not seen."""
    seen = [*now.played, *now.trick, *now.hands[seat], *now.asides[seat], *now.discards[seat]]
    return _WHOLE_DECK[now.trump] - sum(map(_TALLIES[now.trump].__getitem__, seen))


def odds(
    pool: int, held: float, suited: int, higher: int, trumps: int, followers: int, trumpers: int
) -> tuple[float, float, float]:
    """The chances that nobody after a card follows suit, that nobody beats it, and of both.

    Each later player holds `held` cards from an unseen weight of `pool`. Of that weight, `suited`
    is in the lead suit, `higher` of that beats the card, and so does `trumps` outside the suit.
    `followers` may have the lead suit; `trumpers` have not, but may have trumps.
    """
    void = (1 - suited / pool) ** held
    void_and_harmless = (1 - (suited + trumps) / pool) ** held
    harmless = (1 - higher / pool) ** held - void + void_and_harmless
    not_trumped = (1 - trumps / pool) ** (held * trumpers) if trumpers else 1.0
    return (
        void**followers,
        harmless**followers * not_trumped,
        void_and_harmless**followers * not_trumped,
    )
