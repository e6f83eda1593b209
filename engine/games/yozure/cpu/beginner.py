"""The `easy` player: counts no cards, wants every trick now, and drops out on nerves alone."""

from random import Random

from engine.game import Move
from engine.games.yozure.cards import RANK, SUITS, Card, playable
from engine.games.yozure.moves import DROP, Phase, spell
from engine.games.yozure.view import View

SHORT_HAND = 2
PLENTY = 6
"""With this much at stake and a short hand, a beginner always drops out."""


def beginner(view: View, rng: Random) -> Move:
    def strength(card: Card) -> tuple[bool, int]:
        return card[0] == view.trump, RANK[card]

    weakest_first = sorted(rng.sample(view.hand, len(view.hand)), key=strength)
    if view.phase is Phase.TRUMP:
        return f"trump {max(SUITS, key=''.join(view.hand).count)}"
    if view.phase is Phase.EXCHANGE:
        return spell("exchange", [card for card in weakest_first[:2] if RANK[card] == 1])
    if view.phase is Phase.ASIDE:
        return spell("aside", weakest_first[:2])
    if not view.trick:
        return _lead(view, weakest_first, rng)
    cards = playable(weakest_first, [play.card for play in view.trick])
    return f"play {next(filter(view.would_win, cards), cards[0])}"


def _lead(view: View, weakest_first: list[Card], rng: Random) -> Move:
    """Hoards trumps, and shuns only a suit that every opponent has been seen to lack."""
    others = [view.players[seat] for seat in view.order[1:]]
    cards = [card for card in weakest_first if any(card[0] not in o.voids for o in others)]
    at_stake, _ = view.at_risk(view.leader)
    nervous = len(view.hand) <= SHORT_HAND and rng.random() * PLENTY < at_stake
    if DROP in view.legal and (nervous or not cards):
        return DROP
    plain = [card for card in cards if card[0] != view.trump]
    return f"play {(plain or cards)[-1]}"
