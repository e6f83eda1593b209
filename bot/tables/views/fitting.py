"""Choosing the fullest hand that fits one phone screen."""

from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum, auto
from itertools import groupby

from bot.games.renderer import HAND_COMPONENTS, HandLayout
from bot.i18n import Translator
from bot.ui.ruler import Ruler, small
from bot.ui.screen import Block

MOST_LINES = 24
"""More than any screen holds."""
OWN_TRICK_LINES = 3


class Spacing(IntEnum):
    AIRY = auto()
    CLOSE = auto()
    """No title, and notes in small type."""
    TIGHT = auto()
    """No dividers either."""
    SMALLEST = auto()
    """All in small type, and a hint stands in for the prompt. A last resort."""


Frame = Callable[[HandLayout, Spacing], list[Block]]
"""Makes a whole message of a layout."""


def fitted(layouts: Iterable[HandLayout], frame: Frame, ruler: Ruler, t: Translator) -> list[Block]:
    """News is cut only if even the briefest layout is too tall, and then the hand says so."""
    for briefest, spacing in _attempts(layouts):
        if ruler.fits(blocks := frame(briefest, spacing)):
            return blocks
    news = briefest.news
    for kept in reversed(range(1, min(len(news) - 1, MOST_LINES))):
        head = min(OWN_TRICK_LINES, kept // 2)
        cut = [*news[:head], small(t("hand-more-in-log")), *news[head - kept :]]
        if ruler.fits(shorter := frame(briefest._replace(news=cut), Spacing.SMALLEST)):
            return shorter
    return blocks


def is_cramped(blocks: list[Block], ruler: Ruler, t: Translator) -> bool:
    """Whether a fitted hand lost some news, or is too tall even so."""
    cut = t("hand-more-in-log")
    return any(cut in each for each in blocks if isinstance(each, str)) or not ruler.fits(blocks)


def _attempts(layouts: Iterable[HandLayout]) -> Iterator[tuple[HandLayout, Spacing]]:
    """Words give way first, then spacing, and the buttons last."""
    allowed = (layout for layout in layouts if layout.components <= HAND_COMPONENTS)
    for _, alike in groupby(allowed, key=lambda layout: layout.rows):
        for layout in alike:
            yield layout, Spacing.AIRY
            yield layout, Spacing.CLOSE
        yield layout, Spacing.TIGHT
        yield layout, Spacing.SMALLEST
