"""The board of one day's deal."""

from collections.abc import Sequence
from functools import partial

from bot.features.daily.boards import DayBoard
from bot.games.registry import RENDERERS
from bot.i18n import Translator
from bot.tables.views import seat_names
from bot.tables.views.controls import countdown, post_button
from bot.tables.views.past_game import HistoryPage
from bot.tables.views.podium import MEDALS, UNPLACED
from bot.ui import paging
from bot.ui.custom_ids import custom_id
from bot.ui.names import escaped
from bot.ui.screen import Button, Menu, Row, Screen, Style
from data.daily import GRACE, DailyEntry, Par
from engine.registry import GAMES

PAGE = 10
TROPHY = "\u00a0🏆"


def day_screen(board: DayBoard, page: int, viewer: int, note: str, t: Translator) -> Screen:
    page_id = partial(custom_id, "day", board.game, board.day)
    shown, pager = paging.page_of(board.entries, page, PAGE, page_id, t)
    own = own_entry(board, viewer)
    listed = (
        own_lines(board, t("daily-you"), t) if board.is_own else listing(board, shown, viewer, t)
    )
    nobody = "" if board.opens_at else t("daily-own-none" if board.is_own else "daily-nobody")
    return Screen(
        [
            note,
            "\n".join([heading(board, t), *_verdict(board, own, t)]),
            "\n".join(listed) if listed else nobody,
            "\n".join(filter(None, (_par(board, t), _times(board, t)))),
            _games(board, shown, t) if shown and not board.closes_at else "",
            pager,
            _actions(board, t),
            _days(board, t),
        ],
        RENDERERS[board.game].colour,
    )


def heading(board: DayBoard, t: Translator) -> str:
    return f"-# {seat_names.game_title(board.game, t)}\n### {t('history-daily', day=board.day)}"


def own_lines(board: DayBoard, name: str, t: Translator) -> list[str]:
    return [t("daily-own", name=name, merit=merit(board.game, each, t)) for each in board.entries]


def own_entry(board: DayBoard, user_id: int) -> DailyEntry | None:
    return next((entry for entry in board.entries if entry.user_id == user_id), None)


def merit(game: str, result: DailyEntry | Par, t: Translator) -> str:
    """What a result is ranked by."""
    if GAMES[game].has_winner:
        return t("result-points", score=result.score)
    faults = t(f"{game}-daily-faults", count=result.faults)
    if result.place == 1:
        return f"{t('result-safe')} · {faults}"
    return f"{RENDERERS[game].emoji}\u00a0{t(f'{game}-result-loser')} · {faults}"


def feats(name: str, board: DayBoard, entry: DailyEntry, t: Translator) -> list[str]:
    """How someone did against par, and their streak."""
    par = [_against_par(name, entry, board.par, t)] if board.par else []
    return par + [t("daily-streak", days=board.streak)] * (board.streak > 1)


def _against_par(name: str, entry: DailyEntry, par: Par, t: Translator) -> str:
    ours, theirs = (entry.score, -entry.faults), (par.score, -par.faults)
    outcome = "beaten" if ours > theirs else "met" if ours == theirs else "missed"
    return t(f"daily-par-{outcome}", name=name)


def listing(
    board: DayBoard, shown: Sequence[DailyEntry], viewer: int | None, t: Translator
) -> list[str]:
    """These entries, the viewer's above or below them as it ranks, and what their marks mean."""
    game, has_winner = board.game, GAMES[board.game].has_winner

    def line(entry: DailyEntry) -> str:
        name = escaped(entry.name)
        text = _entry(game, entry, f"**{name}**" if entry.user_id == viewer else name, t)
        is_first = entry.place == 1
        medal = MEDALS.get(entry.rank, UNPLACED) if has_winner or is_first else UNPLACED
        return f"{medal} {text}" + TROPHY * (has_winner and is_first)

    lines = list(map(line, shown))
    if viewer and (own := own_entry(board, viewer)) and own not in shown:
        is_above = board.entries.index(own) < board.entries.index(shown[0])
        lines = [line(own), "⋮", *lines] if is_above else [*lines, "⋮", line(own)]
    if lines and not has_winner:
        return [*lines, f"-# {t(f'{game}-daily-legend')}"]
    return lines + [f"-# {t('daily-legend')}"] * any(each.endswith(TROPHY) for each in lines)


def _entry(game: str, entry: DailyEntry, name: str, t: Translator) -> str:
    return t("daily-line", rank=entry.rank, name=name, merit=merit(game, entry, t))


def _verdict(board: DayBoard, own: DailyEntry | None, t: Translator) -> list[str]:
    """How the viewer stands."""
    if own is None:
        is_at_stake = board.streak and board.may_play
        return [t("daily-streak-open", days=board.streak)] if is_at_stake else []
    return feats(t("daily-you"), board, own, t)


def _par(board: DayBoard, t: Translator) -> str:
    if board.par:
        how = t("daily-par-how", level=t(f"level-{board.par.level}"))
        return f"{t('daily-par', merit=merit(board.game, board.par, t))}\n-# {how}"
    return f"-# {t('daily-par-pending')}" if board.closes_at and board.entries else ""


def _times(board: DayBoard, t: Translator) -> str:
    if board.opens_at:
        return t("daily-not-yet", when=countdown(board.opens_at))
    if not board.closes_at:
        return ""
    return f"-# {t('daily-closes', when=countdown(board.closes_at), minutes=GRACE // 60)}"


def _games(board: DayBoard, entries: Sequence[DailyEntry], t: Translator) -> Menu | Row:
    if board.is_own:
        return (Button(t("button-details"), custom_id("details", entries[0].game_id)),)

    def past(entry: DailyEntry) -> Button:
        label = _entry(board.game, entry, entry.name, t)
        return Button(label, custom_id("past", entry.game_id, *HistoryPage(entry.user_id, 0)))

    return Menu(t("history-choose"), tuple(map(past, entries)))


def _actions(board: DayBoard, t: Translator) -> Row:
    play = Button(t("daily-button-play"), custom_id("dailyplay", board.game), Style.GREEN)
    post = post_button(custom_id("postday", board.game, board.day), t)
    return (play,) * board.may_play + (post,) * bool(board.entries)


def _days(board: DayBoard, t: Translator) -> Row:
    days = (("daily-button-earlier", board.earlier), ("daily-button-later", board.later))
    return tuple(Button(t(key), custom_id("day", board.game, day, 0)) for key, day in days if day)
