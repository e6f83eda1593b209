"""The pings of an event: one at its start, and one as each round opens."""

from typing import NamedTuple

from bot.features.events.screens import parts
from bot.i18n import Translator
from bot.tables.views.controls import mentions
from bot.ui.screen import Screen
from data.event import Event

AT_ONCE = 70
"""Mentions in one message, which holds 2,000 characters and notifies 100 people at most."""


class Call(NamedTuple):
    round: int
    """0 for the start."""
    groups: list[list[int]]
    """The users, a message at a time."""


def due_call(event: Event) -> Call | None:
    """The ping that should be standing in the channel now."""
    seated = {n for table in event.in_play if table.round == event.round for n in table.entrants}
    if not event.is_open or not (seated if event.round else event.has_begun):
        return None
    people = [each for each in event.entrants if each.number in seated or not event.round]
    # Round 1 waits for the organiser, who may not be playing.
    called = [*([] if event.round else [event.user_id]), *(each.user_id for each in people)]
    users = [user_id for user_id in dict.fromkeys(called) if user_id > 0]
    return Call(event.round, [users[at : at + AT_ONCE] for at in range(0, len(users), AT_ONCE)])


def call_screen(event: Event, user_ids: list[int], t: Translator) -> Screen:
    name = parts.title(event)
    if event.round:
        text = t("event-ping-round", name=name, round=parts.round_name(event.tables[-1], t))
        buttons = [parts.hand_button(event, t)]
    else:
        text = t("event-ping-start", name=name)
        buttons = [parts.join_button(event, t), parts.sit_out_button(event, t)]
    # The news comes first, since a push notification shows only the beginning.
    return Screen([f"{text}\n{mentions(user_ids)}", tuple(buttons)])
