"""The forms with which an organiser edits an event, and what their answers ask for."""

from collections.abc import Callable, Mapping
from typing import Any

from bot.features.events import dates, house_rules, terms, times
from bot.features.events.rounds import setup_of
from bot.features.events.screens.plan import term_name
from bot.features.events.steps import MOST_ROUNDS
from bot.i18n import Translator
from bot.i18n.refusal import Refusal
from bot.tables.views.terms import changes_of, rule_fields
from bot.ui.custom_ids import custom_id
from bot.ui.form import MOST_FIELDS, Field, Form, Select, Text
from bot.ui.names import visible
from data.event import Event
from engine.registry import GAMES

Answers = Mapping[str, list[str]]


def forms(event: Event, time_zone: str, t: Translator) -> dict[str, Form]:
    """Those that can still change something, by name."""
    pages = {"wording": (t("event-edit-wording"), _wording(event, t))}
    if not event.final:
        pages["schedule"] = t("event-edit-schedule"), _schedule(event, time_zone, t)
    setup = setup_of(event, GAMES[event.game].default_seats)
    rules = [] if event.round else rule_fields(setup, t, fixed=event.rules)
    for page, at in enumerate(range(0, len(rules), MOST_FIELDS), 1):
        pages[f"rules{page}"] = t("button-house-rules", page=page), rules[at : at + MOST_FIELDS]
    return {
        name: Form(title, custom_id("eventset", event.id, name), fields)
        for name, (title, fields) in pages.items()
    }


def _wording(event: Event, t: Translator) -> list[Field]:
    about = term_name("description", t)
    return [
        Text("name", term_name("name", t), event.name, terms.LONGEST_NAME, required=True),
        Text("description", about, event.description, terms.LONGEST_DESCRIPTION),
    ]


def _schedule(event: Event, time_zone: str, t: Translator) -> list[Field]:
    start, about = _start(event, time_zone), t("event-edit-start", zone=time_zone)
    repeats = {name: t(f"event-repeat-{name}") for name in ("never", *dates.REPEATS)}
    finals = {"no": t("event-term-none"), "yes": t("event-term-held")}
    return [
        Text("start", term_name("starts_at", t), start, times.LONGEST, about=about),
        Select(
            "repeat", term_name("repeat_days", t), repeats, dates.repeat_name(event.repeat_days)
        ),
        Text("rounds", term_name("rounds", t), str(event.rounds or ""), 2),
        Select("final", term_name("has_final", t), finals, "yes" if event.has_final else "no"),
        Text("best", term_name("best", t), str(event.best or ""), 2, about=t("param-event-best")),
    ]


def _start(event: Event, time_zone: str) -> str:
    return dates.written(start, time_zone) if (start := terms.next_start(event)) else ""


def wanted(
    event: Event,
    form: str,
    answers: Answers,
    time_zone: str,
    read_time: Callable[[str], float | None],
    t: Translator,
) -> dict[str, Any]:
    """The terms, by their fields."""
    typed = {name: visible(" ".join(values)) for name, values in answers.items()}
    if form == "wording":
        return {"name": terms.clean_name(typed["name"]), "description": typed["description"]}
    if form != "schedule":
        chosen = event.rules | changes_of(GAMES[event.game], answers)
        rules = {name: value for name, value in chosen.items() if value is not None}
        return {"rules": house_rules.without_defaults(event.game, rules)}
    is_moved = typed["start"] != _start(event, time_zone)
    return ({"starts_at": read_time(typed["start"])} if is_moved else {}) | {
        "repeat_days": dates.REPEATS.get(typed["repeat"], 0),
        "rounds": _number("rounds", "".join(answers["rounds"]).strip(), t),
        "has_final": typed["final"] == "yes",
        "best": _number("best", "".join(answers["best"]).strip(), t),
    }


def _number(field: str, typed: str, t: Translator) -> int | None:
    if typed and not (typed.isdecimal() and 1 <= int(typed) <= MOST_ROUNDS):
        raise Refusal("event-refused-number", term=term_name(field, t), most=MOST_ROUNDS)
    return int(typed) if typed else None
