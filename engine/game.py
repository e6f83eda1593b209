"""The protocol that every game meets."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from msgspec import Struct

from engine.dealer import Dealer
from engine.options import Option, OptionError, Options, resolve

Move = str
"""A move as records write it, such as `play R3`."""


class IllegalMove(ValueError):
    """`reason` is one of the game's `reasons`, which its strings put into words."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class Outcome(Struct, frozen=True):
    scores: list[int]
    """By seat. Higher is better."""
    places: list[int]
    """By seat: 1 plus the number of players ranked above."""
    figures: list[dict[str, int]]
    """By seat: a count for each of the game's `figures`."""


def rank(merits: Sequence[Any]) -> list[int]:
    """Places for comparable merits: the highest is first, and equals share a place."""
    return [1 + sum(other > merit for other in merits) for merit in merits]


class View(Protocol):
    """All that one seat may know, or a spectator if `seat` is None. A frozen msgspec struct."""

    @property
    def seat(self) -> int | None: ...

    @property
    def to_act(self) -> tuple[int, ...]: ...

    @property
    def legal(self) -> tuple[Move, ...]:
        """This seat's legal moves; none when it is not to act."""

    @property
    def events(self) -> Sequence[object]:
        """What has happened lately, oldest first. The same for every viewer."""


V = TypeVar("V", bound=View)
V_co = TypeVar("V_co", bound=View, covariant=True)
V_contra = TypeVar("V_contra", bound=View, contravariant=True)


class State(Protocol[V_co]):
    """A whole game, secrets included. A mutable msgspec struct, saved as JSON."""

    def to_act(self) -> tuple[int, ...]:
        """The seats that may move now; none once the game is over."""

    def legal_moves(self, seat: int) -> Sequence[Move]:
        """Each different move once, in a fixed order; none if the seat is not to act."""

    def apply(self, seat: int, move: Move, dealer: Dealer) -> None:
        """Make a move and add its events, or raise `IllegalMove` and change nothing."""

    def is_forced(self, seat: int) -> bool:
        """Whether everyone can see that this seat, which is to act, has only one move."""

    def has_finished(self, seat: int) -> bool:
        """Whether this seat's result is settled, although others may play on."""

    def outcome(self) -> Outcome | None: ...

    def view(self, seat: int | None) -> V_co: ...

    def cards(self) -> list[str]:
        """Every card, wherever it lies. Always the deck, in some order."""

    def copy(self) -> Self: ...


S = TypeVar("S", bound=State[Any])


class Playout(NamedTuple):
    """How one imagined continuation went for the seat that is thinking."""

    value: float
    """The chance of first place from where it stopped, from 0 to 1."""
    work: int
    """What it cost, in the unit of `Effort.work`."""
    marks: tuple[str, ...] = ()
    """What came of the move, such as `spirited_away`. Hints quote how often."""
    points: int = 0
    """What the round or deal went on to add to the seat's score. Hints quote the mean."""


@dataclass(frozen=True)
class Effort:
    """How a search spends its samples in one game."""

    work: int
    """The budget for a decision. It counts work, not time, so that games repeat."""
    batch: int = 12
    """Samples between two looks at which moves are still in the race."""
    cut: float = 2.0
    """A move leaves the race once it trails by this many standard errors."""
    loyalty: float = 0.5
    """The rule of thumb's move stands unless it trails by this many standard errors."""
    most_samples: int = 400
    trifle: float = 0.0
    """A move also leaves once it could lead by no more than this: either move will do."""


class Strategy(Protocol[S, V_contra]):
    """What a game teaches the CPU players. A frozen dataclass."""

    @property
    def effort(self) -> Effort: ...

    def beginner(self, view: V_contra, rng: Random) -> Move: ...

    def rule_of_thumb(self, state: S, seat: int) -> Move:
        """A quick, sound move, from only what that seat may know."""

    def candidates(self, view: V_contra) -> Sequence[Move]:
        """The legal moves that deserve samples."""

    def worlds(self, view: V_contra, rng: Random) -> Iterator[S]:
        """Endless states that fit the view, the likelier ones more often."""

    def play_out(self, world: S, seat: int, move: Move, rng: Random) -> Playout:
        """Make any legal move in a throw-away state, and play on far enough to judge it."""


Evaluator = Callable[[S, int, Move, Random], Playout]
"""Judges a seat's move in a throw-away state, as `Strategy.play_out` does."""
Batch = Callable[[Sequence[Move], float], Sequence[Sequence[float]]]
"""Plays moves out at once, on as many deals as so much work buys. Values are by move and deal."""


@dataclass(frozen=True)
class Search(Generic[S, V]):
    """What a search is made of. A part that is left out is the `Strategy`'s."""

    effort: Effort
    policy: Callable[[V, Random], Mapping[Move, float]] | None = None
    """Gives the moves to consider, the favourite first, each with its handicap.

    That is the lead that it needs, as a share of how far it ends from the favourite on one deal.
    From 1 up it cannot win, and is not tried.
    """
    evaluator: Callable[[], Evaluator[S]] | None = None
    """Makes the evaluator for one decision."""
    batches: Callable[[V, Random], Batch | None] | None = None
    """Makes what judges one decision in the evaluator's place, or None to leave it to that."""


@dataclass(frozen=True)
class DailyTerms:
    """How a game is played as a daily deal, which should take a few minutes."""

    options: Options = field(default_factory=dict)
    opponents: str = "hard"
    fewest: str = ""
    """One of the game's `figures`: of equal scores, the one with fewer ranks higher."""


@dataclass(frozen=True)
class Game(Generic[S, V]):
    name: str
    seats: range
    default_seats: int
    options: tuple[Option, ...]
    deck: tuple[str, ...]
    state_type: type[S]
    start: Callable[[int, Options, Dealer], S]
    """A new game for a number of seats, given every option."""
    imagine: Callable[[V, Random], S]
    """A state that gives this view, with the hidden cards dealt at random."""
    strategy: Strategy[S, V]
    reasons: tuple[str, ...] = ("not_your_turn", "unknown_move")
    """Why a move can be refused. Every game has these two."""
    figures: tuple[str, ...] = ()
    """What a player's statistics count in this game."""
    normalise: Callable[[Move], Move] = str
    """The spelling that the legal list uses, for moves that have several."""
    has_winner: bool = True
    """False if the game only has a loser."""
    brisk: bool = False
    """Whether CPU moves in a row are shown together, because there are so many."""
    daily: bool = False
    """Whether it offers a daily deal."""
    expert: Search[S, V] | None = None
    """How `expert` plays, if not just as `hard` does."""
    seats_expert: bool = False
    """Whether its tables offer `expert`: only once the arena has shown it to beat `hard`."""
    daily_terms: DailyTerms = field(default_factory=DailyTerms)
    expert_needs: Options = field(default_factory=dict)
    """A table offers `expert` only if these options have these values."""
    hard: Search[S, V] | None = None
    """How `hard` plays, if not by the general search."""
    most_moves_left: Callable[[S, int], int] | None = None
    """How many more moves a seat can have at most, for telling when a forfeit is certain."""

    def check(self, seats: int, chosen: Mapping[str, object]) -> Options:
        """Every option for a table of this size, or an `OptionError` that names the bad one."""
        if seats not in self.seats:
            raise OptionError("players", seats, self.seats)
        return resolve(self.options, seats, chosen)

    def house_rules(self, seats: int, options: Options) -> Options:
        """The options that differ from their defaults at a table of this size."""
        usual = self.check(seats, {})
        return {name: value for name, value in options.items() if value != usual[name]}


AnyGame = Game[Any, Any]
