"""Coming and going between rounds. Each function changes a draft, or raises a `Refusal`."""

from collections.abc import Collection

from bot.i18n.refusal import Refusal
from bot.ui.names import Person
from data.event import Entrant, Event, EventTable

MOST_ENTRANTS = 200


def require_open(event: Event) -> None:
    if not event.is_open:
        raise Refusal("event-refused-over")


def join(event: Event, person: Person) -> None:
    require_open(event)
    if event.final:
        raise Refusal("event-refused-no-more-rounds")
    entrant = event.entrant(person.id)
    if entrant is None and event.rounds and event.round >= event.rounds:
        raise Refusal("event-refused-too-late-to-join")
    holders = _holding_places(event)
    if entrant not in holders and len(holders) >= MOST_ENTRANTS:
        raise Refusal("event-refused-full", limit=MOST_ENTRANTS)
    if entrant is None:
        number = max((each.number for each in event.entrants), default=0) + 1
        event.entrants.append(entrant := Entrant(number, person.id, person.name))
    entrant.name, entrant.is_in, entrant.joined_in = person.name, True, event.round
    entrant.sat_out_at, entrant.is_checked_in = None, True


def _seated(tables: list[EventTable]) -> set[int]:
    return {number for table in tables for number in table.entrants}


def _holding_places(event: Event) -> list[Entrant]:
    """Those who are in, and those who have had a table and could come back."""
    seated = event.of_tables(_seated)
    return [e for e in event.entrants if e.is_in or (e.number in seated and e.user_id > 0)]


def sit_out(event: Event, user_ids: Collection[int]) -> None:
    """They keep their points and any game in play. Someone never seated leaves no trace."""
    require_open(event)
    for entrant in [each for each in event.entrants if each.user_id in user_ids]:
        _withdraw(event, entrant)


def _withdraw(event: Event, entrant: Entrant) -> None:
    entrant.is_in, entrant.wish, entrant.sat_out_at = False, None, None
    if entrant.number not in event.of_tables(_seated):
        event.entrants.remove(entrant)


def sit_others_out(event: Event, organiser: int, user_ids: Collection[int], now: float) -> None:
    """The event names them until they press Join or Sit out themselves."""
    if event.final:
        raise Refusal("event-refused-no-more-rounds")
    sit_out(event, {organiser} & set(user_ids))
    for entrant in event.players:
        if entrant.user_id in user_ids:
            entrant.is_in, entrant.wish, entrant.sat_out_at = False, None, now


def game_ended(event: Event, user_ids: Collection[int], moment: float) -> None:
    """Someone who was sat out during a game may have had eyes only for their cards."""
    event.since = max(event.since, moment)
    for entrant in event.entrants:
        if entrant.sat_out_at and entrant.user_id in user_ids:
            entrant.sat_out_at = max(entrant.sat_out_at, moment)


def sit_out_no_shows(event: Event) -> None:
    """So that they spoil one round only. Whoever has pressed Join since it opened stays in."""
    missed = event.of_tables(_last_missed)
    gone = {each.user_id for each in event.players if missed.get(each.user_id, 0) > each.joined_in}
    sit_out(event, gone)


def _last_missed(tables: list[EventTable]) -> dict[int, int]:
    """The round, by user."""
    return {e.user_id: table.round for table in tables for e in table.finishers if e.is_no_show}


def forget(event: Event, user_id: int, alias: int) -> None:
    """Their results have the same alias, so everyone else's standing stays as it was."""
    if event.user_id == user_id:
        event.user_id = alias
    if entrant := event.entrant(user_id):
        entrant.user_id, entrant.name = alias, ""
        _withdraw(event, entrant)
