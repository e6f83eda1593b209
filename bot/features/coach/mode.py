"""Trying a reviewed decision again: one player, from that position to the end of the game."""

from bot.runtime.clock import DAY
from bot.tables.modes import Mode, Sequel
from bot.tables.table import Table
from bot.ui.custom_ids import custom_id


def _sequel(table: Table) -> Sequel:
    return "review-button-again", custom_id("again", *table.setup.taken_from)


MODE = Mode("practice", one_at_a_time=True, idle=DAY, sequel=_sequel)
