"""Card counting: what the cards that a player has not seen are likely to do to a trick."""

from functools import lru_cache
from math import comb
from typing import NamedTuple

from engine.yozure.cards import DECK, FACES, Card
from engine.yozure.round import Round

# A tally counts cards in one integer, so that adding up a pile is a single `sum`. Each face has
# four bits, which hold how many cards of its suit are at least as high.
TALLY = {
    card: sum(1 << 4 * n for n, face in enumerate(FACES) if face[0] == card[0] and face <= card)
    for card in FACES
}
AT_LEAST = {card: 4 * n for n, card in enumerate(FACES)}
"""`tally >> AT_LEAST[card] & 15` is the number of cards that would beat this one in its suit."""
IN_SUIT = {card[0]: AT_LEAST[card] for card in FACES if card[1] == "1"}
"""`tally >> IN_SUIT[suit] & 15` is the number of cards in the suit."""
_WHOLE_DECK = sum(TALLY[card] for card in DECK)


class Odds(NamedTuple):
    unmatched: float
    """Nobody still to play holds the lead suit."""
    holds: float
    """Nobody still to play can beat the card."""
    untouched: float
    """Both at once."""


def unseen(now: Round, seat: int) -> tuple[int, int]:
    """A tally of the cards that a seat has not seen, and their number."""
    seen: list[Card] = [
        *now.played,
        *now.trick,
        *now.hands[seat],
        *now.asides[seat],
        *now.discards[seat],
    ]
    return _WHOLE_DECK - sum(map(TALLY.__getitem__, seen)), len(DECK) - len(seen)


@lru_cache(maxsize=1 << 15)
def odds(
    pool: int, held: int, suited: int, higher: int, trumps: int, followers: int, trumpers: int
) -> Odds:
    """The odds for a card when each player after it holds `held` of `pool` unseen cards.

    Of those cards, `suited` are in the lead suit, `higher` of them beat it, and so do `trumps`
    others. `followers` may have the lead suit; `trumpers` have not, but may have trumps.
    """

    def lacks(count: int) -> float:
        return comb(pool - count, held) / comb(pool, held)

    void, void_and_harmless = lacks(suited), lacks(suited + trumps)
    harmless = lacks(higher) - void + void_and_harmless
    not_trumped = lacks(trumps) ** trumpers
    return Odds(
        unmatched=void**followers,
        holds=harmless**followers * not_trumped,
        untouched=void_and_harmless**followers * not_trumped,
    )
