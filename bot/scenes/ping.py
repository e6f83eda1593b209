"""The messages that call people to a table. Each begins with their mentions."""

from bot.locales import Words
from bot.scenes import cast
from bot.scenes.controls import countdown, hand_button, join_button, mentions
from bot.scenes.registry import SCENES
from bot.scenes.routes import route
from bot.scenes.screen import Button, Screen
from bot.tables import schedule
from bot.tables.table import Phase, Table


def ping_screen(table: Table, user_ids: list[int], t: Words) -> Screen:
    who = mentions(user_ids)
    if table.phase is Phase.LOBBY:
        key = "ping-rematch" if table.held else "ping-invited"
        text = t(key, who=who, host=mentions([table.players[0].user_id]))
        buttons = [join_button(table, t), Button(t("button-decline"), route("decline", table.id))]
    elif table.reminded:
        text = t("ping-reminder", who=who, when=countdown(schedule.closes_at(table)))
        buttons = [hand_button(table, t)]
    else:
        text, buttons = t("ping", who=who), [hand_button(table, t)]
    blocks = (f"{text}\n-# {cast.title(table, t)}", tuple(buttons))
    return Screen(blocks, SCENES[table.setup.game].colour)
