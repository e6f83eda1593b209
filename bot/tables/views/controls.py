"""Buttons and countdowns that several of a table's messages share."""

from collections.abc import Iterable

from bot.i18n import Words
from bot.tables.table import Person, Phase, Table
from bot.ui.custom_ids import route
from bot.ui.names import safe
from bot.ui.screen import Button, Row, Style


def countdown(moment: float) -> str:
    return f"<t:{int(moment)}:R>"


def mentions(user_ids: Iterable[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)


def join_button(table: Table, t: Words) -> Button:
    return Button(t("button-join"), route("join", table.id), Style.BLUE)


def hand_button(table: Table, t: Words) -> Button:
    return Button(t("button-hand"), route("hand", table.id), Style.BLUE)


def about_button(table: Table) -> Button:
    """For the options and the seal."""
    return Button("", route("about", table.id), emoji="ℹ️")


def back_button(table: Table, t: Words) -> Button:
    return Button(t("button-back"), route("back", table.id), Style.GREEN)


def post_button(target: str, t: Words) -> Button:
    return Button(t("button-post"), target)


def posted_by(poster: Person, t: Words) -> str:
    return t("post-by", name=safe(poster.name))


def after_game(table: Table, t: Words) -> Row:
    rematch = ("button-rematch", ("rematch", table.id))
    label, (action, *arguments) = table.mode.sequel(table) or rematch
    onward = Button(t(label), route(str(action), *arguments), Style.GREEN)
    if table.phase is not Phase.FINISHED or not table.mode.has_board:
        return (onward,)
    return (
        onward,
        Button(t("button-review"), route("review", table.id)),
        Button(t("button-details"), route("details", table.id)),
    )
