"""An attempt at the daily deal: one player, on a seed that the whole server shares."""

from bot.tables.modes import Mode, Sequel
from bot.tables.table import Table


def _sequel(table: Table) -> Sequel:
    if table.setup.closes_at and table.since >= table.setup.closes_at:
        return "daily-button-that-day", ("daily", table.setup.game, table.setup.day)
    return "button-daily-board", ("daily", table.setup.game)


MODE = Mode("daily", same_for_all=True, counts=True, sequel=_sequel)
