"""The buttons that turn the pages of a long list."""

from collections.abc import Callable

from bot.i18n import Translator
from bot.runtime.paging import clamp as clamp
from bot.ui.screen import Button, Row


def pager(page: int, pages: int, route_to: Callable[[int], str], t: Translator) -> Row:
    if pages == 1:
        return ()
    return (
        Button(t("button-previous"), route_to(page - 1), enabled=page > 0),
        Button(f"{page + 1} / {pages}", route_to(page), enabled=False),
        Button(t("button-next"), route_to(page + 1), enabled=page + 1 < pages),
    )
