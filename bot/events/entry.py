"""Coming and going between rounds. Each function changes a draft, or raises a `Refusal`."""

from collections.abc import Collection

from bot.refusal import Refusal
from bot.tables.table import Person
from data.event import Entrant, Event

MOST_ENTRANTS = 200


def require_open(event: Event) -> None:
    if not event.is_open:
        raise Refusal("event-refused-over")


def join(event: Event, person: Person) -> None:
    require_open(event)
    if event.final:
        raise Refusal("event-refused-no-more-rounds")
    entrant = event.entrant(person.id)
    if entrant is None:
        if len(event.entrants) >= MOST_ENTRANTS:
            raise Refusal("event-refused-full", limit=MOST_ENTRANTS)
        number = max((each.number for each in event.entrants), default=0) + 1
        event.entrants.append(entrant := Entrant(number, person.id, person.name))
    entrant.name, entrant.is_in, entrant.joined_in = person.name, True, event.round


def sit_out(event: Event, user_ids: Collection[int]) -> None:
    """They keep their points and any game in play. Someone never seated leaves no trace."""
    require_open(event)
    seated = {number for table in event.tables for number in table.entrants}
    for entrant in [each for each in event.entrants if each.user_id in user_ids]:
        entrant.is_in, entrant.wish = False, None
        if entrant.number not in seated:
            event.entrants.remove(entrant)


def sit_out_no_shows(event: Event) -> None:
    """So that they spoil one round only. Whoever has pressed Join since it opened stays in."""
    missed = {
        each.user_id: table.round
        for table in event.tables
        for each in table.finishers
        if each.is_no_show
    }
    gone = {each.user_id for each in event.players if missed.get(each.user_id, 0) > each.joined_in}
    sit_out(event, gone)


def forget(event: Event, user_id: int, alias: int) -> None:
    """Their results have the same alias, so everyone else's standing stays as it was."""
    if event.user_id == user_id:
        event.user_id = alias
    if entrant := event.entrant(user_id):
        entrant.user_id, entrant.name, entrant.is_in, entrant.wish = alias, "", False, None
