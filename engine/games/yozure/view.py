"""What one seat, or a spectator, may know."""

from msgspec import Struct

from engine.game import Move
from engine.games.yozure.cards import Card, beats, best_place, is_matched
from engine.games.yozure.events import Event, Played, RoundStarted, TrickEnded
from engine.games.yozure.moves import Phase
from engine.games.yozure.scoring import PENALTY, Score, in_last_place


class Player(Struct, frozen=True):
    """What everyone knows about a seat in this round."""

    cards: int
    exchanged: int | None
    """How many cards they swapped, or None if they have had no exchange."""
    has_set_aside: bool
    voids: str
    """The suits that they have failed to follow."""
    total: int
    """Their total before this round."""
    score: Score
    """This round so far, with whether they are still in."""


class View(Struct, frozen=True):
    """Once the game is over, it shows the last round as it ended."""

    seat: int | None
    to_act: tuple[int, ...]
    legal: tuple[Move, ...]
    events: tuple[Event, ...]
    """All of the previous round and of this one."""
    phase: Phase
    round: int
    """Counted from 1."""
    rounds: int
    prizes: tuple[int, ...]
    """Each trick's score card, or 0 for a trick that has none."""
    trump: str | None
    tricks_done: int
    order: tuple[int, ...]
    """The players still in, clockwise from the leader."""
    trick: tuple[Played, ...]
    players: tuple[Player, ...]
    history: tuple[tuple[Score, ...], ...]
    """The arithmetic of each finished round, by seat."""
    hand: tuple[Card, ...]
    aside: tuple[Card, ...]
    discards: tuple[Card, ...]

    @property
    def starter(self) -> int:
        return (self.round - 1) % len(self.players)

    @property
    def totals(self) -> tuple[int, ...]:
        """By seat, after the finished rounds."""
        if not self.history:
            return (0,) * len(self.players)
        return tuple(score.total for score in self.history[-1])

    @property
    def trailing(self) -> tuple[int, ...]:
        """Who began this round in last place: one player names trump, and several exchange."""
        return in_last_place([player.total for player in self.players], self.starter)

    @property
    def trick_number(self) -> int:
        """The trick in play or about to be led, counted from 1."""
        return min(self.tricks_done + 1, len(self.prizes))

    @property
    def prize(self) -> int:
        return self.prizes[self.trick_number - 1]

    @property
    def is_last_trick(self) -> bool:
        """Whether leading this trick can earn Bravery."""
        return self.trick_number == len(self.prizes)

    @property
    def leader(self) -> int:
        return self.order[0]

    @property
    def lead_suit(self) -> str | None:
        return self.trick[0].card[0] if self.trick else None

    @property
    def is_matched(self) -> bool:
        """Whether someone has followed suit in this trick, so that its leader is safe."""
        return bool(self.trick) and is_matched(self._table)

    @property
    def winning(self) -> Played | None:
        """The best card so far. If it is the leader's, it wins only once it is matched."""
        return self.trick[best_place(self._table, self.trump)] if self.trick else None

    @property
    def round_events(self) -> tuple[Event, ...]:
        """This round's events, beginning with its `RoundStarted`."""
        start = max(n for n, event in enumerate(self.events) if isinstance(event, RoundStarted))
        return self.events[start:]

    @property
    def tricks(self) -> tuple[TrickEnded, ...]:
        """This round's finished tricks."""
        return tuple(event for event in self.round_events if isinstance(event, TrickEnded))

    @property
    def last_trick(self) -> TrickEnded | None:
        """The latest finished trick: the previous round's, until this round has one."""
        return next((e for e in reversed(self.events) if isinstance(e, TrickEnded)), None)

    @property
    def news(self) -> tuple[Event, ...]:
        """What has happened since this seat's last move; for a spectator, every event."""
        own = [n for n, event in enumerate(self.events) if getattr(event, "seat", -1) == self.seat]
        return self.events[own[-1] + 1 :] if own else self.events

    def at_risk(self, seat: int) -> tuple[int, int]:
        """What being spirited away would cost: this round's points, and the penalty."""
        player = self.players[seat]
        return player.score.at_stake, min(PENALTY, player.total)

    def would_win(self, card: Card) -> bool:
        """Whether a follower's card would be the best of the trick so far."""
        return self.winning is not None and beats(card, self.winning.card, self.trump)

    @property
    def _table(self) -> list[Card]:
        return [play.card for play in self.trick]
