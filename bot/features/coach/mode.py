"""Trying a reviewed decision again: one player, from that position to the end of the game."""

from bot.runtime.clock import DAY
from bot.tables.modes import Mode, Sequel
from bot.tables.table import Table


def _sequel(table: Table) -> Sequel:
    return "review-button-again", ("again", *table.setup.taken_from)


MODE = Mode("practice", one_at_a_time=True, idle=DAY, sequel=_sequel)
