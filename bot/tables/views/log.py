"""The tricks so far, a page at a time."""

from collections.abc import Iterator

from bot.games.registry import RENDERERS
from bot.games.renderer import Names
from bot.i18n import Translator
from bot.ui import paging
from bot.ui.custom_ids import custom_id
from bot.ui.markup import MOST_CHARACTERS, small
from bot.ui.screen import Button, Screen
from engine.game import View

PAGE_LINES = 20
PAGE_CHARACTERS = MOST_CHARACTERS - 200
"""The rest is for the title."""


def log_button(table_id: int, t: Translator) -> Button:
    return Button(t("button-log"), custom_id("log", table_id))


def log_screen(
    table_id: int, game: str, title: str, view: View, names: Names, page: int | None, t: Translator
) -> Screen:
    """With no page, the newest. The names are ready to stand beside cards."""
    renderer = RENDERERS[game]
    text = renderer.log(view, names, t)
    # From the end, so that the page which opens is a full one.
    pages: list[str] = []
    for paragraph in reversed(list(_paragraphs(text))):
        longer = f"{paragraph}\n\n{pages[0]}" if pages else ""
        is_short = longer.count("\n") < PAGE_LINES
        if pages and is_short and renderer.card_emoji.length_as_sent(longer) <= PAGE_CHARACTERS:
            pages[0] = longer
        else:
            pages.insert(0, paragraph)
    page = len(pages) if page is None else page
    shown, pager = paging.page_of(pages, page, 1, lambda to: custom_id("log", table_id, to), t)
    return Screen([small(title), *shown, pager], renderer.colour, game)


def _paragraphs(text: str) -> Iterator[str]:
    for paragraph in text.split("\n\n"):
        lines = paragraph.split("\n")
        for start in range(0, len(lines), PAGE_LINES):
            yield "\n".join(lines[start : start + PAGE_LINES])
