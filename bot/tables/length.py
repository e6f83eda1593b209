"""About how long a game takes, from a few that the CPUs' rule of thumb plays."""

from functools import lru_cache

from bot.runtime.clock import HOUR
from bot.tables.table import Pace, Setup
from engine.dealer import SeededDealer
from engine.options import Value
from engine.registry import GAMES

DECISION = {Pace.FAST: 6, Pace.NORMAL: 10, Pace.SLOW: 8 * HOUR}
"""Assumed seconds for a person's decision. The slow one is for two looks a day, and a night."""
CPU_MOVE = 1
SAMPLE = 250
"""Games are played until they have this many moves between them: long ones vary little."""
LONGEST = 3000


def seconds(setup: Setup, people: int) -> float:
    waits = _waits(setup.game, setup.seats, tuple(setup.options.items()))
    theirs = waits * people / setup.seats
    if people == 1:
        # They have no clock, and the CPUs' moves come together.
        return theirs * (DECISION[Pace.NORMAL] + CPU_MOVE)
    return theirs * DECISION[setup.pace] + (waits - theirs) * CPU_MOVE


@lru_cache(maxsize=1024)
def _waits(name: str, seats: int, options: tuple[tuple[str, Value], ...]) -> float:
    """How often a game waits for a decision. Those that are made at the same time count once."""
    game, games, moves, waits = GAMES[name], 0, 0, 0
    while max(moves, games) < SAMPLE:
        dealer = SeededDealer(f"{games:064x}")
        state, games = game.start(seats, dict(options), dealer), games + 1
        while (to_act := state.to_act()) and moves < LONGEST:
            seat, moves = to_act[0], moves + 1
            waits += len(to_act) == 1 and not state.is_forced(seat)
            state.apply(seat, game.strategy.rule_of_thumb(state, seat), dealer)
    return waits / games
