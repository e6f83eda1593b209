"""The pings of an event: its notices, its start, and each round as it opens."""

from typing import NamedTuple

from bot.features.events import schedule, steps
from bot.features.events.screens import parts, plan
from bot.i18n import Translator
from bot.tables.views.controls import countdown, mentions
from bot.ui.screen import Screen
from data.event import Event, Notice
from engine.registry import GAMES

AT_ONCE = 70
"""Mentions in one message, which holds 2,000 characters and notifies 100 people at most."""
AT_ONCE_IN_NOTICE = 40


class Call(NamedTuple):
    turn: int
    """The round; 0 for the start; below that, which of its notices."""
    groups: list[list[int]]
    """The users, a message at a time."""
    role_id: int | None = None


def due_call(event: Event) -> Call | None:
    """The ping that should be standing in the channel now."""
    if not event.is_open:
        return None
    if event.notice:
        return _notice(event)
    seated = {n for table in event.in_play if table.round == event.round for n in table.entrants}
    if not (seated if event.round else event.has_begun):
        return None
    if event.round:
        users = [each.user_id for each in event.entrants if each.number in seated]
        return Call(event.round, _groups(users, AT_ONCE))
    # Round 1 waits for the organiser, who may not be playing.
    users = [event.user_id, *(each.user_id for each in event.entrants)]
    return Call(0, _groups(users, AT_ONCE), event.role_id)


def _notice(event: Event) -> Call:
    people = {Notice.CREATED: [], Notice.TOO_LATE: [], Notice.TOO_FEW: steps.free(event)}
    users = [each.user_id for each in people.get(event.notice or Notice.CALL, event.players)]
    role_id = event.role_id if event.notice in (Notice.CREATED, Notice.CALL) else None
    return Call(-event.notices, _groups(users, AT_ONCE_IN_NOTICE) or [[]], role_id)


def _groups(user_ids: list[int], size: int) -> list[list[int]]:
    users = [user_id for user_id in dict.fromkeys(user_ids) if user_id > 0]
    return [users[at : at + size] for at in range(0, len(users), size)]


def call_screen(
    event: Event, user_ids: list[int], t: Translator, role_id: int | None = None
) -> Screen:
    name = parts.title(event)
    buttons = [] if event.final else [plan.join_button(event, t), parts.sit_out_button(event, t)]
    if event.notice:
        lines = _notice_lines(event, t)
    elif event.round:
        lines = [t("event-ping-round", name=name, round=parts.round_name(event.tables[-1], t))]
        buttons = [parts.hand_button(event, t)]
    else:
        lines = [t("event-ping-start", name=name)]
    who = " ".join(filter(None, [f"<@&{role_id}>" if role_id else "", mentions(user_ids)]))
    # The news comes first, since a push notification shows only the beginning.
    return Screen(["\n".join(filter(None, [*lines, who])), tuple(buttons)])


def _notice_lines(event: Event, t: Translator) -> list[str]:
    name, date = parts.title(event), schedule.opens_at(event)
    if event.notice is Notice.CALL and date:
        key = "event-ping-check-in" if schedule.is_checking_in(event) else "event-ping-soon"
        if schedule.upcoming(event) is steps.EventStep.FINAL:
            key = "event-ping-check-in-final"
        seats = GAMES[event.game].default_seats
        call = t(key, name=name, round=plan.next_round(event, t), soon=countdown(date), seats=seats)
        return [call, plan.changes(event, t)]
    if event.notice in (Notice.CHANGED, Notice.CALL):
        return [t("event-ping-changed", name=name), plan.changes(event, t)]
    return [t(f"event-ping-{event.notice}", name=name), plan.next_date(event, t)]
