"""The pings that tell those at a table who has come, and that it has begun without them."""

from typing import NamedTuple

from bot.i18n import Translator
from bot.tables.table import Player, Table
from bot.tables.views import seat_names
from bot.tables.views.controls import hand_button, mentions
from bot.ui.screen import Screen


class Ping(NamedTuple):
    screen: Screen
    mention: list[int]


def joined_ping(table: Table, newcomer: Player, t: Translator) -> Ping:
    news = t("ping-joined", newcomer=mentions([newcomer.user_id]), **_count(table))
    return _ping(table, table.players[:1], news, t)


def enough_ping(table: Table, newcomer: Player, t: Translator) -> Ping:
    others = [player for player in table.players if player is not newcomer]
    return _ping(table, others, t("ping-enough", **_count(table)), t)


def begun_ping(table: Table, players: list[Player], t: Translator) -> Ping:
    return _ping(table, players, t("ping-begun", pace=t(f"pace-{table.setup.pace}")), t)


def _count(table: Table) -> dict[str, int]:
    return {"taken": len(table.players), "seats": table.setup.seats}


def _ping(table: Table, players: list[Player], news: str, t: Translator) -> Ping:
    who = [player.user_id for player in players]
    text = f"{mentions(who)}\n{news}\n-# {seat_names.title(table, t)}"
    return Ping(Screen([text, (hand_button(table, t),)]), who)
