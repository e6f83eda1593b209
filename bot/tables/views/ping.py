"""The messages that call people to a table. Each begins with their mentions."""

from bot.games.registry import RENDERERS
from bot.i18n import Translator
from bot.tables import schedule
from bot.tables.table import Phase, Table
from bot.tables.views import seat_names
from bot.tables.views.controls import countdown, hand_button, join_button, mentions
from bot.ui.custom_ids import custom_id
from bot.ui.screen import Button, Screen


def ping_screen(table: Table, user_ids: list[int], t: Translator) -> Screen:
    who = mentions(user_ids)
    if table.phase is Phase.LOBBY:
        key = "ping-rematch" if table.held else "ping-invited"
        text = t(key, who=who, host=mentions([table.players[0].user_id]))
        buttons = [
            join_button(table, t),
            Button(t("button-decline"), custom_id("decline", table.id)),
        ]
    elif table.reminded:
        text = t("ping-reminder", who=who, when=countdown(schedule.closes_at(table)))
        buttons = [hand_button(table, t)]
    else:
        text, buttons = t("ping", who=who), [hand_button(table, t)]
    blocks = (f"{text}\n-# {seat_names.title(table, t)}", tuple(buttons))
    return Screen(blocks, RENDERERS[table.setup.game].colour)
