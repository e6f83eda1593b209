"""What an organiser chooses, how it can be edited, and what the next season takes over."""

import re
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.features.events import dates, entry, schedule, scoring
from bot.i18n.refusal import Refusal
from bot.ui.names import visible
from data.event import Event, Notice
from engine.options import Options

LONGEST_NAME = 50
LONGEST_DESCRIPTION = 300


class EventTerms(NamedTuple):
    """Each is a field of `Event`."""

    name: str
    game: str
    language: str
    pace: str
    best: int | None
    starts_at: float | None
    time_zone: str
    repeat_days: int
    rounds: int | None
    has_final: bool
    role_id: int | None
    description: str
    rules: Options


def clean_name(typed: str) -> str:
    if not 0 < len(name := visible(typed)) <= LONGEST_NAME:
        raise Refusal("event-refused-name", limit=LONGEST_NAME)
    return name


def check(terms: EventTerms | Event) -> None:
    if terms.repeat_days and not terms.starts_at:
        raise Refusal("event-refused-repeat-needs-start")
    if terms.has_final and not terms.rounds:
        raise Refusal("event-refused-final-needs-rounds")
    if len(terms.description) > LONGEST_DESCRIPTION:
        raise Refusal("event-refused-description", limit=LONGEST_DESCRIPTION)


def next_start(event: Event) -> float | None:
    """The time that is still to come, if any."""
    if schedule.awaits_start(event):
        return event.starts_at
    return event.next_at if schedule.opens_at(event) else None


def edit(
    event: Event, wanted: dict[str, Any], time_zone: str, now: float, by_moderator: bool
) -> None:
    """`wanted` has some of the `EventTerms`, with the next start as `starts_at`."""
    entry.require_open(event)
    if event.unopened:
        raise Refusal("event-refused-opening")
    start = next_start(event)
    old = {field: getattr(event, field) for field in wanted} | {"starts_at": start}
    changed = {field: value for field, value in wanted.items() if value != old[field]}
    if not changed:
        return
    _require_editable(event, changed)
    if "best" in changed and not by_moderator:
        _require_no_gain(event, changed["best"])
    for field, value in changed.items():
        setattr(event, field, value)
    if "starts_at" in changed or "repeat_days" in changed:
        _move(event, changed.get("starts_at", start), time_zone, now)
    check(event)
    event.changes = list(dict.fromkeys([*event.changes, *changed]))
    event.announce(Notice.CHANGED)


def _require_editable(event: Event, changed: dict[str, Any]) -> None:
    if "rules" in changed and event.round:
        raise Refusal("event-refused-rules-fixed")
    if event.final and changed.keys() - {"name", "description"}:
        raise Refusal("event-refused-terms-fixed")
    # Fewer would end it on the spot, which cannot be undone.
    least = event.round + (not event.in_play)
    if (changed.get("rounds") or least) < least:
        raise Refusal("event-refused-rounds-played", least=least)


def _require_no_gain(event: Event, best: int | None) -> None:
    """An organiser who plays could otherwise pick the `best` that their own results suit."""
    before, after = _against_organiser(event), _against_organiser(replace(event, best=best))
    if any(after[number] > lead for number, lead in before.items()):
        raise Refusal("event-refused-best-as-player")


def _against_organiser(event: Event) -> dict[int, int]:
    """By entrant: 1 if the organiser is ahead of them, 0 if level, and -1 if behind."""
    places = {line.entrant.number: line.place for line in scoring.standings(event) if line.place}
    own = event.entrant(event.user_id)
    if own is None or (mine := places.get(own.number)) is None:
        return {}
    return {number: (mine < place) - (mine > place) for number, place in places.items()}


def _move(event: Event, start: float | None, time_zone: str, now: float) -> None:
    date = start if event.repeat_days or event.round else None
    if date != event.next_at:
        event.next_at, event.called_at = date, None
    event.starts_at, event.time_zone, event.has_begun = start, time_zone, False
    if not event.round:
        event.since = start or now


def next_season(event: Event, now: float) -> EventTerms:
    """The same terms, from the next date of its schedule that leaves time for a call."""
    terms = EventTerms(*(getattr(event, field) for field in EventTerms._fields))
    start = dates.date_after(event, now + schedule.CALL_AHEAD)
    return terms._replace(name=_next_name(event.name), starts_at=start)


def _next_name(name: str) -> str:
    """Counts on a number that ends the name, or that Japanese puts in 第…期."""
    if found := re.search(r"(?<=第)\d+|(?<![\d/.:-])\d+$", name):
        head, tail = name[: found.start()], f"{int(found[0]) + 1}{name[found.end() :]}"
    else:
        head, tail = name, " 2"
    return (head[: max(LONGEST_NAME - len(tail), 0)] + tail)[:LONGEST_NAME]
