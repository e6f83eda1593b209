"""How moves are written, and which of them a player may make."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from engine.game import Move
from engine.games.koira.cards import DECK, SUIT_OF, TWOS, Cards, beaters, names, numbers
from engine.options import Option

FLIP = "flip"
TAKE = "take"

PLAYS: dict[Move, Cards] = {
    f"play {DECK[low]}" + (f"-{DECK[high]}" if high > low else ""): (2 << high) - (1 << low)
    for low in range(len(DECK))
    for high in range(low, SUIT_OF[low].bit_length())
}
"""Every card and every run."""
MOVES: dict[Cards, Move] = {play: move for move, play in PLAYS.items()}

REASONS = (
    "not_your_turn",
    "unknown_move",
    "not_in_hand",
    "cannot_flip",  # Phase 2, or the stock is down to its last card.
    "nothing_to_take",  # Phase 1, or a lead.
    "one_card_only",  # A run in phase 1.
    "run_too_short",
    "run_not_from_two",
    "too_low",  # The suit of the play to beat, but under it.
    "wrong_suit",  # Neither that suit nor a trump.
)

OPTIONS = (
    Option("min_run", 2, (2, 3)),
    Option("split_ties", False),
    Option("trump_ends", False),
    Option("runs_from_two", False),
    Option("take_one", False),
    Option("count_cards", False),
)


class Rules(Struct, frozen=True):
    """The options of one game."""

    min_run: int
    split_ties: bool
    trump_ends: bool
    runs_from_two: bool
    take_one: bool
    count_cards: bool

    def run_fault(self, play: Cards) -> str | None:
        """Why these consecutive cards are not a play, if they are not."""
        if 1 < play.bit_count() < self.min_run:
            return "run_too_short"
        if self.runs_from_two and play.bit_count() > 1 and not play & TWOS:
            return "run_not_from_two"
        return None

    def plays(self, cards: Cards) -> Iterator[Cards]:
        """Every phase 2 play that these cards hold."""
        for low in numbers(cards):
            play, card = 0, 1 << low
            while card & cards & SUIT_OF[low]:
                play |= card
                card <<= 1
                if not self.run_fault(play):
                    yield play

    def taken(self, oldest: Cards) -> Cards:
        """What a take brings from the oldest play."""
        return oldest & -oldest if self.take_one else oldest


def cards_of(move: Move) -> tuple[str, ...]:
    """The cards that a move names, lowest first; none for a flip or a take."""
    return names(PLAYS.get(move, 0))


def can_flip(stock_size: int) -> bool:
    return stock_size >= 2


class Turn(NamedTuple):
    """All that decides which moves the player to act has."""

    rules: Rules
    phase: int
    hand: Cards
    stock_size: int
    newest: Cards
    """The newest play on the table, or 0 before the lead."""
    trumps: Cards

    def legal(self) -> list[Move]:
        if self.phase == 1:
            singles = [MOVES[1 << card] for card in numbers(self.hand)]
            return [*singles, FLIP] if can_flip(self.stock_size) else singles
        if not self.newest:
            return [MOVES[play] for play in self.rules.plays(self.hand)]
        usable = self.hand & beaters(self.newest, self.trumps)
        return [*(MOVES[play] for play in self.rules.plays(usable)), TAKE]

    def refusal(self, move: Move) -> str | None:
        if move == FLIP:
            return None if can_flip(self.stock_size) else "cannot_flip"
        if move == TAKE:
            return None if self.phase == 2 and self.newest else "nothing_to_take"
        if move not in PLAYS:
            return "unknown_move"
        play = PLAYS[move]
        if play & ~self.hand:
            return "not_in_hand"
        if self.phase == 1:
            return "one_card_only" if play.bit_count() > 1 else None
        if self.newest and not play & beaters(self.newest, self.trumps):
            return "too_low" if play & SUIT_OF[self.newest.bit_length() - 1] else "wrong_suit"
        return self.rules.run_fault(play)
