"""The `easy` player: knows the rules, counts nothing, and wants every trick now."""

from random import Random

from engine.game import Move
from engine.yozure.cards import RANK, SUITS, Card, playable
from engine.yozure.moves import DROP, Phase, spell
from engine.yozure.view import View

NERVES = 0.5
"""How often a late lead with plenty at stake is one too many."""
PLENTY = 6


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
        return DROP if _loses_nerve(view, rng) else f"play {weakest_first[-1]}"
    cards = playable(weakest_first, [play.card for play in view.trick])
    return f"play {cards[-1] if view.would_win(cards[-1]) else cards[0]}"


def _loses_nerve(view: View, rng: Random) -> bool:
    at_stake, _ = view.at_risk(view.leader)
    return (
        DROP in view.legal and len(view.hand) <= 2 and at_stake >= PLENTY and rng.random() < NERVES
    )
