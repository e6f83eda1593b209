"""A table before the deal: its lobby, the hand of someone who waits in it, and the list of them."""

from bot.i18n import Translator
from bot.tables import schedule
from bot.tables.table import InvitationStatus, Player, Table
from bot.tables.views import seat_names
from bot.tables.views.controls import about_button, countdown, join_button, mentions
from bot.tables.views.rulebook import rules_button
from bot.ui import paging
from bot.ui.custom_ids import custom_id
from bot.ui.screen import Block, Button, Menu, PeopleMenu, Screen, Style

INVITED_AT_ONCE = 7
PAGE = 5


def lobby_text(table: Table, t: Translator) -> list[str]:
    lines = [
        f"👑 {t('lobby-host', name=seat_names.name(player, table))}"
        if player is table.host
        else f"🙂 {seat_names.name(player, table)}"
        for player in table.players
    ]
    if table.held:
        lines.append(_held(table, t))
    if table.free_seats:
        if asked := [
            each.user_id for each in table.invited if each.status is InvitationStatus.ASKED
        ]:
            lines.append(f"✉️ {t('lobby-invited', who=mentions(asked))}")
        key = "lobby-empty-invited" if table.setup.invite_only else "lobby-empty"
        lines.append(f"🤖 {t(key, count=table.free_seats)}")
    advice = [t("lobby-anyone-starts" if table.handovers else "lobby-host-starts")]
    if not table.setup.substitutes:
        advice.append(t("lobby-substitutes-off"))
    return [t(f"{table.setup.game}-blurb"), "\n".join([*lines, f"-# {' '.join(advice)}"])]


def _held(table: Table, t: Translator) -> str:
    who, when = mentions(each.user_id for each in table.held), countdown(schedule.held_until(table))
    return f"🪑 {t('lobby-held', who=who, when=when, count=len(table.held))}"


def lobby_controls(table: Table, t: Translator) -> list[Block]:
    hints, names = table.setup.hints, seat_names.people(table, 32)
    guests = tuple(
        Button(names[player.user_id], custom_id("remove", table.id, player.user_id))
        for player in table.players[1:]
    )
    return [
        (join_button(table, t), _leave_button(table, t), _start_button(table, t)),
        (
            rules_button(table.setup, t),
            Button(
                t("button-hints-off" if hints else "button-hints-on"),
                custom_id("hints", table.id, int(not hints)),
            ),
            about_button(table),
        ),
        Menu(t("lobby-remove"), guests) if guests else "",
    ]


def _leave_button(table: Table, t: Translator) -> Button:
    return Button(t("button-leave"), custom_id("unjoin", table.id))


def _start_button(table: Table, t: Translator) -> Button:
    return Button(t("button-start"), custom_id("start", table.id), Style.GREEN)


def lobby_hand(table: Table, player: Player, t: Translator) -> list[Block]:
    is_host = player is table.host
    text = t("hand-hosting" if is_host else "hand-waiting")
    where = f"-# 📍 <#{table.channel_id}> · {seat_names.listed(table.players, t, table)}"
    start = (_start_button(table, t),) if is_host or table.handovers else ()
    refresh = Button("", custom_id("refresh", table.id), emoji="🔄")
    return [
        "\n".join(filter(None, (text, _held(table, t) if table.held else "", where))),
        (*start, _leave_button(table, t), refresh),
        *(_company_controls(table, t) if is_host else ()),
    ]


def _company_controls(table: Table, t: Translator) -> list[Block]:
    invite_only, substitutes = table.setup.invite_only, table.setup.substitutes
    latecomers = "invited" if invite_only else "on"
    terms = (
        t("lobby-invite-only" if invite_only else "lobby-open"),
        t(f"lobby-substitutes-{latecomers if substitutes else 'off'}"),
    )
    return [
        PeopleMenu(t("lobby-invite"), custom_id("invite", table.id), INVITED_AT_ONCE),
        (
            Button(
                t("button-open-lobby" if invite_only else "button-invite-only"),
                custom_id("inviteonly", table.id, int(not invite_only)),
            ),
            Button(
                t("button-substitutes-off" if substitutes else "button-substitutes-on"),
                custom_id("substitutes", table.id, int(not substitutes)),
            ),
        ),
        "\n".join(f"-# {term}" for term in terms),
    ]


def lobby_list_screen(tables: list[Table], page: int, t: Translator) -> Screen:
    if not tables:
        return Screen([t("lobbies-none")])
    page, pages = paging.clamp(page, len(tables), PAGE)
    blocks: list[Block] = [f"### {t('lobbies-heading', count=len(tables))}"]
    for table in tables[page * PAGE : (page + 1) * PAGE]:
        seats = t("lobbies-seats", taken=len(table.players), seats=table.setup.seats)
        facts = (
            seats,
            t(f"pace-{table.setup.pace}"),
            seat_names.listed(table.players[:3], t, table),
        )
        heading = f"**{seat_names.title(table, t)}** <#{table.channel_id}>"
        blocks += [f"{heading}\n-# {' · '.join(facts)}", (join_button(table, t),)]
    return Screen([*blocks, paging.pager(page, pages, lambda to: custom_id("lobbies", to), t)])
