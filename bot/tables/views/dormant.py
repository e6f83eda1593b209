"""What stays in a chat where a table can no longer be updated. It must be true for ever."""

from bot.i18n import Translator
from bot.tables.table import Phase, Table
from bot.tables.views import seat_names
from bot.tables.views.controls import hand_button, join_button
from bot.tables.views.play import play_screen
from bot.ui.custom_ids import custom_id
from bot.ui.markup import small
from bot.ui.screen import Button, Screen, Style


def dormant_screen(table: Table, t: Translator) -> Screen:
    first = (join_button if table.phase is Phase.LOBBY else hand_button)(table, t)
    show = Button(t("button-show-table"), custom_id("resume", table.id))
    text = f"**{seat_names.title(table, t)}**\n{t('dormant')}\n{small(t('dormant-why'))}"
    return Screen([text, (first, show)])


def over_screen(table_id: int, scope_id: int, has_result: bool, t: Translator) -> Screen:
    """For a copy that is pressed once its table has gone."""
    title = small(t("table-number", id=str(table_id)))
    if not has_result:
        return play_screen(f"{title}\n{t('dormant-closed')}", scope_id, t)
    rematch = Button(t("button-rematch"), custom_id("rematch", table_id), Style.GREEN)
    details = Button(t("button-details"), custom_id("details", table_id))
    return Screen([f"{title}\n{t('dormant-finished')}", (rematch, details)])
