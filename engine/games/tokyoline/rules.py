"""A table's options, and what they let a player play."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from msgspec import Struct

from engine.games.tokyoline.cards import POINTS, Card, Cards
from engine.games.tokyoline.naming import PLAIN, Naming, Rank
from engine.options import Option

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Held = TypeVar("Held", Cards, "NDArray[np.uint64]")

FAMILIES = ("free", "follow", "ruff", "win", "overtrump", "spoil_five", "pitch")

OPTIONS = (
    Option("deals", 0, range(9)),
    Option("direction", "outer", ("outer", "inner")),
    Option("scoring", "tricks", ("tricks", "points", "penalty")),
    Option("trump", "all", ("all", "any")),
    Option("follow", "metro", ("metro", *FAMILIES)),
    Option("must_win", True),
)

REASONS = (
    "not_your_turn",
    "unknown_move",
    "not_in_hand",
    "not_on_card",  # The card does not carry the line that the move names.
    "already_named",
    "must_name",  # The last player may not pass.
    "must_follow",
    "must_connect",
    "must_trump",
    "must_follow_or_trump",
    "must_win",
)


class Rules(Struct, frozen=True):
    """The options, as chosen."""

    deals: int
    direction: str
    scoring: str
    trump: str
    follow: str
    must_win: bool

    @property
    def step(self) -> int:
        """From one seat to the next within a trick."""
        return 1 if self.direction == "outer" else -1

    def order(self, leader: int, seats: int) -> tuple[int, ...]:
        """The seats in the order that they play to a trick."""
        return _order(leader, seats, self.step)

    def stake(self, trick: Iterable[Card]) -> int:
        """What winning these cards adds to a score."""
        if self.scoring == "tricks":
            return 1
        points = sum([POINTS[card] for card in trick])
        return points if self.scoring == "points" else -points

    def playable(self, hand: Cards, connected: Cards, naming: Naming | None, best: Rank) -> Cards:
        """The cards of a hand that may go on a trick whose winning card has the rank `best`."""
        follow = self.follow
        if naming is None:
            return (hand & connected or hand) if follow == "metro" else hand
        winning = naming.beating[best]
        if follow == "metro":
            return metro(hand, naming.on_line, connected, winning if self.must_win else 0)
        on_line, trumps = hand & naming.on_line, hand & naming.trumps
        match follow:
            case "follow":
                return on_line or hand
            case "ruff" | "win" | "overtrump":
                group = on_line or trumps or hand
                must_win = follow == "win" or (follow == "overtrump" and best < PLAIN)
                return (group & winning or group) if must_win else group
            case "spoil_five":
                may_renege = best < PLAIN and not trumps & ~(winning & naming.top_trumps)
                return hand if may_renege and not on_line else (on_line | trumps or hand)
            case "pitch":
                return on_line | trumps if on_line else hand
        return hand

    def objection(self, card: Card, hand: Cards, connected: Cards, naming: Naming | None) -> str:
        """Which rule forbids a card that is not playable."""
        if naming is None:
            return "must_connect"
        if self.follow in ("spoil_five", "pitch"):
            return "must_follow_or_trump"
        if hand & naming.on_line:
            group, reason = naming.on_line, "must_follow"
        elif self.follow == "metro":
            group, reason = connected, "must_connect"
        else:
            group, reason = naming.trumps, "must_trump"
        return "must_win" if group >> card & 1 else reason


def metro(hand: Held, on_line: Held, connected: Held, winning: Held) -> Held:
    """What may follow a naming. It has no branch, so that CPUs can ask for arrays of hands."""
    group = hand & on_line
    group |= (hand & connected) * (group == 0)
    group |= hand * (group == 0)
    winners = group & winning
    allowed: Held = winners | group * (winners == 0)
    return allowed


@cache
def _order(leader: int, seats: int, step: int) -> tuple[int, ...]:
    return tuple((leader + place * step) % seats for place in range(seats))
