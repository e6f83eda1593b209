"""Long lists, a page at a time."""

from collections.abc import Callable

from bot.locales import Words
from bot.scenes.screen import Button, Row


def clamp(page: int, entries: int, size: int) -> tuple[int, int]:
    """The nearest page that exists, from 0, and how many there are."""
    pages = max(1, -(-entries // size))
    return max(0, min(page, pages - 1)), pages


def pager(page: int, pages: int, route_to: Callable[[int], str], t: Words) -> Row:
    if pages == 1:
        return ()
    return (
        Button(t("button-previous"), route_to(page - 1), enabled=page > 0),
        Button(f"{page + 1} / {pages}", route_to(page), enabled=False),
        Button(t("button-next"), route_to(page + 1), enabled=page + 1 < pages),
    )
