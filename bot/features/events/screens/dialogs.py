"""What an event says to one person: its answers, its questions, and the list of events."""

from collections.abc import Mapping, Sequence

from bot.features.events import dates, schedule, scoring, steps
from bot.features.events.screens import honours, parts
from bot.features.events.steps import EventStep
from bot.games.registry import RENDERERS
from bot.i18n import Translator
from bot.ui.custom_ids import custom_id
from bot.ui.names import UNCUT, escaped, plain, safe
from bot.ui.paging import page_of
from bot.ui.screen import Button, Menu, Screen, Style, in_rows
from data.event import Entrant, Event, EventTable
from data.events import Listing, Winner

LISTED = 10


def created_screen(event: Event, t: Translator) -> Screen:
    texts, time_zone = [t("event-created", name=parts.title(event))], event.time_zone
    if event.starts_at:
        local = dates.written(event.starts_at, time_zone)
        when = parts.when(event.starts_at)
        texts.append(t("event-created-start", local=local, zone=escaped(time_zone), when=when))
        if time_zone == "UTC":
            texts.append(f"-# {t('event-created-utc')}")
    how = "event-created-scheduled" if event.repeat_days else "event-created-next"
    return Screen(["\n".join(texts), t(how)])


def joined_text(event: Event, is_pinged: bool, t: Translator) -> str:
    if date := schedule.opens_at(event):
        key = "event-joined-checked-in" if event.called_at else "event-joined-check-in-later"
        text = t(
            key if steps.needs_check_in(event) else "event-joined-dated", when=parts.when(date)
        )
        return text if is_pinged else f"{text}\n{t('event-pings-off')}"
    if not is_pinged:
        return t("event-joined-unpinged")
    if event.round:
        return t("event-joined-late")
    if event.starts_at and not event.has_begun:
        return t("event-joined-early", when=parts.when(event.starts_at))
    return t("event-joined")


def sat_out_text(event: Event, user_id: int, t: Translator) -> str:
    entrant = event.entrant(user_id)
    if entrant is None:
        return t("event-not-in")
    is_playing = any(entrant.number in table.entrants for table in event.in_play)
    return t("event-sat-out-playing" if is_playing else "event-sat-out")


def question(
    event: Event, step: EventStep, people: Sequence[Entrant], now: float, t: Translator
) -> str:
    """What an organiser is asked before a step. Empty for a round that is simply due."""
    if step is EventStep.FINAL:
        who = t("list-separator").join(safe(each.name) for each in people)
        return t("event-ask-final", who=who)
    if step is EventStep.FINISH:
        if not event.round:
            return t("event-ask-call-off")
        winners = scoring.winners(scoring.standings(event))
        who = parts.roll(winners, parts.names(event, winners[:LISTED], (), t), t)
        return t("event-ask-finish", who=who) if winners else t("event-ask-finish-unplayed")
    if event.in_play:
        key = "event-ask-overlap" if len(people) == len(event.players) else "event-ask-without"
        return t(key, count=len(event.in_play), seated=len(people))
    if date := schedule.opens_at(event):
        key = "event-ask-called" if event.called_at else "event-ask-extra"
        return t(key, when=parts.when(date), seated=len(people))
    if not event.round and event.starts_at and now < event.starts_at:
        return t("event-ask-early", when=parts.when(event.starts_at))
    return ""


def confirm_screen(event: Event, text: str, to: str, t: Translator) -> Screen:
    yes = Button(t("button-go-ahead"), to, Style.RED)
    no = Button(t("button-cancel"), custom_id("eventshow", event.id))
    return Screen([f"-# {parts.title(event)}", text, (yes, no)], RENDERERS[event.game].colour)


def which_table_screen(tables: Sequence[EventTable], t: Translator) -> Screen:
    buttons = [
        Button(parts.round_name(each, t), custom_id("hand", each.table_id), Style.BLUE)
        for each in tables
    ]
    return Screen([t("hand-which"), *in_rows(buttons)])


def list_screen(
    events: Sequence[Listing], winners: Mapping[int, list[Winner]], page: int, t: Translator
) -> Screen:
    if not events:
        return Screen([t("event-list-empty")])
    shown, pager = page_of(events, page, LISTED, lambda to: custom_id("events", to), t)
    rows = [
        f"{RENDERERS[each.game].emoji} **{safe(each.name, UNCUT)}** · "
        + (f"<#{each.channel_id}>" if each.is_open else _ended(each, t))
        + (f"\n{honours.winners_text(winners[each.id], t)}" if each.id in winners else "")
        for each in shown
    ]
    entries = tuple(
        Button(
            plain(each.name, UNCUT),
            custom_id("eventshow", each.id),
            emoji=RENDERERS[each.game].emoji,
        )
        for each in shown
    )
    text = "\n".join([f"### {t('event-list')}", *rows])
    return Screen([text, Menu(t("event-list-choose"), entries), pager])


def _ended(event: Listing, t: Translator) -> str:
    return t("event-list-ended", day=f"<t:{int(event.since)}:d>")
