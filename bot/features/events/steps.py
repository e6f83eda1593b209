"""How an event moves on: by its organiser, by its players in their absence, or by the clock."""

from collections.abc import Sequence
from enum import StrEnum

from bot.features.events import entry, scoring
from bot.i18n.refusal import Refusal
from bot.runtime.clock import DAY, MINUTE
from bot.tables.table import Pace
from data.event import Entrant, Event, EventTable
from engine.registry import GAMES

MOST_ROUNDS = 30
FEWEST_PLAYERS = 2
IDLE_DAYS = 30
"""An event in which nothing is played for so long finishes as it stands."""


class Step(StrEnum):
    ROUND = "round"
    FINAL = "final"
    FINISH = "finish"


def to_seat(event: Event, after_round: int, step: Step, now: float) -> list[Entrant]:
    """Whom this step would seat. It is refused if it cannot be taken now."""
    entry.require_open(event)
    if after_round != event.round:
        raise Refusal("event-refused-outdated", round=event.round)
    if event.unopened:
        raise Refusal("event-refused-opening")
    if event.final and step is not Step.FINISH:
        raise Refusal("event-refused-no-more-rounds")
    if event.in_play and step is not Step.ROUND:
        raise Refusal("event-refused-in-play", count=len(event.in_play))
    if step is Step.FINISH:
        return []
    if step is Step.ROUND and event.round >= MOST_ROUNDS:
        raise Refusal("event-refused-round-limit", limit=MOST_ROUNDS)
    people = _free(event) if step is Step.ROUND else _finalists(event, now)
    if len(people) < FEWEST_PLAYERS:
        raise Refusal(f"event-refused-too-few-{step}", least=FEWEST_PLAYERS)
    return people


def _free(event: Event) -> list[Entrant]:
    """With a day for each turn, one can play at two tables. With seconds, one cannot."""
    busy = {number for table in event.in_play for number in table.entrants}
    return [each for each in event.players if event.pace == Pace.SLOW or each.number not in busy]


def _finalists(event: Event, now: float) -> list[Entrant]:
    """It is refused while a seat is kept for someone whom an organiser has sat out."""
    ranked = [line.entrant for line in scoring.standings(event) if line.games]
    able = [each for each in ranked if each.is_in or now < _seat_kept_until(event, each)]
    top = able[: GAMES[event.game].default_seats]
    if until := max((_seat_kept_until(event, each) for each in top), default=0):
        raise Refusal("event-refused-seat-kept", when=f"<t:{int(until)}:f>")
    return top


def _seat_kept_until(event: Event, entrant: Entrant) -> float:
    return entrant.sat_out_at + grace(event) if entrant.sat_out_at else 0


def may_stop_games(event: Event, user_id: int) -> bool:
    """Not an entrant: they could drop their own loss, or a rival's win."""
    return user_id == event.user_id and event.entrant(user_id) is None


def take(event: Event, step: Step, seating: Sequence[list[int]], now: float) -> None:
    """`seating` has the entrants' numbers, by table."""
    event.since = now
    for entrant in event.entrants:
        entrant.wish = None
    if step is Step.FINISH:
        event.is_open = False
        return
    event.round += 1
    event.tables = event.tables + [
        EventTable(event.round, number, step is Step.FINAL, entrants)
        for number, entrants in enumerate(seating, 1)
    ]


def grace(event: Event) -> float:
    """For how long the next step is the organiser's alone, or a seat in the final is kept."""
    return DAY if event.pace == Pace.SLOW else 10 * MINUTE


def quorum(event: Event) -> int:
    return max(FEWEST_PLAYERS, -(-len(event.players) // 2))


def wishes(event: Event, step: Step) -> int:
    return sum(each.wish == step for each in event.players)


def wish(event: Event, user_id: int, step: Step, now: float) -> bool:
    """A player asks for a step. True if enough have, so that it is to be taken."""
    entrant = event.entrant(user_id)
    if entrant is None or not entrant.is_in or event.in_play:
        raise Refusal("event-refused-not-organiser")
    if now < (opens := event.since + grace(event)):
        raise Refusal("event-refused-organiser-first", when=f"<t:{int(opens)}:f>")
    entrant.wish = step
    return wishes(event, step) >= quorum(event)


def finishes_at(event: Event) -> float | None:
    """When it finishes by itself. A game in play always ends, so that is waited for."""
    if event.in_play:
        return None
    return event.since + (grace(event) if event.final else IDLE_DAYS * DAY)


def wake_at(event: Event) -> float | None:
    if not event.is_open:
        return None
    if event.unopened:
        return event.since
    return event.starts_at if _awaits_start(event) else finishes_at(event)


def keep_time(event: Event, now: float) -> None:
    """Do what has fallen due."""
    if _awaits_start(event):
        event.has_begun = now >= (event.starts_at or 0)
    elif event.is_open and (end := finishes_at(event)) and now >= end:
        take(event, Step.FINISH, (), now)


def _awaits_start(event: Event) -> bool:
    return event.is_open and bool(event.starts_at) and not (event.has_begun or event.round)
