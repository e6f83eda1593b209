"""What a player's preferences do to a table."""

from bot.i18n.refusal import Refusal
from bot.tables import schedule, seating
from bot.tables.table import Phase, Player, Presence, Table
from bot.ui.names import Person
from data.preferences import Preferences


def follow(table: Table, user_id: int, chosen: Preferences, now: float) -> None:
    """It is safe to repeat."""
    player = table.player(user_id)
    if player is None or not table.is_open:
        return
    if player.back_at != chosen.back_at and table.is_slow and player.presence is Presence.AWAY:
        seating.join(table, Person(user_id, player.name), now)
    player.only_card, player.back_at = chosen.only_card, chosen.back_at
    if chosen.away_ends_at and chosen.away_ends_at > now:
        player.away_until = chosen.away_ends_at
    else:
        _start_clock(table, player, now)


def allow_slow(table: Table, chosen: Preferences) -> bool:
    return chosen.takes_dms or table.surface.pings_unasked


def check_reach(table: Table, chosen: Preferences) -> None:
    if table.is_slow and not allow_slow(table, chosen):
        raise Refusal("refused-slow-needs-dms")


def end_away(table: Table, now: float) -> None:
    for player in table.players:
        if player.away_until <= now:
            _start_clock(table, player, now)


def _start_clock(table: Table, player: Player, now: float) -> None:
    was_stopped = table.phase is Phase.PLAYING and schedule.away_until(table, player)
    player.away_until = 0
    if was_stopped and (player in table.awaited or not schedule.is_timed(table)):
        seating.restart_wait(table, now)
        table.turn += 1
