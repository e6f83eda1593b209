"""Up to 364 moves on one message's buttons.

The first page has each lone card and whole run. A suit's page has every play in that suit, or, if
they are too many, its cards and a way to pages of its runs. A pick names a suit (`h`), or the card
that a page of runs begins with (`4h`).
"""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from bot.locales import Words
from bot.scenes.koira.cards import SYMBOLS, Run, by_suit, label, rank, suit_lines, suit_of
from bot.scenes.scene import HAND_COMPONENTS, Choice
from bot.scenes.screen import Style
from engine.koira.cards import pack
from engine.koira.moves import FLIP, MOVES, PLAYS, TAKE, cards_of
from engine.koira.view import KoiraView

ROW = 4
"""More buttons than this wrap on a phone."""
WIDE_ROW = 3
"""The same, for buttons that name runs."""
RUNS_A_PAGE = 18

Row = tuple[Choice, ...]


class Keypad(NamedTuple):
    caption: list[str]
    rows: list[Row]

    def fits(self) -> bool:
        """Whether there is room for it and for the hand's text."""
        return sum(1 + len(row) for row in self.rows) < HAND_COMPONENTS


def keypad(view: KoiraView, t: Words, pick: str) -> Keypad:
    if view.phase == 1:
        return _collecting(view, t)
    plays = [cards_of(move) for move in view.legal if move in PLAYS]
    if in_suit := [play for play in plays if suit_of(play) == pick[-1:]]:
        return _suit_page(view, t, in_suit, pick)
    return _first_page(view, t, set(plays))


def _collecting(view: KoiraView, t: Words) -> Keypad:
    rows = _rows([_play(view, (card,)) for card in view.hand])
    if view.can_flip:
        rows.append((Choice(t("koira-move-flip"), FLIP if view.legal else None, emoji="🎲"),))
    return Keypad([], rows)


def _first_page(view: KoiraView, t: Words, legal: set[Run]) -> Keypad:
    """The whole hand if it fits; else what can be played; else only the suits."""
    held = by_suit(view)
    take = [(_take(view, t),)] if view.table and view.seat not in view.out else []

    def offer(shown: dict[str, list[Run]], caption: list[str]) -> Keypad:
        rows = _suit_rows([[_play(view, run) for run in runs] for runs in shown.values()])
        cuts = tuple(
            Choice(f"✂\ufe0e {SYMBOLS[suit]}", pick=suit if legal.intersection(long) else None)
            for suit, runs in shown.items()
            if (long := [run for run in runs if len(run) > 1])
        )
        if cuts:
            return Keypad([*caption, "-# " + t("koira-cut")], [*rows, cuts, *take])
        return Keypad(caption, rows + take)

    if (whole := offer(held, [])).fits():
        return whole
    playable = {suit: [run for run in runs if run in legal] for suit, runs in held.items()}
    if (some := offer(playable, suit_lines(view))).fits():
        return some
    suits = tuple(
        Choice(f"{SYMBOLS[suit]} …", pick=suit if runs else None, style=_style(view, suit))
        for suit, runs in playable.items()
    )
    return Keypad(suit_lines(view), [suits, *take])


def _suit_page(view: KoiraView, t: Words, plays: list[Run], pick: str) -> Keypad:
    suit = suit_of(plays[0])
    cards = _rows([_play(view, play) for play in plays if len(play) == 1])
    runs = [play for play in plays if len(play) > 1]

    def offer(rows: list[Row], back: str) -> Keypad:
        caption = "-# " + t("koira-choose", suit=SYMBOLS[suit])
        return Keypad([caption], [*rows, (Choice(t("koira-back"), pick=back),)])

    def run_rows(page: list[Run]) -> list[Row]:
        return _rows([_play(view, run) for run in page], WIDE_ROW)

    if (everything := offer(cards + run_rows(runs), back="")).fits():
        return everything
    pages = _pages(runs)
    if pick in pages:
        return offer(run_rows(pages[pick]), back=suit)
    more = [Choice(_page_label(page), pick=first) for first, page in pages.items()]
    return offer(cards + _rows(more, WIDE_ROW), back="")


def _pages(runs: list[Run]) -> dict[str, list[Run]]:
    """Runs in pages, each under its lowest card. Runs that begin alike share a page."""
    pages: list[list[Run]] = [[]]
    for _, group in groupby(runs, key=lambda run: run[0]):
        alike = list(group)
        if len(pages[-1]) + len(alike) > RUNS_A_PAGE:
            pages.append([])
        pages[-1] += alike
    return {page[0][0]: page for page in pages}


def _page_label(page: list[Run]) -> str:
    """Such as `♥5/6–…`, for the runs that begin with a five or a six."""
    starts = dict.fromkeys(rank(run[0]) for run in page)
    return f"{SYMBOLS[suit_of(page[0])]}{'/'.join(starts)}–…"


def _play(view: KoiraView, run: Run) -> Choice:
    move = MOVES[pack(run)]
    return Choice(
        label(run), move if move in view.legal else None, style=_style(view, suit_of(run))
    )


def _take(view: KoiraView, t: Words) -> Choice:
    text = t("koira-take", cards=label(view.take_brings))
    return Choice(text, TAKE if view.legal else None, emoji="📥")


def _style(view: KoiraView, suit: str) -> Style:
    return Style.BLUE if suit == view.trump else Style.GREY


def _suit_rows(suits: list[list[Choice]]) -> list[Row]:
    """Each suit begins a row, unless all of it fits beside the last."""
    rows: list[Row] = []
    for choices in suits:
        if rows and len(rows[-1]) + len(choices) <= WIDE_ROW:
            rows[-1] += tuple(choices)
        else:
            rows += _rows(choices)
    return rows


def _rows(choices: Sequence[Choice], width: int = ROW) -> list[Row]:
    return [tuple(choices[start : start + width]) for start in range(0, len(choices), width)]
