"""What a round is worth, and what the totals decide."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from engine.game import rank
from engine.options import Option

PENALTY = 3
BRAVERY = 5
ZERO_WIN = 5
TOP_CARD = 10

Merit = tuple[int, int]

ROUNDS = Option("rounds", 4, range(1, 13), by_seats={3: 6}, is_late=True)


class Status(StrEnum):
    IN = "in"
    """Still in the round or, once it is over, stayed to the end."""
    DROPPED_OUT = "dropped_out"
    SPIRITED_AWAY = "spirited_away"


class Score(Struct, frozen=True):
    """One player's arithmetic for a round. Bonuses are 0 until the round is over."""

    status: Status
    score_cards: tuple[int, ...]
    """The value of each one taken. Like `spectre`, it counts for nothing if spirited away."""
    spectre: int
    zero_win: int
    bravery: int
    penalty: int
    """What being spirited away took from the total: 3, or less if the total was lower."""
    total: int
    """The player's total with this round counted."""

    @property
    def at_stake(self) -> int:
        """The score cards and Spectre points, which a player who is spirited away loses."""
        return sum(self.score_cards) + self.spectre

    @property
    def change(self) -> int:
        if self.status is Status.SPIRITED_AWAY:
            return -self.penalty
        return self.at_stake + self.zero_win + self.bravery


def merit(total: int, score_cards: Sequence[int]) -> Merit:
    """The higher wins the game: a tie goes to more score cards in the final round."""
    return total, len(score_cards)


def final_places(scores: Sequence[Score]) -> list[int]:
    return rank([merit(score.total, score.score_cards) for score in scores])


def prizes_for(seats: int, five_tricks: bool) -> tuple[int, ...]:
    """Each trick's score card, or 0 for a trick that has none."""
    if seats == 4:
        return (1, 2, 3, 4, 5, 10)
    return (1, 2, 3, 5, 10) if five_tricks else (1, 2, 3, 5, 10, 0)


def in_last_place(totals: Sequence[int], starter: int) -> tuple[int, ...]:
    """Who trails, clockwise from the start seat. Nobody does if all are level."""
    seats, lowest = len(totals), min(totals)
    clockwise = ((starter + step) % seats for step in range(seats))
    return tuple(seat for seat in clockwise if totals[seat] == lowest < max(totals))
