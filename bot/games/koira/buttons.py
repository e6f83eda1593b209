"""Up to 364 moves on one message's buttons.

The first page has each lone card and whole run that can be played. A suit's page has its plays,
or where they may start; a card's page has every play that starts with it. A pick names the suit
(`h`) or the card (`4h`).
"""

from collections.abc import Sequence
from typing import NamedTuple

from bot.games.koira.cards import SYMBOLS, Run, held_runs, label, span, suit_of
from bot.games.renderer import Choice, Reading
from bot.i18n import Translator
from bot.ui.screen import Style
from engine.games.koira.cards import pack
from engine.games.koira.moves import FLIP, MOVES, PLAYS, TAKE, cards_of
from engine.games.koira.view import KoiraView

MOST_ROWS = 5
"""With more plays than these hold, a page asks first for the suit, or for the lowest card."""
ROW_WIDTH, CARD_WIDTH, OTHER_WIDTH = 9, 2, 3
"""A phone's row holds four lone cards, or three of any other button."""

Row = tuple[Choice, ...]


class HandButtons(NamedTuple):
    rows: list[Row]
    note: str = ""
    """What the buttons that are not plays do."""
    picked: str = ""
    question: str = ""
    """What a further page is about, and what it asks."""
    shows_hand: bool = False


def hand_buttons(view: KoiraView, t: Translator, reading: Reading) -> HandButtons:
    plays = [cards_of(move) for move in view.legal if move in PLAYS]
    if view.phase == 1:
        may_flip = FLIP in view.legal and "flip" not in reading.untaught
        flip = [(Choice(t("koira-move-flip"), FLIP, emoji="🎲"),)] if may_flip else []
        return HandButtons([*_plays(plays), *flip], shows_hand=bool(view.legal))
    if from_card := [play for play in plays if play[0] == reading.pick]:
        rows = [*_plays(from_card), (Choice(t("koira-back"), pick=suit_of(from_card[0])),)]
        return HandButtons(rows, picked=label([reading.pick]), question=t("koira-choose-end"))
    if in_suit := [play for play in plays if suit_of(play) == reading.pick]:
        return _suit_page(t, in_suit)
    return _first_page(view, t, reading, plays)


def _first_page(
    view: KoiraView, t: Translator, reading: Reading, plays: Sequence[Run]
) -> HandButtons:
    held = held_runs(view)
    whole = [run for run in held if run in plays]
    taking = t("koira-take", cards=_on_button(view.take_brings)) if TAKE in view.legal else ""
    take = [(Choice(taking, TAKE),)] if taking else []
    parts = [] if "out" in reading.untaught else [play for play in plays if play not in whole]
    cut = dict.fromkeys(map(suit_of, parts))
    choices = [
        *(_play(run) for run in whole),
        *(Choice(f"{SYMBOLS[suit]} ✂️", pick=suit) for suit in cut),
    ]
    if len(rows := [*_rows(choices), *take]) <= MOST_ROWS:
        return HandButtons(rows, t("koira-cut") if cut else "", shows_hand=whole == held)
    suits = dict.fromkeys(map(suit_of, whole))
    pages = [Choice(f"{SYMBOLS[suit]} …", pick=suit, style=Style.BLUE) for suit in suits]
    return HandButtons([*_rows(pages), *take], t("koira-by-suit"))


def _suit_page(t: Translator, plays: Sequence[Run]) -> HandButtons:
    suit, back = suit_of(plays[0]), (Choice(t("koira-back"), pick=""),)
    if len(rows := _plays(sorted(plays, key=lambda play: len(play) > 1))) <= MOST_ROWS:
        return HandButtons([*rows, back], picked=SYMBOLS[suit], question=t("koira-choose"))
    starts = {play[0] for play in plays if len(play) > 1}
    choices = [
        Choice(f"{label(play)} …", pick=play[0], style=Style.BLUE)
        if play[0] in starts
        else _play(play)
        for play in plays
        if len(play) == 1
    ]
    return HandButtons(
        [*_rows(choices), back], picked=SYMBOLS[suit], question=t("koira-choose-start")
    )


def _plays(plays: Sequence[Run]) -> list[Row]:
    return _rows([_play(play) for play in plays])


def _rows(choices: Sequence[Choice]) -> list[Row]:
    rows: list[Row] = []
    room = 0
    for choice in choices:
        width = CARD_WIDTH if len(cards_of(choice.move or "")) == 1 else OTHER_WIDTH
        if width > room:
            rows.append(())
            room = ROW_WIDTH
        rows[-1] += (choice,)
        room -= width
    return rows


def _play(run: Run) -> Choice:
    return Choice(_on_button(run), MOVES[pack(run)], style=Style.BLUE)


def _on_button(run: Run) -> str:
    """A button starts with one emoji. For a run that is its suit: after a card, "–8" is minus 8."""
    return label(run) if len(run) == 1 else f"{SYMBOLS[suit_of(run)]} {span(run)}"
