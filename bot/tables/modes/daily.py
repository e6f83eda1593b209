"""An attempt at the daily deal: one player, on a seed that the whole server shares."""

from bot.tables.modes import Mode
from bot.tables.table import Table


class Daily(Mode):
    same_for_all = True
    counts = True

    def sequel(self, table: Table) -> tuple[str, tuple[object, ...]]:
        if table.setup.closes_at and table.since >= table.setup.closes_at:
            return "daily-button-that-day", ("daily", table.setup.game, table.setup.day)
        return "button-daily-board", ("daily", table.setup.game)


MODE = Daily()
