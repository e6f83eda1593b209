"""An organiser's pages for editing an event, and for starting its next season."""

from collections.abc import Mapping

from bot.features.events.screens import dialogs, parts, plan
from bot.features.events.terms import EventTerms
from bot.games.registry import RENDERERS
from bot.i18n import Translator
from bot.ui.custom_ids import custom_id
from bot.ui.form import Form
from bot.ui.names import UNCUT, safe
from bot.ui.screen import Button, Screen, in_rows
from data.event import Event


def edit_screen(event: Event, forms: Mapping[str, Form], t: Translator) -> Screen:
    buttons = (
        Button(form.title, custom_id("eventedit", event.id, name)) for name, form in forms.items()
    )
    texts = [parts.heading(event, t), plan.summary(event, t), plan.next_date(event, t)]
    return Screen([*texts, t("event-edit"), *in_rows(buttons)], RENDERERS[event.game].colour)


def next_season_screen(event: Event, terms: EventTerms, t: Translator) -> Screen:
    lines = [t("event-ask-next-season", name=safe(terms.name, UNCUT))]
    if terms.starts_at:
        lines.append(t("event-next-season-start", when=parts.when(terms.starts_at)))
    confirmed = custom_id("eventnext", event.id, "yes")
    return dialogs.confirm_screen(event, "\n".join(lines), confirmed, t)
