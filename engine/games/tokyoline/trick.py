"""A trick, whole or in progress: whose turn it is, what was named and who is winning."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.games.tokyoline.cards import CARD, CONNECTED, STATIONS, Card, Cards
from engine.games.tokyoline.events import Played
from engine.games.tokyoline.naming import OFF, PLAIN, Naming, Rank, name
from engine.games.tokyoline.rules import Rules


class Counted(NamedTuple):
    """A card on the table, and how it counts."""

    seat: int
    card: str
    line: str | None
    number: int | None
    """The line and number that it counts with; None if it cannot win, or nothing is named yet."""
    trump: bool
    winning: bool
    named: bool
    passed: bool


class Laid:
    """The cards of a trick, whoever played them. Nothing here checks a move."""

    __slots__ = ("best", "best_place", "cards", "connected", "naming", "rules")

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.cards: list[Card] = []
        self.connected: Cards = 0
        self.naming: Naming | None = None
        self.best: Rank = OFF
        self.best_place = 0
        """Where the winning card lies. Of equal ranks, the earlier wins."""

    def add(self, card: Card, line: str | None) -> None:
        if line:
            self.naming = name(card, line, self.rules.trump)
            ranks = self.naming.early_rank
            for place, passed in enumerate(self.cards):
                if ranks[passed] < self.best:
                    self.best, self.best_place = ranks[passed], place
            rank = ranks[card]
        else:
            rank = self.naming.rank[card] if self.naming else OFF
        if rank < self.best:
            self.best, self.best_place = rank, len(self.cards)
        self.cards.append(card)
        self.connected |= CONNECTED[card]

    @property
    def stake(self) -> int:
        """What the cards so far would add to the winner's score."""
        return self.rules.stake(self.cards)

    def playable(self, hand: Cards) -> Cards:
        return self.rules.playable(hand, self.connected, self.naming, self.best)


class Trick(Laid):
    """Worked out from the cards played. It is never saved."""

    __slots__ = ("plays",)

    def __init__(self, rules: Rules, plays: Sequence[Played]) -> None:
        super().__init__(rules)
        self.plays = plays
        for play in plays:
            self.add(CARD[play.card], play.line)

    @property
    def line(self) -> str | None:
        """The named line."""
        return self.naming.line if self.naming else None

    @property
    def trump_lines(self) -> tuple[str, ...]:
        return self.naming.trump_lines if self.naming else ()

    @property
    def winner(self) -> Counted | None:
        """The card that is winning; None until a line is named."""
        return self._count(self.best_place) if self.naming else None

    @property
    def counted(self) -> tuple[Counted, ...]:
        """The cards in the order played."""
        return tuple(map(self._count, range(len(self.plays))))

    def objection(self, card: Card, hand: Cards) -> str | None:
        """Why this card of the hand may not be played, if it may not."""
        if self.playable(hand) >> card & 1:
            return None
        return self.rules.objection(card, hand, self.connected, self.naming)

    def counts_as(self, station: str, rank: Rank) -> tuple[str, int] | tuple[None, None]:
        """The line and number behind a station's rank."""
        if self.naming is None or rank == OFF:
            return None, None
        if rank >= PLAIN:
            return self.naming.line, rank - PLAIN
        return next(line for line in self.trump_lines if STATIONS[station].get(line) == rank), rank

    def _count(self, place: int) -> Counted:
        play, rank = self.plays[place], OFF
        if self.naming:
            is_early = any(later.line for later in self.plays[place:])
            rank = (self.naming.early_rank if is_early else self.naming.rank)[self.cards[place]]
        line, number = self.counts_as(play.card, rank)
        winning = rank < OFF and place == self.best_place
        named = play.line is not None
        return Counted(
            play.seat, play.card, line, number, rank < PLAIN, winning, named, play.passed
        )
