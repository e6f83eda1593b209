"""How an event moves on: the steps that its organiser, its players or its schedule take."""

from collections.abc import Callable, Sequence
from enum import StrEnum

from bot.features.events import dates, entry, scoring
from bot.i18n.refusal import Refusal
from bot.runtime.clock import DAY, MINUTE
from bot.tables.table import Pace
from data.event import Entrant, Event, EventTable
from engine.registry import GAMES

MOST_ROUNDS = 30
FEWEST_PLAYERS = 2


class EventStep(StrEnum):
    ROUND = "round"
    FINAL = "final"
    FINISH = "finish"


def to_seat(event: Event, after_round: int, step: EventStep, now: float) -> list[Entrant]:
    """Whom this step would seat. It is refused if it cannot be taken now."""
    entry.require_open(event)
    if after_round != event.round:
        raise Refusal("event-refused-outdated", round=event.round)
    if event.unopened:
        raise Refusal("event-refused-opening")
    if event.final and step is not EventStep.FINISH:
        raise Refusal("event-refused-no-more-rounds")
    if event.in_play and step is not EventStep.ROUND:
        raise Refusal("event-refused-in-play", count=len(event.in_play))
    if step is EventStep.FINISH:
        return []
    if step is EventStep.ROUND and not rounds_left(event):
        raise Refusal("event-refused-round-limit", limit=event.rounds or MOST_ROUNDS)
    people = free(event) if step is EventStep.ROUND else _finalists_now(event, now)
    if len(people) < FEWEST_PLAYERS:
        lacking = "checked-in" if step is EventStep.ROUND and needs_check_in(event) else step
        raise Refusal(f"event-refused-too-few-{lacking}", least=FEWEST_PLAYERS)
    return people


def rounds_left(event: Event) -> int:
    return max((event.rounds or MOST_ROUNDS) - event.round, 0)


def needs_check_in(event: Event) -> bool:
    return event.next_at is not None and event.pace != Pace.SLOW


def free(event: Event) -> list[Entrant]:
    """Whom a round would seat. With a day for each turn, one can play at two tables."""
    if event.pace == Pace.SLOW:
        return event.players
    busy = {number for table in event.in_play for number in table.entrants}
    here = [each for each in event.players if each.is_checked_in or not needs_check_in(event)]
    return [each for each in here if each.number not in busy]


def finalists(event: Event, only_checked_in: bool = False) -> list[Entrant]:
    return _top(event, lambda each: each.is_in and (each.is_checked_in or not only_checked_in))


def _top(event: Event, is_able: Callable[[Entrant], bool]) -> list[Entrant]:
    ranked = scoring.in_order_for_final(event)
    return list(filter(is_able, ranked))[: GAMES[event.game].default_seats]


def _finalists_now(event: Event, now: float) -> list[Entrant]:
    """It is refused while a seat is kept for someone whom an organiser has sat out."""
    top = _top(event, lambda each: each.is_in or now < _seat_kept_until(event, each))
    if until := max((_seat_kept_until(event, each) for each in top), default=0):
        raise Refusal("event-refused-seat-kept", when=f"<t:{int(until)}:f>")
    return top


def seats_kept_until(event: Event) -> float:
    return max((_seat_kept_until(event, each) for each in event.entrants), default=0)


def _seat_kept_until(event: Event, entrant: Entrant) -> float:
    return entrant.sat_out_at + grace(event) if entrant.sat_out_at else 0


def may_stop_games(event: Event, user_id: int) -> bool:
    """Not an entrant: they could drop their own loss, or a rival's win."""
    return user_id == event.user_id and event.entrant(user_id) is None


def take(event: Event, step: EventStep, seating: Sequence[list[int]], now: float) -> None:
    """`seating` has the entrants' numbers, by table."""
    event.since, event.notice, event.changes = now, None, []
    # A round that opens during a call is the one that was called.
    if event.called_at or (event.next_at and event.next_at <= now):
        leave_date(event, now)
    for entrant in event.entrants:
        entrant.wish = None
    if step is EventStep.FINISH:
        event.is_open = False
        return
    event.round += 1
    event.tables = event.tables + [
        EventTable(event.round, number, step is EventStep.FINAL, entrants)
        for number, entrants in enumerate(seating, 1)
    ]


def leave_date(event: Event, until: float) -> None:
    """Go on to the next date, leaving out any up to `until`."""
    event.next_at, event.called_at = dates.date_after(event, max(event.next_at or 0, until)), None


def grace(event: Event) -> float:
    """For how long the next step is the organiser's alone, or a seat in the final is kept."""
    return DAY if event.pace == Pace.SLOW else 10 * MINUTE


def quorum(event: Event) -> int:
    return max(FEWEST_PLAYERS, -(-len(event.players) // 2))


def wishes(event: Event, step: EventStep) -> int:
    return sum(each.wish == step for each in event.players)


def wish(event: Event, user_id: int, step: EventStep, now: float) -> bool:
    """A player asks for a step. True if enough have, so that it is to be taken."""
    entrant = event.entrant(user_id)
    if entrant is None or not entrant.is_in or event.in_play:
        raise Refusal("event-refused-not-organiser")
    if now < (opens := event.since + grace(event)):
        raise Refusal("event-refused-organiser-first", when=f"<t:{int(opens)}:f>")
    entrant.wish = step
    return wishes(event, step) >= quorum(event)
