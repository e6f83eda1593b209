"""What everyone may read: the table, the log and the ending."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from bot.games.renderer import Names
from bot.games.yozure import board, story
from bot.games.yozure.wording import Wording
from bot.i18n import Translator
from bot.ui.markup import small
from engine.games.yozure.events import Event
from engine.games.yozure.moves import Phase
from engine.games.yozure.view import View


def table(view: View, names: Names, t: Translator) -> str:
    if view.phase is Phase.OVER:
        return ending(view, names, t)
    wording = Wording(t, names, view.seat)
    now = list(board.heading(view, wording))
    if not view.tricks_done:
        now += board.preparations(view, wording)
    if view.phase is not Phase.PLAY:
        now.append(t(f"yozure-phase-{view.phase}"))
    now += board.seats(view, wording)
    return _paragraphs(_past(view, story.since_last_trick(view.events), wording), now)


def log(view: View, names: Names, t: Translator) -> str:
    """This round so far. Until it has a trick to show, the round before comes first."""
    wording = Wording(t, names, view.seat)
    heading = [t("yozure-round", number=view.round, rounds=view.rounds)]
    heading += board.preparations(view, wording)
    if view.tricks_done:
        return _paragraphs(heading, *_by_trick(view, view.round_events, wording))
    return _paragraphs(*_by_trick(view, view.events, wording), [*heading, t("yozure-no-tricks")])


def ending(view: View, names: Names, t: Translator) -> str:
    wording = Wording(t, names, view.seat)
    lines = list(_past(view, story.since_last_trick(view.events), wording))
    if len(set(view.totals)) < len(view.totals):
        lines.append(small(t("yozure-tie-break")))
    return _paragraphs(lines)


def _by_trick(view: View, events: Sequence[Event], wording: Wording) -> Iterator[Iterable[str]]:
    """A paragraph for each, so that no page ends in the middle of one."""
    for _, run in groupby(events, key=type):
        yield story.tell(list(run), wording)
    yield _sums(view, wording)


def _past(view: View, events: Sequence[Event], wording: Wording) -> Iterator[str]:
    yield from story.tell(events, wording)
    yield from _sums(view, wording)


def _sums(view: View, wording: Wording) -> Iterator[str]:
    if result := story.fresh_result(view):
        yield from story.arithmetic(result, wording)
        yield from story.bonuses(result, wording)


def _paragraphs(*paragraphs: Iterable[str]) -> str:
    return "\n\n".join(filter(None, map("\n".join, paragraphs)))
