"""An organiser's pages and forms for an event's terms."""

from bot.features.events.screens import dialogs, parts
from bot.features.events.terms import Terms
from bot.i18n import Translator
from bot.ui.custom_ids import custom_id
from bot.ui.names import UNCUT, safe
from bot.ui.screen import Screen
from data.event import Event


def next_season_screen(event: Event, terms: Terms, t: Translator) -> Screen:
    lines = [t("event-ask-next-season", name=safe(terms.name, UNCUT))]
    if terms.starts_at:
        lines.append(t("event-next-season-start", when=parts.when(terms.starts_at)))
    confirmed = custom_id("eventnext", event.id, "yes")
    return dialogs.confirm_screen(event, "\n".join(lines), confirmed, t)
