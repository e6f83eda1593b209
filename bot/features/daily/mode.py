"""An attempt at the daily deal: one player, on a seed that the whole server shares."""

from bot.i18n import Translator
from bot.tables.modes import Mode, Sequel
from bot.tables.table import Phase, Table
from bot.ui.custom_ids import custom_id
from bot.ui.screen import Button, Row, Style
from data import scopes


def _sequel(table: Table) -> Sequel:
    if scopes.is_person(table.scope_id):
        return "daily-button-par", custom_id("daily", table.setup.game, table.setup.day)
    if table.setup.closes_at and table.since >= table.setup.closes_at:
        return "daily-button-that-day", custom_id("daily", table.setup.game, table.setup.day)
    return "button-daily-board", custom_id("daily", table.setup.game)


def _buttons(table: Table, t: Translator) -> Row:
    game, day = table.setup.game, table.setup.day
    share = Button(
        t("daily-button-share"), custom_id("postday", game, day), needs_other_people=True
    )
    onward = Button(t("daily-button-next"), custom_id("dailynext", game), Style.BLUE)
    return (share, onward) if table.phase is Phase.FINISHED else (onward,)


MODE = Mode("daily", same_for_all=True, counts=True, sequel=_sequel, buttons=_buttons)
