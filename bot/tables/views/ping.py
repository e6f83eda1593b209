"""The messages that call people to a table. Each begins with their mentions."""

from typing import NamedTuple

from bot.games.registry import RENDERERS
from bot.i18n import Translator
from bot.tables import schedule
from bot.tables.table import Phase, Player, Table
from bot.tables.views import ending, seat_names
from bot.tables.views.controls import back_button, countdown, hand_button, join_button, mentions
from bot.ui.custom_ids import custom_id
from bot.ui.markup import small
from bot.ui.screen import Button, Screen


class Ping(NamedTuple):
    screen: Screen
    mention: list[int]


def ping_screen(table: Table, user_ids: list[int], t: Translator) -> Screen:
    who = mentions(user_ids)
    if table.phase is Phase.LOBBY:
        key = "ping-rematch" if table.held else "ping-invited"
        text = t(key, who=who, host=mentions([table.players[0].user_id]))
        buttons = [
            join_button(table, t),
            Button(t("button-decline"), custom_id("decline", table.id)),
        ]
    elif table.reminded and (deadline := schedule.deadline(table)):
        text = t("ping-turn-reminder", who=who, when=countdown(deadline))
        buttons = [hand_button(table, t)]
    elif table.reminded:
        text = t("ping-reminder", who=who, when=countdown(schedule.closes_at(table)))
        buttons = [hand_button(table, t)]
    else:
        text, buttons = t("ping", who=who), [hand_button(table, t)]
    return _screen(table, text, buttons, t)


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


def absent_screen(table: Table, user_ids: list[int], t: Translator) -> Screen:
    """The game is over, or else a CPU has their seat."""
    who = mentions(user_ids)
    if table.is_open:
        return _screen(table, t("ping-seat-lost", who=who), [back_button(table, t)], t)
    return _screen(table, t("ping-ended", who=who), [], t)


def own_absent_screen(table: Table, player: Player, t: Translator) -> Screen:
    """Away from the channel, it must say how the game ended."""
    if table.is_open:
        return absent_screen(table, [player.user_id], t)
    if table.phase is Phase.FINISHED:
        how = [each for each in ending.own_result(table, player, t) if isinstance(each, str)]
    else:
        how = [t(f"closed-{table.closure}")]
    return _screen(table, "\n".join([t("ping-ended", who=mentions([player.user_id])), *how]), [], t)


def as_direct_message(ping: Screen, table: Table, has_buttons: bool, t: Translator) -> Screen:
    text, buttons = ping.blocks
    return Screen((text, small(way_to(table, t)), buttons if has_buttons else ()), ping.colour)


def way_to(table: Table, t: Translator) -> str:
    """A link to its channel, since its message is posted anew at most turns of a slow game."""
    return t("table-way", channel=f"<#{table.channel_id}>")


def _screen(table: Table, text: str, buttons: list[Button], t: Translator) -> Screen:
    blocks = (f"{text}\n-# {seat_names.title(table, t)}", tuple(buttons))
    return Screen(blocks, RENDERERS[table.setup.game].colour)
