"""An event's terms and schedule in words."""

from bot.features.events import dates, schedule, terms
from bot.features.events.screens import parts
from bot.features.events.steps import EventStep
from bot.i18n import Translator
from bot.tables.views.controls import countdown
from bot.tables.views.seat_names import rule_texts
from bot.ui.custom_ids import custom_id
from bot.ui.markup import listing, one_line
from bot.ui.names import escaped
from bot.ui.screen import Button, Style
from data.event import Event


def summary(event: Event, t: Translator) -> str:
    """What it has beyond the heading's terms."""
    length = event.rounds and t(
        "event-rounds-and-final" if event.has_final else "event-rounds", count=event.rounds
    )
    facts = [_repeat(event, t) if event.repeat_days else "", length or ""]
    rules = rule_texts(event.game, event.rules, t)
    return "\n".join(
        [
            *one_line(filter(None, facts)),
            *listing(t("event-house-rules"), rules, t("list-separator")),
            *filter(None, [escaped(event.description)]),
        ]
    )


def _repeat(event: Event, t: Translator) -> str:
    return t(f"event-repeat-{dates.repeat_name(event.repeat_days)}")


def next_round(event: Event, t: Translator) -> str:
    if schedule.upcoming(event) is EventStep.FINAL:
        return t("event-final")
    return t("event-round", round=event.round + 1)


def next_date(event: Event, t: Translator) -> str:
    if date := schedule.opens_at(event):
        round_ = next_round(event, t)
        return t("event-next-date", round=round_, when=parts.when(date), soon=countdown(date))
    if schedule.awaits_start(event) and event.starts_at:
        return t("event-starts", when=parts.when(event.starts_at), soon=countdown(event.starts_at))
    return ""


def changes(event: Event, t: Translator) -> str:
    """Each term that has been edited since the last round opened, as it now is."""
    if not event.changes:
        return ""
    start, rules = terms.next_start(event), rule_texts(event.game, event.rules, t)
    values = {
        "name": parts.title(event),
        "description": t("event-term-rewritten" if event.description else "event-term-none"),
        "starts_at": parts.when(start) if start else t("event-term-none"),
        "repeat_days": _repeat(event, t),
        "rounds": str(event.rounds or t("event-term-open")),
        "has_final": t("event-term-held" if event.has_final else "event-term-none"),
        "best": str(event.best or t("event-term-all")),
        "rules": t("list-separator").join(rules) or t("event-term-none"),
    }
    return "\n".join(
        t("event-changed", term=term_name(field, t), value=values[field]) for field in event.changes
    )


def term_name(field: str, t: Translator) -> str:
    return t(f"event-term-{field.replace('_', '-')}")


def join_button(event: Event, t: Translator) -> Button:
    """Checking in is joining, once the date has been called."""
    key = "button-check-in" if schedule.is_checking_in(event) else "button-join"
    return Button(t(key), custom_id("eventjoin", event.id), Style.GREEN)
