"""How moves are spelt, which are legal, and why the others are not."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import combinations

from engine.game import Move
from engine.games.yozure.cards import FACES, SUITS, Card, in_order, playable

DROP = "drop"
REASONS = (
    "not_your_turn",
    "unknown_move",
    "wrong_phase",  # a kind of move that belongs to another part of the round
    "not_in_hand",
    "must_follow",  # the hand holds the lead suit
    "drop_first_trick",  # nobody drops out before the second trick
    "drop_not_leader",  # only the player due to lead may drop out
)


class Phase(StrEnum):
    """Each phase but the last is named after its move."""

    TRUMP = "trump"
    EXCHANGE = "exchange"
    ASIDE = "aside"
    PLAY = "play"
    OVER = "over"


_CARDS_NAMED = {"exchange": (0, 1, 2), "aside": (2,), "play": (1,), DROP: (0,)}


def spell(verb: str, cards: Sequence[Card]) -> Move:
    """A move that names cards, as the legal list writes it."""
    return " ".join([verb, *in_order(cards)])


def normalise(move: Move) -> Move:
    verb, *cards = move.split(" ")
    return spell(verb, cards) if all(card in FACES for card in cards) else move


def legal(phase: Phase, hand: Sequence[Card], trick: Sequence[Card], may_drop: bool) -> list[Move]:
    """The moves of a player who is to act, and whose hand is in order."""
    if phase is Phase.TRUMP:
        return [f"trump {suit}" for suit in SUITS]
    cards = playable(hand, trick)
    picks = (pick for count in _CARDS_NAMED[phase] for pick in combinations(cards, count))
    moves = [" ".join((phase, *pick)) for pick in dict.fromkeys(picks)]
    return [*moves, DROP] if may_drop else moves


def refusal(move: Move, phase: Phase, hand: Sequence[Card], trick: Sequence[Card]) -> str:
    """Why a player who is to act cannot make a move that is not in their legal list."""
    verb, *names = move.split(" ")
    if not _is_well_formed(verb, names):
        return "unknown_move"
    if phase != (Phase.PLAY if verb == DROP else verb):
        return "wrong_phase"
    if verb == DROP:
        return "drop_not_leader" if trick else "drop_first_trick"
    if any(names.count(card) > hand.count(card) for card in names):
        return "not_in_hand"
    return "must_follow"


def _is_well_formed(verb: str, names: list[str]) -> bool:
    if verb == "trump":
        return len(names) == 1 and names[0] in SUITS
    return (
        len(names) in _CARDS_NAMED.get(verb, ())
        and all(name in FACES for name in names)
        and names == in_order(names)
    )
