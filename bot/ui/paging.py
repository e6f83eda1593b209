"""Long lists, a page at a time."""

from collections.abc import Callable

from bot.i18n import Translator
from bot.ui.screen import Button, Row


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
