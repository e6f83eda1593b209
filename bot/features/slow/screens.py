"""The inbox, and the choice of how long to be away."""

from collections import Counter
from itertools import groupby

from bot.features.slow import away
from bot.features.slow.inbox import InboxEntry, Need
from bot.i18n import Translator
from bot.tables import schedule
from bot.tables.table import Phase, Presence
from bot.tables.views import seat_names
from bot.tables.views.controls import countdown
from bot.ui import paging
from bot.ui.custom_ids import custom_id
from bot.ui.markup import DOT, small
from bot.ui.screen import Block, Button, Divider, Screen, Style
from data.preferences import Preferences

PAGE = 6
SPANS = (1, 2, 3, 5, 7)
_HEADINGS = {Need.TURN: "inbox-turn", Need.SEAT: "inbox-seat", Need.NONE: "inbox-waiting"}


def inbox_screen(
    entries: list[InboxEntry],
    page: int,
    chosen: Preferences,
    now: float,
    channel_id: int,
    t: Translator,
) -> Screen:
    page, pages = paging.clamp(page, len(entries), PAGE)
    counts = Counter(each.need for each in entries)
    blocks: list[Block] = [] if counts[Need.TURN] else [t("inbox-nothing-due")]
    for need, group in groupby(entries[page * PAGE : (page + 1) * PAGE], lambda each: each.need):
        blocks.append(f"### {t(_HEADINGS[need], count=counts[need])}")
        for entry in group:
            blocks += [*_entry(entry, channel_id, t), Divider()]
    blocks.append(paging.pager(page, pages, lambda to: custom_id("inbox", to), t))

    end = away.until(chosen, now)
    slow = [each for each in entries if each.table.is_slow]
    buttons = [Button("", custom_id("inbox", page), emoji="🔄")]
    if end or any(each.player.presence is Presence.AWAY for each in slow):
        buttons.append(_back_button(t))
    if slow and not end:
        buttons.append(away_button(t))
    return Screen([*blocks, _away_line(end, t) if end else "", tuple(buttons)])


def _entry(entry: InboxEntry, channel_id: int, t: Translator) -> list[Block]:
    table = entry.table
    others = [player for player in table.seated if player is not entry.player]
    is_linked = table.channel_id != channel_id and (table.is_public or not entry.opens_here)
    place = f"<#{table.channel_id}>" if is_linked else ""
    if not others:
        opponents = t("inbox-with-cpus") if table.phase is Phase.PLAYING else ""
    elif entry.need is Need.NONE and others == table.awaited:
        opponents = ""
    else:
        opponents = t("inbox-with", who=seat_names.listed(others, t, table))
    facts = small(DOT.join(filter(None, (_state(entry, t), opponents, place))))
    title = seat_names.title(table, t)
    if not entry.opens_here:
        return [f"**{title}**\n{facts}\n{small(t('inbox-elsewhere'))}"]
    style = Style.BLUE if entry.need is Need.TURN else Style.GREY
    return [(Button(title, custom_id("hand", table.id), style),), facts]


def _state(entry: InboxEntry, t: Translator) -> str:
    table = entry.table
    if entry.due:
        key = "hand-deadline" if schedule.is_timed(table) else "inbox-closes"
        return t(key, when=countdown(entry.due))
    if table.phase is Phase.LOBBY:
        return t("phase-lobby")
    if entry.player.presence is Presence.LEFT:
        return t("inbox-left")
    if entry.need is Need.NONE and (deadline := schedule.deadline(table)):
        who = seat_names.listed(table.awaited, t, table)
        return t("inbox-their-turn", who=who, when=countdown(deadline))
    return ""


def away_screen(chosen: Preferences, now: float, t: Translator) -> Screen:
    left, inbox = away.days_left(chosen, now), Button(t("button-inbox"), custom_id("inbox", 0))
    if end := away.until(chosen, now):
        return Screen([_away_line(end, t), small(t("away-early")), (_back_button(t), inbox)])
    spans = sorted({*(days for days in SPANS if days < left), left} - {0})
    if left:
        ask = t("away-ask", count=left, of=away.ALLOWANCE)
    else:
        ask = t("away-none-left", when=countdown(away.next_day_at(chosen)))
    return Screen(
        [
            f"### 🌴 {t('button-away')}\n{t('away-about')}",
            f"{ask}\n{small(t('away-refill', days=away.REFILL_DAYS))}",
            tuple(Button(t("away-days", count=n), custom_id("away", n), Style.BLUE) for n in spans),
            (inbox,),
        ]
    )


def away_button(t: Translator) -> Button:
    return Button(t("button-away"), custom_id("away"), emoji="🌴")


def _back_button(t: Translator) -> Button:
    return Button(t("button-back"), custom_id("allback"), Style.GREEN)


def _away_line(end: float, t: Translator) -> str:
    return t("away-now", when=f"<t:{int(end)}:f>")
