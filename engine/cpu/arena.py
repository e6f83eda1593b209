"""Games between CPU levels, and what their results say."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import sqrt

from engine import match
from engine.cpu.levels import Level, choose
from engine.dealer import SeededDealer, derive, seed_hash
from engine.game import AnyGame
from engine.options import Options
from engine.record import FORMAT, Record


@dataclass(frozen=True)
class ArenaGame:
    record: Record
    thinking: list[list[float]]
    """By seat: the seconds that each decision took, where there was a choice."""


def play_game(
    game: AnyGame,
    levels: Sequence[Level],
    options: Options,
    arena_seed: int,
    number: int,
    timer: Callable[[], float] = lambda: 0.0,
) -> ArenaGame:
    """Game `number` of a run, counted from 0. Each game moves every level one seat clockwise."""
    seated = [levels[(seat - number) % len(levels)] for seat in range(len(levels))]
    seed = derive(str(arena_seed), f"arena/{number}")
    dealer = SeededDealer(seed)
    options = game.check(len(seated), options)
    state, steps = match.begin(game, len(seated), options, dealer)
    thinking: list[list[float]] = [[] for _ in seated]
    while (outcome := state.outcome()) is None:
        seat = state.to_act()[0]
        view, started = state.view(seat), timer()
        move = choose(game, view, seated[seat], derive(seed, f"cpu/{len(steps)}"))
        if len(view.legal) > 1:
            thinking[seat].append(timer() - started)
        steps += match.play(game, state, seat, move, dealer)
    names = [level.value for level in seated]
    scores, places = outcome.scores, outcome.places
    record = Record(FORMAT, game.name, names, options, steps, scores, places, seed, seed_hash(seed))
    return ArenaGame(record, thinking)


@dataclass
class LevelTotals:
    """One level's results over all the seats that it held."""

    seats: int = 0
    decided: float = 0.0
    """Games won, or games lost where there is no winner. A shared one is split."""
    places: int = 0
    scores: int = 0
    thinking: list[float] = field(default_factory=list)

    def add(self, game: AnyGame, played: ArenaGame, seat: int) -> None:
        places = played.record.places
        decisive = 1 if game.has_winner else max(places)
        self.seats += 1
        self.decided += (places[seat] == decisive) / places.count(decisive)
        self.places += places[seat]
        self.scores += played.record.scores[seat]
        self.thinking += played.thinking[seat]

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the share of games won or lost."""
        z, rate, n = 1.96, self.decided / self.seats, self.seats
        middle = rate + z * z / (2 * n)
        reach = z * sqrt(max(0.0, rate * (1 - rate)) / n + z * z / (4 * n * n))
        return max(0.0, middle - reach) / (1 + z * z / n), (middle + reach) / (1 + z * z / n)
