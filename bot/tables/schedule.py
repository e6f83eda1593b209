"""What a table does next if nobody presses anything, and when."""

from enum import Enum, auto
from typing import NamedTuple

from bot.runtime.clock import DAY, HOUR, MINUTE
from bot.tables import costs
from bot.tables.table import Closure, Pace, Phase, Player, Table
from data.daily import GRACE


class Timing(NamedTuple):
    turn: float
    ping: float
    """How long a player may think before being pinged."""
    silent_host: float
    idle_lobby: float
    hold: float = 2 * MINUTE
    """How long a rematch keeps seats for the last game's players."""


TIMINGS = {
    Pace.FAST: Timing(turn=30, ping=12, silent_host=5 * MINUTE, idle_lobby=30 * MINUTE),
    Pace.NORMAL: Timing(turn=90, ping=30, silent_host=5 * MINUTE, idle_lobby=30 * MINUTE),
    Pace.SLOW: Timing(turn=DAY, ping=0, silent_host=12 * HOUR, idle_lobby=3 * DAY, hold=6 * HOUR),
}
NOTICE = DAY
"""How long before an idle game is lost its player is reminded."""
TURN_NOTICE = 6 * HOUR
"""How long before a slow turn runs out its player is reminded."""
DESERTED_GAME = 10 * MINUTE
TONIGHT = 6 * HOUR
"""The least that a lobby waits when it asks "anyone tonight?"."""
BEFORE_CALL = MINUTE
"""The host's time to start alone, or to make the table invited-only, before anyone is called."""


class Task(Enum):
    PLAY = auto()
    """Make the CPUs' moves, and the forced ones."""
    TIME_OUT = auto()
    WAIT_AGAIN = auto()
    PASS_HOSTING = auto()
    EXPIRE = auto()
    RELEASE_SEATS = auto()
    REMIND = auto()
    REST = auto()
    END_AWAY = auto()


class ScheduledAction(NamedTuple):
    task: Task
    at: float


def is_timed(table: Table) -> bool:
    """Someone alone keeps nobody waiting, and so has no clock."""
    return not table.is_stalled and (table.mode.always_timed or len(table.present) > 1)


def allows_away(table: Table) -> bool:
    """Not at an event, where a whole round would wait."""
    return table.is_slow and not table.mode.always_timed


def away_until(table: Table, player: Player) -> float:
    """Until when their clock is stopped here; 0 if it is not."""
    return player.away_until if allows_away(table) else 0


def deadline_of(table: Table, player: Player) -> float:
    """For someone who is to move. Back from being away, they have a whole turn."""
    return max(table.since, away_until(table, player)) + TIMINGS[table.setup.pace].turn


def deadline(table: Table) -> float | None:
    """When the first of the people who are to move runs out of time."""
    awaited = table.awaited if is_timed(table) else []
    return min((deadline_of(table, player) for player in awaited), default=None)


def _returns(table: Table) -> list[float]:
    return [until for player in table.seated if (until := away_until(table, player))]


def is_resting(table: Table, now: float) -> bool:
    """Whether someone who has no clock has been gone for longer than a clock would allow."""
    is_alone = not (is_timed(table) or table.is_stalled) and bool(table.awaited)
    return is_alone and now > table.since + TIMINGS[table.setup.pace].turn


def is_settled(table: Table) -> bool:
    """Whether only CPU players still have anything to play for."""
    stayed = [player for player in table.players if not player.quit]
    return bool(stayed) and all(table.position.has_finished(player.seat) for player in stayed)


def is_paused(table: Table) -> bool:
    return not (table.present or table.mode.always_timed or is_settled(table))


def held_until(table: Table) -> float:
    return table.since + TIMINGS[table.setup.pace].hold


def lobby_closes_at(table: Table) -> float:
    idle = TIMINGS[table.setup.pace].idle_lobby
    return table.since + (max(idle, TONIGHT) if table.enough else idle)


def calls_at(table: Table) -> float | None:
    """When those who asked for it are called to a lobby. None while it is not open to them."""
    if table.phase is not Phase.LOBBY or table.setup.invite_only or not table.free_seats:
        return None
    return table.since if table.enough else table.setup.opened_at + BEFORE_CALL


def idle_limit(table: Table) -> float:
    """How long a game on which no clock runs waits for a move."""
    return table.mode.idle if table.seated else DESERTED_GAME


def ends_at(table: Table) -> float | None:
    """When a daily attempt can no longer be played, whatever else happens."""
    return table.setup.closes_at and table.setup.closes_at + GRACE


def closes_at(table: Table) -> float:
    """When a game on which no clock runs closes, unless someone plays on."""
    idle = max([table.since, *_returns(table)]) + idle_limit(table)
    return min(idle, ends_at(table) or idle)


def to_remind(table: Table) -> list[Player]:
    """Those who would lose by its closing. Anyone who has left was told so as they went."""
    return [player for player in costs.if_closed(table, Closure.EXPIRED) if not player.quit]


def automatic_seats(table: Table) -> list[int]:
    """The seats that are to act with no person deciding."""
    if table.phase is not Phase.PLAYING or is_paused(table):
        return []
    awaited = {player.seat for player in table.awaited}
    return [seat for seat in table.position.to_act() if seat not in awaited]


def next_action(table: Table, pause: float) -> ScheduledAction | None:
    if not table.is_open:
        return None
    action = _lobby_action(table) if table.phase is Phase.LOBBY else _game_action(table, pause)
    end = ends_at(table)
    return ScheduledAction(Task.EXPIRE, end) if end and end <= action.at else action


def _lobby_action(table: Table) -> ScheduledAction:
    if table.held:
        return ScheduledAction(Task.RELEASE_SEATS, held_until(table))
    timing = TIMINGS[table.setup.pace]
    handover = (table.handovers + 1) * timing.silent_host
    if len(table.players) >= max(2, table.enough) and handover < timing.idle_lobby:
        return ScheduledAction(Task.PASS_HOSTING, table.since + handover)
    return ScheduledAction(Task.EXPIRE, lobby_closes_at(table))


def _game_action(table: Table, pause: float) -> ScheduledAction:
    if automatic_seats(table):
        unwatched = len(table.position.to_act()) > 1 or is_settled(table)
        return ScheduledAction(Task.PLAY, table.since + (0 if unwatched else pause))
    action, back = _waiting_action(table), min(_returns(table), default=None)
    return ScheduledAction(Task.END_AWAY, back) if back and back < action.at else action


def _waiting_action(table: Table) -> ScheduledAction:
    if (moment := deadline(table)) is not None:
        if table.is_slow and not table.reminded:
            return ScheduledAction(Task.REMIND, moment - TURN_NOTICE)
        return ScheduledAction(Task.TIME_OUT, moment)
    offers_seats = table.mode.takes_substitutes and table.setup.substitutes
    if offers_seats and table.awaited and not table.is_resting:
        return ScheduledAction(Task.REST, table.since + TIMINGS[table.setup.pace].turn)
    if table.mode.has_public_message and not table.reminded and to_remind(table):
        return ScheduledAction(Task.REMIND, closes_at(table) - NOTICE)
    return ScheduledAction(Task.EXPIRE, closes_at(table))
