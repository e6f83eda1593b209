"""Where a game's shuffles come from: a secret seed, a script, or a search's random numbers."""

import hashlib
import hmac
from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random

from msgspec import Struct


class Deal(Struct, frozen=True):
    hands: list[list[str]]
    stock: list[str]
    """Every undealt card, top first."""


Chance = Deal | list[str]
"""What a dealer hands over: a deal, or a few cards shuffled."""


class Dealer(ABC):
    """`label` names the occasion, such as `deal/2`, and is never used twice in a game."""

    @abstractmethod
    def shuffle(self, label: str, cards: Sequence[str]) -> list[str]: ...

    def deal(self, label: str, deck: Sequence[str], seats: int, each: int) -> Deal:
        cards = self.shuffle(label, deck)
        hands = [cards[seat * each : (seat + 1) * each] for seat in range(seats)]
        return Deal(hands, cards[seats * each :])


def derive(seed: str, label: str) -> str:
    """A secret for one purpose, which gives away nothing about the seed."""
    return hmac.digest(seed.encode(), label.encode(), "sha256").hex()


def seed_hash(seed: str) -> str:
    """What a table shows from the start, so that its deals can be proved afterwards."""
    return hashlib.sha256(seed.encode()).hexdigest()


class SeededDealer(Dealer):
    """Orders cards by a keyed hash: nothing to save, and the same on every Python version."""

    def __init__(self, seed: str) -> None:
        self._seed = seed

    def shuffle(self, label: str, cards: Sequence[str]) -> list[str]:
        keyed = ((derive(self._seed, f"{label}/{n}"), card) for n, card in enumerate(sorted(cards)))
        return [card for _, card in sorted(keyed)]


class RandomDealer(Dealer):
    """A fast dealer for imagined games."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def shuffle(self, label: str, cards: Sequence[str]) -> list[str]:
        return self._rng.sample(cards, len(cards))


class ScriptError(ValueError):
    """The script does not hold what the rules call for next."""


class ScriptedDealer(Dealer):
    """Hands over prepared deals and shuffles in order, for tutorials, examples and replays."""

    def __init__(self, script: Sequence[Chance], used: int = 0) -> None:
        self._script = script
        self.used = used

    def deal(self, label: str, deck: Sequence[str], seats: int, each: int) -> Deal:
        deal = self._peek()
        if not isinstance(deal, Deal):
            raise ScriptError("the rules call for a deal here")
        if [len(hand) for hand in deal.hands] != [each] * seats:
            raise ScriptError(f"the deal must give {each} cards to each of {seats} seats")
        if sorted(card for cards in (*deal.hands, deal.stock) for card in cards) != sorted(deck):
            raise ScriptError("the deal does not hold exactly the cards of the deck")
        self.used += 1
        return Deal([list(hand) for hand in deal.hands], list(deal.stock))

    def shuffle(self, label: str, cards: Sequence[str]) -> list[str]:
        order = self._peek()
        if not isinstance(order, list):
            raise ScriptError("the rules call for a shuffle here")
        if sorted(order) != sorted(cards):
            raise ScriptError(f"the shuffle must hold exactly {' '.join(sorted(cards))}")
        self.used += 1
        return list(order)

    def _peek(self) -> Chance | None:
        return self._script[self.used] if self.used < len(self._script) else None
