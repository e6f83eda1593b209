"""Events and their results, made up without playing."""

from bot.features.events import scoring
from data.event import Entrant, Event, EventTable, Finisher

FIRST_ID = 10**18


def event_of(names, *tables, **terms):
    event = Event(10**6, 1, 1, FIRST_ID, "Night", "yozure", "en", "normal", None, None, "seed", 0)
    event.entrants = [Entrant(n, FIRST_ID + n, name) for n, name in enumerate(names)]
    event.tables, event.round = list(tables), len(tables)
    for name, value in terms.items():
        setattr(event, name, value)
    return event


def played(people, places=None, forfeits="", is_final=False):
    """`people` are letters, or numbers; by default in the order in which they finished."""
    numbers = [ord(each) - ord("A") if isinstance(each, str) else each for each in people]
    finishers = [
        Finisher(FIRST_ID + number, seat, str(people[seat]) in forfeits, False)
        for seat, number in enumerate(numbers)
    ]
    places = places or list(range(1, len(people) + 1))
    return EventTable(1, 1, is_final, numbers, 10**6, None, places, finishers)


def table_of(event):
    lines = scoring.standings(event)
    return " ".join(f"{each.place}:{each.entrant.name}{round(each.points)}" for each in lines)
