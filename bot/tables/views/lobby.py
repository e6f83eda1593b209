"""A table before the deal: its lobby, the hand of someone who waits in it, and the list of them."""

from bot.i18n import Translator
from bot.tables import schedule
from bot.tables.table import InvitationStatus, Phase, Player, Table
from bot.tables.views import seat_names, terms
from bot.tables.views.controls import about_button, countdown, join_button, mentions
from bot.tables.views.play import call_me_row, play_screen
from bot.tables.views.rulebook import rules_button
from bot.ui import paging
from bot.ui.custom_ids import custom_id
from bot.ui.screen import Block, Button, Menu, PeopleMenu, Screen, Style
from data import scopes

INVITED_AT_ONCE = 7
PAGE = 5
USUALLY_ENOUGH = 4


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
    lines += filter(None, (_tonight(table, t), terms.changed_text(table, t)))
    starter = "anyone-starts" if table.handovers else "host-starts"
    advice = [t("lobby-starts-when-full" if _will_start(table) else f"lobby-{starter}")]
    if not table.setup.substitutes:
        advice.append(t("lobby-substitutes-off"))
    lines += f"-# {terms.length_text(table, t)}", f"-# {' '.join(advice)}"
    return [t(f"{table.setup.game}-blurb"), "\n".join(lines)]


def _will_start(table: Table) -> bool:
    return table.starts_when_full and len(table.players) < table.setup.seats


def _tonight(table: Table, t: Translator) -> str:
    if len(table.players) >= table.enough:
        return ""
    when = countdown(schedule.lobby_closes_at(table))
    return f"🌙 {t('lobby-tonight', count=table.enough, when=when)}"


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
    channel = f"📍 <#{table.channel_id}> · " if scopes.server_of(table.scope_id) else ""
    where = f"-# {channel}{seat_names.listed(table.players, t, table)}"
    start = (_start_button(table, t),) if is_host or table.handovers else ()
    refresh = Button("", custom_id("refresh", table.id), emoji="🔄")
    if _will_start(table):
        text = t("hand-hosting-when-full" if is_host else "hand-waiting-when-full")
    held = _held(table, t) if table.held else ""
    changed = "" if is_host else terms.changed_text(table, t)
    return [
        "\n".join(filter(None, (text, held, _tonight(table, t), changed, where))),
        (*start, _leave_button(table, t), refresh),
        *([*_waiting_controls(table, t), *_company_controls(table, t)] if is_host else ()),
    ]


def _waiting_controls(table: Table, t: Translator) -> list[Block]:
    """The terms and, until the table is full, how it waits for people."""
    more = range(len(table.players) + 1, table.setup.seats + 1)
    if not more:
        return [terms.form_buttons(table, t)]
    when_full = Button(
        t("button-start-myself" if table.starts_when_full else "button-when-full"),
        custom_id("whenfull", table.id, int(not table.starts_when_full)),
    )
    if table.enough in more:
        counts = [
            Button(t("lobby-wait-for", count=each), custom_id("tonight", table.id, each))
            for each in more
        ]
        stop = Button(t("lobby-wait-no-more"), custom_id("tonight", table.id, 0))
        menu = Menu(t("button-tonight"), (*counts, stop), more.index(table.enough))
        return [terms.form_buttons(table, t), menu]
    enough = min(more, key=lambda each: abs(each - USUALLY_ENOUGH))
    tonight = Button(t("button-tonight"), custom_id("tonight", table.id, enough))
    waits = (when_full, tonight) if scopes.server_of(table.scope_id) else (when_full,)
    return [terms.form_buttons(table, t), waits]


def _company_controls(table: Table, t: Translator) -> list[Block]:
    invite_only, substitutes = table.setup.invite_only, table.setup.substitutes
    latecomers = "invited" if invite_only else "on"
    notes = (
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
        "\n".join(f"-# {note}" for note in notes),
    ]


def lobby_list_screen(tables: list[Table], page: int, scope_id: int, t: Translator) -> Screen:
    if not tables:
        return play_screen(t("lobbies-none"), scope_id, t)
    shown, pager = paging.page_of(tables, page, PAGE, lambda to: custom_id("lobbies", to), t)
    blocks: list[Block] = [f"### {t('lobbies-heading', count=len(tables))}"]
    for table in shown:
        is_lobby = table.phase is Phase.LOBBY
        facts = (
            "" if is_lobby else t("lobbies-playing"),
            t("button-tonight") if is_lobby and table.enough > len(table.players) else "",
            t("lobbies-seats", taken=len(table.seated), seats=table.setup.seats),
            t(f"pace-{table.setup.pace}"),
            seat_names.listed(table.seated[:3], t, table),
        )
        channel = f" <#{table.channel_id}>" if scopes.server_of(scope_id) else ""
        heading = f"**{seat_names.title(table, t)}**{channel}"
        sit = Button(t("button-sit"), custom_id("sit", table.id))
        blocks += [
            f"{heading}\n-# {' · '.join(filter(None, facts))}",
            (join_button(table, t) if is_lobby else sit,),
        ]
    return Screen([*blocks, pager, call_me_row(scope_id, t)])
