"""Which plays Koira's picture shows: the trick in progress, or else the one just finished."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from engine.games.koira import events
from engine.games.koira.view import KoiraView, Play


class Mark(Enum):
    NONE = auto()
    BEST = auto()
    TIED = auto()
    SPENT = auto()
    """Out of a tie, or taken up."""


class Shown(NamedTuple):
    seat: int | None
    """None if it was played too long ago to tell."""
    cards: tuple[str, ...]
    mark: Mark


class Trick(NamedTuple):
    caption: str
    """The end of a message's key."""
    plays: list[Shown]
    open_places: int = 0


def trick_of(view: KoiraView) -> Trick:
    if view.table:
        return _collecting(view) if view.phase == 1 else _shedding(view)
    for index in reversed(range(len(view.events))):
        if finished := _finished(view.events[index], view.events[:index]):
            return finished
    return Trick("", [], len(view.hand_sizes))


def _collecting(view: KoiraView) -> Trick:
    """Each seat's latest card, so a tie of any length fits."""
    played = {play.seat for play in view.table[view.round_start :]}
    shown = []
    for seat, cards in {play.seat: play.cards for play in view.table}.items():
        if seat in view.winning:
            mark = Mark.BEST if len(view.winning) == 1 else Mark.TIED
        elif seat in played:
            mark = Mark.NONE
        else:
            mark = Mark.TIED if seat in view.contenders else Mark.SPENT
        shown.append(Shown(seat, cards, mark))
    if view.round_start:
        return Trick("tie", shown)
    return Trick("", shown, len(view.contenders) - len(shown))


def _shedding(view: KoiraView) -> Trick:
    shown = [Shown(play.seat, play.cards, Mark.NONE) for play in view.table]
    shown[-1] = shown[-1]._replace(mark=Mark.BEST)
    return Trick("", shown, view.needed)


def _finished(event: events.Event, before: Sequence[events.Event]) -> Trick | None:
    """The trick that this event ended, if it ended one."""
    match event:
        case events.Won(seat, cards):
            return Trick("previous", _latest(before, len(cards), (seat,), Mark.BEST))
        case events.Shuffled(seats, cards):
            return Trick("shared", _latest(before, len(cards), seats, Mark.TIED))
        case events.Split(seats, shares):
            return Trick("shared", _latest(before, sum(map(len, shares)), seats, Mark.TIED))
        case events.Completed(seat, plays):
            players = {card: play.seat for play in _plays(before) for card in play.cards}
            beaten = [Shown(players.get(cards[0]), cards, Mark.NONE) for cards in plays[:-1]]
            return Trick("previous", [*beaten, Shown(seat, plays[-1], Mark.BEST)])
        case events.Took(seat, cards):
            return Trick("taken", [Shown(seat, cards, Mark.SPENT)])
    return None


def _latest(
    before: Sequence[events.Event], count: int, marked: Sequence[int], mark: Mark
) -> list[Shown]:
    latest = {play.seat: play.cards for play in _plays(before)[-count:]}
    return [
        Shown(seat, cards, mark if seat in marked else Mark.NONE) for seat, cards in latest.items()
    ]


def _plays(happened: Sequence[events.Event]) -> list[Play]:
    return [
        Play(event.seat, event.cards if isinstance(event, events.Played) else (event.card,))
        for event in happened
        if isinstance(event, events.Played | events.Flipped)
    ]
