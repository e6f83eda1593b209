"""Long lists, a page at a time."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.i18n import Translator
from bot.ui.screen import Button, Row, Style

T = TypeVar("T")


def page_of(
    entries: Sequence[T], page: int, size: int, id_of: Callable[[int], str], t: Translator
) -> tuple[Sequence[T], Row]:
    """The entries of the nearest page that exists, and the buttons that turn it."""
    page, pages = clamp(page, len(entries), size)
    return entries[page * size : (page + 1) * size], pager(page, pages, id_of, t)


def pager(page: int, pages: int, id_of: Callable[[int], str], t: Translator) -> Row:
    if pages == 1:
        return ()
    return (
        Button(t("button-previous"), id_of(page - 1), enabled=page > 0),
        Button(f"{page + 1} / {pages}", id_of(page), enabled=False),
        Button(t("button-next"), id_of(page + 1), enabled=page + 1 < pages),
    )


def clamp(page: int, entries: int, size: int) -> tuple[int, int]:
    """The nearest page that exists, from 0, and how many there are."""
    pages = max(1, -(-entries // size))
    return max(0, min(page, pages - 1)), pages


def stepper(at: int, last: int, leap: int, id_of: Callable[[int], str]) -> Row:
    """Back and forth through the moves of a game, by one or by a `leap`."""

    def step(by: int, style: Style = Style.GREY) -> Button:
        to = max(0, min(at + by, last))
        return Button(f"{by:+}".replace("-", "−"), id_of(to), style, enabled=to != at)

    return step(-leap), step(-1), step(1, Style.BLUE), step(leap)
