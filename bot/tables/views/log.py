"""The tricks so far, a phone's screen at a time."""

from collections.abc import Iterator

from bot.games.registry import RENDERERS
from bot.games.renderer import Names
from bot.i18n import Translator
from bot.tables.views import seat_names
from bot.ui import paging
from bot.ui.custom_ids import custom_id
from bot.ui.ruler import Ruler, small
from bot.ui.screen import Block, Button, Screen
from engine.game import View

LONGEST_PARAGRAPH = 12
"""In lines. A longer one may run over two pages."""


def log_button(table_id: int, t: Translator) -> Button:
    return Button(t("button-log"), custom_id("log", table_id))


def log_screen(
    table_id: int, game: str, title: str, view: View, names: Names, page: int | None, t: Translator
) -> Screen:
    """With no page, the newest."""
    renderer = RENDERERS[game]
    text = renderer.log(view, seat_names.beside_cards(game, names), t)

    def blocks(paragraphs: list[str], page: int, pages: int) -> list[Block]:
        pager = paging.pager(page, pages, lambda to: custom_id("log", table_id, to), t)
        return [small(title), "\n\n".join(paragraphs), pager]

    # From the end, so that the page which opens is a full one.
    ruler, pages = Ruler(renderer.card_emoji), [list[str]()]
    for paragraph in reversed(list(_paragraphs(text))):
        if pages[0] and not ruler.fits(blocks([paragraph, *pages[0]], 1, 3)):
            pages.insert(0, [])
        pages[0].insert(0, paragraph)
    page, count = paging.clamp(len(pages) if page is None else page, len(pages), 1)
    return Screen(blocks(pages[page], page, count), renderer.colour, game)


def _paragraphs(text: str) -> Iterator[str]:
    for paragraph in text.split("\n\n"):
        lines = paragraph.split("\n")
        for start in range(0, len(lines), LONGEST_PARAGRAPH):
            yield "\n".join(lines[start : start + LONGEST_PARAGRAPH])
