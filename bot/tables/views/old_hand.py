"""What a hand says last, so that one which no longer updates does not look live."""

from dataclasses import replace

from bot.i18n import Translator
from bot.tables.table import Phase, Table
from bot.tables.views import seat_names
from bot.tables.views.controls import watch_button
from bot.ui.custom_ids import custom_id
from bot.ui.screen import Button, Screen


def replaced(table: Table, t: Translator) -> Screen:
    return _stub(table, "hand-replaced", t)


def unwatched(table: Table, t: Translator) -> Screen:
    return Screen([f"-# {seat_names.title(table, t)}", (watch_button(table, t),)])


def _stub(table: Table, key: str, t: Translator) -> Screen:
    here = Button(t("button-hand-here"), custom_id("refresh", table.id))
    return Screen([f"-# {seat_names.title(table, t)}\n{t(key)}", (here,)])


def lapsed(table: Table, hand: Screen, t: Translator) -> Screen:
    """Its buttons still work. The note joins the first text, as a hand may be full."""
    if table.phase is Phase.LOBBY:
        return _stub(table, "hand-lapsed-lobby", t)
    blocks = list(hand.blocks)
    first = next(index for index, block in enumerate(blocks) if block and isinstance(block, str))
    blocks[first] = f"{t('hand-lapsed')}\n{blocks[first]}"
    return replace(hand, blocks=blocks)
