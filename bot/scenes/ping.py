"""The messages that call people to a table."""

from bot.locales import Words
from bot.scenes import cast
from bot.scenes.controls import hand_button
from bot.scenes.registry import SCENES
from bot.scenes.screen import Screen
from bot.tables.table import Table


def ping_screen(table: Table, user_ids: list[int], t: Words) -> Screen:
    who = " ".join(f"<@{user_id}>" for user_id in user_ids)
    text = f"{t('ping', who=who)}\n-# {cast.title(table, t)}"
    return Screen([text, (hand_button(table, t),)], SCENES[table.setup.game].colour)
