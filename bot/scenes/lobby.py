"""A table before the deal: its public lobby, and the hand of someone who waits in it."""

from bot.locales import Words
from bot.scenes import cast
from bot.scenes.routes import route
from bot.scenes.rulebook import rules_button
from bot.scenes.screen import Block, Button, Menu, Style
from bot.tables.table import Player, Table


def lobby_text(table: Table, t: Words) -> list[str]:
    lines = [
        f"👑 {t('lobby-host', name=cast.name(player, table))}"
        if player is table.host
        else f"🙂 {cast.name(player, table)}"
        for player in table.players
    ]
    if empty := table.setup.seats - len(table.players):
        lines.append(f"🤖 {t('lobby-empty', count=empty)}")
    advice = t("lobby-anyone-starts" if table.handovers else "lobby-host-starts")
    return [t(f"{table.setup.game}-blurb"), "\n".join([*lines, f"-# {advice}"])]


def lobby_controls(table: Table, t: Words) -> list[Block]:
    hints, names = table.setup.hints, cast.people(table, 32)
    guests = tuple(
        Button(names[player.user_id], route("remove", table.id, player.user_id))
        for player in table.players[1:]
    )
    return [
        (
            Button(t("button-join"), route("join", table.id), Style.BLUE),
            Button(t("button-leave"), route("unjoin", table.id)),
            Button(t("button-start"), route("start", table.id), Style.GREEN),
        ),
        (
            rules_button(table.setup, t),
            Button(
                t("button-hints-off" if hints else "button-hints-on"),
                route("hints", table.id, int(not hints)),
            ),
        ),
        Menu(t("lobby-remove"), guests) if guests else "",
    ]


def lobby_hand(table: Table, player: Player, t: Words) -> list[Block]:
    return [t("hand-hosting" if player is table.host else "hand-waiting")]
