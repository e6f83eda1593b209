"""A person's open tables, in the order in which they need them."""

from collections.abc import Callable, Iterable
from enum import IntEnum, auto
from math import inf
from typing import NamedTuple

from bot.tables import schedule
from bot.tables.table import Player, Presence, Table


class Need(IntEnum):
    TURN = auto()
    SEAT = auto()
    """A CPU has it."""
    NONE = auto()


class InboxEntry(NamedTuple):
    table: Table
    player: Player
    need: Need
    due: float | None
    """When their turn runs out or, if it has no clock, the game closes."""
    opens_here: bool
    """If not, it can only be played in its own channel."""


def entries(
    tables: Iterable[Table], user_id: int, opens_here: Callable[[Table], bool]
) -> list[InboxEntry]:
    found = [
        _entry(table, player, opens_here(table))
        for table in tables
        if (player := table.player(user_id))
    ]
    return sorted(found, key=lambda each: (each.need, each.due or inf, each.table.id))


def meant(listed: list[InboxEntry], channel_id: int | None) -> InboxEntry | None:
    """The one that `/hand` opens without asking. In the bot's DM, no channel says which."""
    found = listed
    if channel_id:
        seated = [each for each in listed if each.player.presence is not Presence.LEFT]
        here = [each for each in listed if each.table.channel_id == channel_id]
        likely = [each for each in here if each in seated] or here or seated or listed
        # A clock of seconds cannot wait for the inbox. Nothing else may hide slow games.
        is_urgent = all(schedule.is_timed(e.table) and not e.table.is_slow for e in likely)
        if is_urgent or not any(each.table.is_slow for each in listed):
            found = likely
    return found[0] if len(found) == 1 and found[0].opens_here else None


def waiting(listed: Iterable[InboxEntry]) -> list[InboxEntry]:
    """Where *Next game* goes. A private game is always waiting, and keeps nobody."""
    return [each for each in listed if each.need is Need.TURN and each.table.is_public]


def _entry(table: Table, player: Player, opens_here: bool) -> InboxEntry:
    if player not in table.awaited:
        need = Need.NONE if player.presence is Presence.HERE else Need.SEAT
        return InboxEntry(table, player, need, None, opens_here)
    due = schedule.closes_at(table) if table.is_public else schedule.ends_at(table)
    if schedule.is_timed(table):
        due = schedule.deadline_of(table, player)
    return InboxEntry(table, player, Need.TURN, due, opens_here)
