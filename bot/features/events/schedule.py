"""What an event does by itself, and when: calls, rounds, the final and the finish."""

from bot.features.events import steps
from bot.features.events.steps import FEWEST_PLAYERS, EventStep
from bot.runtime.clock import DAY, HOUR, MINUTE
from bot.tables.table import Pace
from data.event import Entrant, Event, Notice

CALL_AHEAD = HOUR
SHORTEST_CALL = 5 * MINUTE
"""People get this long to answer, however late they were called."""
BREAK = MINUTE
"""Between the last game and the final or the finish, so that its result can be read."""
IDLE_DAYS = 30
"""An event in which nothing is played for so long finishes as it stands."""

Due = tuple[EventStep, list[Entrant]]


def upcoming(event: Event) -> EventStep:
    """A final is held unasked only once, or one that cannot be played would open for ever."""
    if event.final:
        return EventStep.FINISH
    if steps.rounds_left(event):
        return EventStep.ROUND
    was_tried = any(each.round == event.round for each in event.finals)
    return EventStep.FINAL if event.has_final and not was_tried else EventStep.FINISH


def opens_at(event: Event) -> float | None:
    """Its next date, if it has one. A slow final needs none, as nobody has to be there."""
    step = upcoming(event)
    is_dated = step is EventStep.ROUND or (step is EventStep.FINAL and event.pace != Pace.SLOW)
    if not (event.is_open and event.next_at and is_dated):
        return None
    answered = event.called_at + SHORTEST_CALL if event.called_at else 0
    return max(
        event.next_at, answered, steps.seats_kept_until(event) if step is EventStep.FINAL else 0
    )


def is_checking_in(event: Event) -> bool:
    return bool(steps.needs_check_in(event) and event.called_at and opens_at(event))


def awaits_start(event: Event) -> bool:
    """Whether it has a start that is only announced, after which it waits for its organiser."""
    is_past = event.has_begun or event.round or event.next_at
    return event.is_open and bool(event.starts_at) and not is_past


def closes_at(event: Event) -> float | None:
    """When, without a date, it goes on to its final or finishes. Games in play are waited for."""
    step = upcoming(event)
    if event.in_play or opens_at(event):
        return None
    if step is EventStep.FINAL:
        return max(event.since + BREAK, steps.seats_kept_until(event))
    if step is EventStep.FINISH and (event.rounds or event.repeat_days):
        may_be_held_again = event.has_final and not event.final
        return event.since + (steps.grace(event) if may_be_held_again else BREAK)
    return event.since + (steps.grace(event) if event.final else IDLE_DAYS * DAY)


def wake_at(event: Event) -> float | None:
    if not event.is_open:
        return None
    if event.unopened:
        return event.since
    if date := opens_at(event):
        return date if event.called_at else date - CALL_AHEAD
    return event.starts_at if awaits_start(event) else closes_at(event)


def keep_time(event: Event, now: float, can_post: bool) -> Due | None:
    """Do what has fallen due. A step is left to the caller, with those whom it is to seat."""
    due = _fall_due(event, now)
    if can_post or due is None or due[0] is EventStep.FINISH:
        return due
    # Tables that nobody could be told of would use the round up, and make no-shows of everyone.
    return (EventStep.FINISH, []) if _is_forgotten(event, now) else None


def _fall_due(event: Event, now: float) -> Due | None:
    due = wake_at(event)
    if due is None or now < due or event.unopened:
        return None
    if date := opens_at(event):
        return _keep_date(event, date, now)
    if awaits_start(event):
        event.has_begun, event.notice = True, None
        return None
    people = steps.finalists(event) if upcoming(event) is EventStep.FINAL else []
    return (EventStep.FINAL, people) if len(people) >= FEWEST_PLAYERS else (EventStep.FINISH, [])


def _keep_date(event: Event, date: float, now: float) -> Due | None:
    longest_delay = max(event.repeat_days, 1) * DAY / 2 if event.pace == Pace.SLOW else HOUR
    if now > date + longest_delay:
        _pass_over(event, Notice.TOO_LATE, now - longest_delay)
        return None
    step = upcoming(event)
    people = steps.free(event) if step is EventStep.ROUND else _finalists_present(event)
    is_answered = event.called_at or event.pace == Pace.SLOW
    if now >= date and is_answered and len(people) >= FEWEST_PLAYERS:
        return step, people
    # After downtime, too few may only mean that their presses found no bot.
    if not event.called_at or now > date + MINUTE:
        _call(event, now)
    elif _is_forgotten(event, now):
        return EventStep.FINISH, []
    else:
        _pass_over(event, Notice.TOO_FEW, now)
    return None


def _finalists_present(event: Event) -> list[Entrant]:
    """The next best stand in for the absent, but cannot hold a final among themselves."""
    if event.in_play or sum(e.is_checked_in for e in steps.finalists(event)) < FEWEST_PLAYERS:
        return []
    return steps.finalists(event, only_checked_in=True)


def _is_forgotten(event: Event, now: float) -> bool:
    idle = now - max(event.since, event.starts_at or 0)
    return not event.in_play and idle >= max(IDLE_DAYS, 4 * event.repeat_days) * DAY


def _call(event: Event, now: float) -> None:
    if not event.called_at:
        for entrant in event.entrants:
            entrant.is_checked_in = False
    event.called_at = now
    event.announce(Notice.CALL)


def _pass_over(event: Event, why: Notice, until: float) -> None:
    steps.leave_date(event, until)
    event.announce(why)
