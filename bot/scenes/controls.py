"""Buttons and countdowns that several of a table's messages share."""

from bot.locales import Words
from bot.scenes.routes import route
from bot.scenes.screen import Button, Row, Style
from bot.tables.table import Table


def countdown(moment: float) -> str:
    return f"<t:{int(moment)}:R>"


def hand_button(table: Table, t: Words) -> Button:
    return Button(t("button-hand"), route("hand", table.id), Style.BLUE)


def back_button(table: Table, t: Words) -> Button:
    return Button(t("button-back"), route("back", table.id), Style.GREEN)


def after_game(table: Table, t: Words) -> Row:
    if sequel := table.mode.sequel(table):
        label, (action, *arguments) = sequel
        return (Button(t(label), route(str(action), *arguments), Style.GREEN),)
    return (
        Button(t("button-rematch"), route("rematch", table.id), Style.GREEN),
        Button(t("button-review"), route("review", table.id)),
    )
