"""Buttons and countdowns that several of a table's messages share."""

from collections.abc import Iterable
from functools import partial

from bot.i18n import Translator
from bot.tables.table import Phase, Table
from bot.ui.custom_ids import custom_id
from bot.ui.names import Person, safe
from bot.ui.screen import Button, Row, Style
from data import scopes


def countdown(moment: float) -> str:
    return f"<t:{int(moment)}:R>"


def mentions(user_ids: Iterable[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)


def join_button(table: Table, t: Translator) -> Button:
    return Button(t("button-join"), custom_id("join", table.id), Style.BLUE)


def hand_button(table: Table, t: Translator) -> Button:
    return Button(t("button-hand"), custom_id("hand", table.id), Style.BLUE)


def watch_button(table: Table, t: Translator) -> Button:
    return Button(t("button-watch"), custom_id("watch", table.id))


def about_button(table: Table) -> Button:
    """For the options and the seal."""
    return Button("", custom_id("about", table.id), emoji="ℹ️")


def back_button(table: Table, t: Translator) -> Button:
    return Button(t("button-back"), custom_id("back", table.id), Style.GREEN)


def post_button(target: str, t: Translator) -> Button:
    return Button(t("button-post"), target, needs_other_people=True)


def posted_by(poster: Person, t: Translator) -> str:
    return t("post-by", name=safe(poster.name))


def ends_in_channel(table: Table) -> bool:
    """Whether a hand in the bot's DM leaves what follows the game to the table's own channel."""
    return not (scopes.is_person(table.scope_id) or table.mode.follows_lesson)


def after_game(table: Table, t: Translator) -> Row:
    label, target = table.mode.sequel(table)
    button = partial(Button, needs_other_people=ends_in_channel(table))
    onward = button(t(label), target, Style.GREEN)
    is_open_to_review = table.mode.has_public_message or table.mode.has_rematch
    if table.phase is not Phase.FINISHED or not is_open_to_review:
        return (onward, *(table.mode.buttons(table, t) if table.mode.buttons else ()))
    return (
        onward,
        button(t("button-review"), custom_id("review", table.id)),
        button(t("button-details"), custom_id("details", table.id)),
    )
