"""A server's open tables, as a moderator sees them."""

from bot.i18n import Translator
from bot.tables.table import Table
from bot.tables.views import seat_names
from bot.tables.views.controls import countdown
from bot.ui import paging
from bot.ui.custom_ids import custom_id
from bot.ui.screen import Button, Menu, Screen, Style

PAGE = 8


def table_list_screen(tables: list[Table], page: int, note: str, t: Translator) -> Screen:
    if not tables:
        return Screen([note, t("tables-none")])
    shown, pager = paging.page_of(tables, page, PAGE, lambda to: custom_id("tables", to), t)
    entries = tuple(Button(_label(table, t), custom_id("closing", table.id)) for table in shown)
    return Screen(
        [
            note,
            f"### {t('tables-heading', count=len(tables))}",
            "\n".join(_entry(table, t) for table in shown),
            Menu(t("tables-choose"), entries),
            pager,
        ]
    )


def confirm_close_screen(table: Table, t: Translator) -> Screen:
    keep = Button(t("button-cancel"), custom_id("tables", 0))
    close = Button(t("button-close"), custom_id("close", table.id), Style.RED)
    question = t("tables-confirm-daily" if table.setup.day else "tables-confirm")
    return Screen([_entry(table, t), question, (keep, close)])


def _label(table: Table, t: Translator) -> str:
    return seat_names.title(table, t) + ("" if table.mode.has_public_message else f" {table.id}")


def _entry(table: Table, t: Translator) -> str:
    seated = seat_names.listed(table.seated[:4], t, table)
    facts = [t(f"phase-{table.phase}"), countdown(table.since), seated]
    return f"**{_label(table, t)}** <#{table.channel_id}>\n-# {' · '.join(filter(None, facts))}"
