"""An event in full, in private pages: all of its standings and tables, and how it is scored."""

from collections.abc import Sequence
from enum import StrEnum
from functools import partial
from itertools import groupby

from bot.features.events import scoring, steps
from bot.features.events.rounds import setup_of
from bot.features.events.scoring import Line
from bot.features.events.screens import parts, scores
from bot.games.registry import LESSONS, RENDERERS
from bot.i18n import Translator
from bot.tables.views.rulebook import rules_button
from bot.ui.custom_ids import custom_id
from bot.ui.paging import page_of
from bot.ui.screen import Block, Button, PeopleMenu, Screen, Style
from data.event import Event, EventTable
from engine.registry import GAMES

LINES, TABLES = 20, 8
MOST_CHOSEN = 25


class Tab(StrEnum):
    STANDINGS = "standings"
    TABLES = "tables"
    SCORING = "scoring"


def details_screen(
    event: Event, user_id: int, is_moderator: bool, tab: Tab, page: int, t: Translator
) -> Screen:
    def to(tab: Tab, page: int = 0) -> str:
        return custom_id("eventpage", event.id, tab, page)

    if tab is Tab.STANDINGS:
        lines = scoring.standings(event)
        shown, pager = page_of(lines, page, LINES, partial(to, tab), t)
        texts = [_own(event, lines, user_id, t), _standings(event, shown, t)]
        own = event.entrant(user_id)
        if own and own.sat_out_at and event.is_open and not event.final:
            texts.insert(0, t("event-own-sat-out"))
    elif tab is Tab.TABLES:
        newest_first = sorted(event.tables, key=lambda each: -each.round)
        tables, pager = page_of(newest_first, page, TABLES, partial(to, tab), t)
        texts = [_tables(event, tables, t)]
    else:
        pager, texts = (), [scores.explanation(event, t)]
    tabs = tuple(
        Button(t(f"event-tab-{each}"), to(each), enabled=each is not tab)
        for each in Tab
        if event.tables or each is not Tab.TABLES
    )
    blocks: list[Block] = [parts.heading(event, t), *texts, pager, tabs]
    if event.is_open:
        setup = setup_of(event, GAMES[event.game].default_seats)
        tutorial = Button(t("button-tutorial"), custom_id("tutorial", event.game))
        blocks.append((rules_button(setup, t),) + (tutorial,) * (event.game in LESSONS))
        if is_moderator or user_id == event.user_id:
            blocks += _tools(event, is_moderator or steps.may_stop_games(event, user_id), t)
    elif is_moderator or user_id == event.user_id:
        blocks.append((Button(t("button-next-season"), custom_id("eventnext", event.id)),))
    return Screen(blocks, RENDERERS[event.game].colour)


def _own(event: Event, lines: Sequence[Line], user_id: int, t: Translator) -> str:
    own = next((line for line in lines if line.entrant.user_id == user_id), None)
    return scores.own_sum(event, own, t) if own and own.place else ""


def _standings(event: Event, lines: Sequence[Line], t: Translator) -> str:
    names = parts.names(event, lines, (), t)
    rows = parts.standings(event, lines, names, t)
    if event.is_open and not all(line.entrant.is_in for line in lines):
        rows.append(f"-# {t('event-resting')}")
    return "\n".join(rows) or t("event-nobody-in" if event.is_open else "event-no-winner")


def _tables(event: Event, tables: Sequence[EventTable], t: Translator) -> str:
    names, rows = parts.names(event, (), tables, t), []
    for name, alike in groupby(tables, key=lambda each: parts.round_name(each, t)):
        rows += [f"**{name}**", *(parts.table_line(event, each, names, t) for each in alike)]
    return "\n".join(rows)


def _tools(event: Event, may_stop: bool, t: Translator) -> list[Block]:
    stop = Button(t("button-stop-tables"), custom_id("eventstop", event.id, event.round), Style.RED)
    menu = PeopleMenu(t("event-sit-others-out"), custom_id("eventbench", event.id), MOST_CHOSEN)
    stopping = (stop,) if may_stop else f"-# {t('event-refused-stop-as-player')}"
    return [
        (Button(t("button-edit"), custom_id("eventedit", event.id)),),
        menu if event.players and not event.final else "",
        stopping if event.in_play else "",
    ]
