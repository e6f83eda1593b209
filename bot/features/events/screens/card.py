"""The public message of an event, from signing up to its winner."""

from collections.abc import Sequence

from bot.features.events import schedule, scoring, steps
from bot.features.events.scoring import Line
from bot.features.events.screens import parts, plan
from bot.features.events.screens.parts import Names
from bot.features.events.steps import EventStep
from bot.games.registry import RENDERERS
from bot.i18n import Translator
from bot.tables.views.controls import countdown
from bot.ui.custom_ids import custom_id
from bot.ui.markup import MOST_CHARACTERS
from bot.ui.screen import Block, Button, Image, Row, Screen, Style
from data.event import Event, EventTable

LEADERS = 12
NEWCOMERS = 24
TABLES = 5
SAT_OUT = 6
CHECKED_IN = 8


def event_screen(event: Event, t: Translator, image: Image | None = None) -> Screen:
    """The tables are left to Details if there is no room for them."""
    screen = _screen(event, t, image, TABLES)
    length = sum(len(block) for block in screen.blocks if isinstance(block, str))
    return screen if length <= MOST_CHARACTERS else _screen(event, t, image, 0)


def _screen(event: Event, t: Translator, image: Image | None, most_tables: int) -> Screen:
    lines = scoring.standings(event)
    ranked = [line for line in lines if line.place]
    seated = {number for table in event.in_play for number in table.entrants}
    waiting = [line for line in lines if not line.place and line.entrant.number not in seated]
    if not event.is_open:
        return _finished(event, ranked, image, t)
    tables = event.of_tables(_current)
    shown = [*ranked[:LEADERS], *waiting[:NEWCOMERS]]
    is_listed = len(tables) <= most_tables
    names = parts.names(event, shown, tables if is_listed else (), t)
    blocks: list[Block] = [
        parts.heading(event, t),
        plan.summary(event, t),
        _round(event, tables, is_listed, names, t) if event.round else "",
        _standings(event, ranked, names, t),
        _when(event, t),
        plan.changes(event, t),
        _who_is_in(event, waiting, names, t),
        parts.sat_out(event, SAT_OUT, t),
        _next(event, t),
        (parts.hand_button(event, t),) if event.in_play else (),
        _for_players(event, t),
        _for_organiser(event, t),
    ]
    return Screen(blocks, RENDERERS[event.game].colour)


def anonymous(event: Event, t: Translator) -> Event:
    """Without anything that people typed, for a server whose AutoMod blocks some of it."""
    twin = event.draft()
    twin.name = t("event-nameless", id=str(event.id))
    twin.description = ""
    for entrant in twin.entrants:
        entrant.name = t("anonymous", number=entrant.number)
    return twin


def _finished(event: Event, ranked: Sequence[Line], image: Image | None, t: Translator) -> Screen:
    if not event.round:
        return Screen([f"-# {parts.title(event)}\n{t('event-called-off')}"])
    names, winners = parts.names(event, ranked[:LEADERS], (), t), scoring.winners(ranked)
    verdict = t("event-winner", who=parts.roll(winners, names, t), count=len(winners))
    blocks: list[Block] = [
        parts.heading(event, t),
        f"## 🏆 {verdict}" if winners else t("event-no-winner"),
        image or "",
        _standings(event, ranked, names, t),
        parts.sat_out(event, SAT_OUT, t),
        (_details_button(event, t),),
    ]
    return Screen(blocks, RENDERERS[event.game].colour)


def _when(event: Event, t: Translator) -> str:
    date = schedule.opens_at(event)
    if not (text := plan.next_date(event, t)):
        return "" if event.round else t("event-gathering")
    if date and steps.needs_check_in(event) and not event.called_at:
        return f"{text}\n-# {t('event-check-in-later')}"
    return text


def _current(tables: list[EventTable]) -> list[EventTable]:
    """The round's tables, and any that are left from earlier rounds. Finished ones speak below."""
    return [table for table in tables if table.round == tables[-1].round or not table.is_over]


def _round(
    event: Event, tables: Sequence[EventTable], is_listed: bool, names: Names, t: Translator
) -> str:
    playing = len(event.in_play)
    key = "event-round-playing" if playing else "event-round-over"
    if playing and tables[-1].is_final:
        key = "event-final-playing"
    head = t(key, round=parts.round_name(tables[-1], t), count=playing)
    if not is_listed:
        if uncounted := sum(table.is_over and not table.places for table in tables):
            head += f"\n{t('event-uncounted-tables', count=uncounted)}"
        return f"{head}\n-# {t('event-many-tables')}" if playing else head
    return "\n".join([head, *(parts.table_line(event, table, names, t) for table in tables)])


def _standings(event: Event, ranked: Sequence[Line], names: Names, t: Translator) -> str:
    rows = parts.standings(event, ranked[:LEADERS], names, t)
    if len(ranked) > LEADERS:
        rows.append(f"-# {t('event-more-standings', count=len(ranked) - LEADERS)}")
    return "\n".join(rows)


def _who_is_in(event: Event, waiting: Sequence[Line], names: Names, t: Translator) -> str:
    if schedule.is_checking_in(event):
        return _who_has_checked_in(event, t)
    if schedule.upcoming(event) is not EventStep.ROUND:
        return ""
    count, who = len(event.players), parts.roll(waiting, names, t)
    if not event.round:
        return f"{t('event-in', count=count)}\n{who}" if count else t("event-nobody-in")
    text = t("event-in-next", count=count)
    return f"{text}\n{t('event-newcomers', who=who)}" if waiting else text


def _who_has_checked_in(event: Event, t: Translator) -> str:
    here = [Line(each) for each in event.players if each.is_checked_in]
    who = parts.roll(here, parts.names(event, here[:CHECKED_IN], (), t), t)
    return f"{t('event-checked-in', count=len(here), all=len(event.players))}\n{who}".strip()


def _next(event: Event, t: Translator) -> str:
    quorum = steps.quorum(event)
    lines = [
        t("event-wishes", step=_label(event, step, t), count=count, quorum=quorum)
        for step in EventStep
        if (count := steps.wishes(event, step))
    ]
    end, step = schedule.closes_at(event), schedule.upcoming(event)
    if end and step is not EventStep.ROUND:
        key = "event-final-opens" if step is EventStep.FINAL else "event-finishes"
        lines.append(f"-# {t(key, when=countdown(end))}")
    elif not event.round:
        lines.append(f"-# {t('event-how')}")
    return "\n".join(lines)


def _details_button(event: Event, t: Translator) -> Button:
    return Button(t("button-details"), custom_id("eventinfo", event.id))


def _for_players(event: Event, t: Translator) -> Row:
    entry = () if event.final else (plan.join_button(event, t), parts.sit_out_button(event, t))
    return (*entry, _details_button(event, t))


def _for_organiser(event: Event, t: Translator) -> Row:
    offered = {
        EventStep.ROUND: not event.final and steps.rounds_left(event),
        EventStep.FINAL: not (event.final or event.in_play) and any(e.places for e in event.tables),
        EventStep.FINISH: not event.in_play,
    }
    usual = None if event.in_play or schedule.opens_at(event) else schedule.upcoming(event)
    return tuple(
        Button(
            _label(event, step, t),
            custom_id("eventstep", event.id, event.round, step),
            Style.BLUE if step is usual else Style.GREY,
        )
        for step in EventStep
        if offered[step]
    )


def _label(event: Event, step: EventStep, t: Translator) -> str:
    return t(
        "button-call-off" if step is EventStep.FINISH and not event.round else f"button-{step}"
    )
