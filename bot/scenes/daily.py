"""The board of one day's deal."""

from typing import NamedTuple

from bot.locales import Words
from bot.scenes import cast, paging
from bot.scenes.controls import countdown
from bot.scenes.history import Shelf
from bot.scenes.names import distinct, escaped
from bot.scenes.podium import MEDALS
from bot.scenes.registry import SCENES
from bot.scenes.routes import route
from bot.scenes.screen import Button, Menu, Row, Screen
from data.daily import Entry

PAGE = 10


class DayBoard(NamedTuple):
    game: str
    day: str
    closes_at: float | None
    """None once the day is over."""
    entries: list[Entry]
    earlier: str | None
    later: str | None


def day_screen(board: DayBoard, page: int, viewer: int, note: str, t: Words) -> Screen:
    page, pages = paging.clamp(page, len(board.entries), PAGE)
    shown = board.entries[page * PAGE : (page + 1) * PAGE]
    own = [entry for entry in board.entries if entry.user_id == viewer and entry not in shown]
    names = distinct({entry.user_id: entry.name for entry in shown + own})
    lines = [_line(entry, names[entry.user_id], viewer, t) for entry in shown + own]
    return Screen(
        [
            note,
            f"-# {cast.game_title(board.game, t)}\n### {t('history-daily', day=board.day)}",
            "\n".join([*lines, f"-# {t('daily-legend')}"]) if lines else t("daily-nobody"),
            f"-# {t('daily-closes', when=countdown(board.closes_at))}" if board.closes_at else "",
            _games(shown, names, t) if shown and not board.closes_at else "",
            paging.pager(page, pages, lambda to: route("day", board.game, board.day, to), t),
            _days(board, t),
        ],
        SCENES[board.game].colour,
    )


def _line(entry: Entry, name: str, viewer: int, t: Words) -> str:
    name = f"**{escaped(name)}**" if entry.user_id == viewer else escaped(name)
    line = t("daily-line", rank=entry.rank, name=name, score=entry.score)
    return f"{MEDALS.get(entry.rank, '▫️')} {line}" + (" 🏆" if entry.place == 1 else "")


def _games(entries: list[Entry], names: dict[int, str], t: Words) -> Menu:
    def game(entry: Entry) -> Button:
        label = t("daily-line", rank=entry.rank, name=names[entry.user_id], score=entry.score)
        return Button(label, route("past", entry.game_id, *Shelf(entry.user_id, 0)))

    return Menu(t("history-choose"), tuple(map(game, entries)))


def _days(board: DayBoard, t: Words) -> Row:
    days = (("daily-button-earlier", board.earlier), ("daily-button-later", board.later))
    return tuple(Button(t(key), route("day", board.game, day, 0)) for key, day in days if day)
