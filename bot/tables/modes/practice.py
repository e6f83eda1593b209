"""Trying a reviewed decision again: one player, from that position to the end of the game."""

from bot.runtime.clock import DAY
from bot.tables.modes import Mode
from bot.tables.table import Table


class Practice(Mode):
    one_at_a_time = True
    idle = DAY

    def sequel(self, table: Table) -> tuple[str, tuple[object, ...]]:
        return "review-button-again", ("again", *table.setup.taken_from)


MODE = Practice()
