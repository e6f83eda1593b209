"""What one seat may know, and all that a screen needs to show it."""

from typing import NamedTuple

from msgspec import Struct

from engine.game import Move
from engine.games.tokyoline.cards import CARD, HAND_SIZE, NUMBERS, pack
from engine.games.tokyoline.events import Event, Played, TrickWon
from engine.games.tokyoline.moves import spell
from engine.games.tokyoline.naming import OFF, PLAIN, trump_lines
from engine.games.tokyoline.rules import Rules
from engine.games.tokyoline.trick import Trick


class SeatTotals(Struct, frozen=True):
    """One seat's figures over the whole game."""

    tricks: int = 0
    trump_tricks: int = 0
    """Tricks won with a trump."""
    namings: int = 0


class Held(NamedTuple):
    """A card in hand, as it would stand in the trick. All false once its holder has played."""

    card: str
    follows: bool
    connected: bool
    trump: bool
    winning: bool
    line: str | None
    number: int | None
    """The line and number that it would count with; None if it could not win."""
    reason: str | None
    """Why it cannot be played now, or None if it can."""


class NamingChoice(NamedTuple):
    """One way to name a line with a card."""

    move: Move
    line: str
    number: int
    trump_lines: tuple[str, ...]
    winning: bool
    """False if a card played earlier has a lower number on that line."""


class View(Struct, frozen=True):
    seat: int | None
    to_act: tuple[int, ...]
    legal: tuple[Move, ...]
    events: tuple[Event, ...]
    """This deal, after the last three tricks and the score of the one before."""
    rules: Rules
    hand: tuple[str, ...]
    """In the order of the deck."""
    hand_sizes: tuple[int, ...]
    leader: int
    plays: tuple[Played, ...]
    """The trick in progress."""
    taken: tuple[tuple[str, ...], ...]
    """By seat: the cards won in this deal."""
    points: tuple[int, ...]
    """By seat: the score in this deal."""
    history: tuple[tuple[int, ...], ...]
    """For each finished deal, by seat: the total after it."""
    tallies: tuple[SeatTotals, ...]

    @property
    def seats(self) -> int:
        return len(self.hand_sizes)

    @property
    def deals(self) -> int:
        return self.rules.deals or self.seats

    @property
    def deal(self) -> int:
        """Counted from 1. A finished game stays on its last deal and trick."""
        return min(len(self.history) + 1, self.deals)

    @property
    def trick_number(self) -> int:
        return min(sum(self.tricks_won) + 1, HAND_SIZE)

    @property
    def tricks_won(self) -> tuple[int, ...]:
        """By seat, in this deal."""
        return tuple(len(cards) // self.seats for cards in self.taken)

    @property
    def scores(self) -> tuple[int, ...]:
        """By seat: the total, with this deal so far."""
        before = self.history[self.deal - 2] if self.deal > 1 else (0,) * self.seats
        return tuple(total + points for total, points in zip(before, self.points, strict=True))

    @property
    def order(self) -> tuple[int, ...]:
        """The seats in the order that they play to this trick."""
        return self.rules.order(self.leader, self.seats)

    @property
    def trick(self) -> Trick:
        """The trick in progress: its `line`, `trump_lines`, `counted`, `winner` and `stake`."""
        return Trick(self.rules, self.plays)

    @property
    def past_tricks(self) -> list[tuple[TrickWon, Trick]]:
        """Every finished trick in `events`, oldest first."""
        tricks, plays = [], []
        for event in self.events:
            if isinstance(event, Played):
                plays.append(event)
            elif isinstance(event, TrickWon):
                tricks.append((event, Trick(self.rules, plays)))
                plays = []
        return tricks

    @property
    def may_name(self) -> bool:
        return bool(self.legal) and not any(play.line for play in self.plays)

    @property
    def may_pass(self) -> bool:
        return self.may_name and len(self.plays) < self.seats - 1

    @property
    def held(self) -> tuple[Held, ...]:
        """The hand, with what each card would do."""
        has_played = any(play.seat == self.seat for play in self.plays)
        trick = Trick(self.rules, () if has_played else self.plays)
        return tuple(self._hold(station, trick) for station in self.hand)

    def choices(self, station: str) -> tuple[NamingChoice, ...]:
        """The legal namings with a card. To pass with it, or just play it, is `spell(station)`."""
        card, earlier = CARD[station], self.trick.cards
        return tuple(
            NamingChoice(
                spell(station, line),
                line,
                number,
                trump_lines(card, line),
                all(NUMBERS[other].get(line, number) >= number for other in earlier),
            )
            for line, number in NUMBERS[card].items()
            if spell(station, line) in self.legal
        )

    def _hold(self, station: str, trick: Trick) -> Held:
        card = CARD[station]
        rank = trick.naming.rank[card] if trick.naming else OFF
        line, number = trick.counts_as(station, rank)
        return Held(
            station,
            follows=trick.line in NUMBERS[card],
            connected=bool(trick.connected >> card & 1),
            trump=rank < PLAIN,
            winning=rank < trick.best,
            line=line,
            number=number,
            reason=trick.objection(card, pack(self.hand)) if self.legal else "not_your_turn",
        )
