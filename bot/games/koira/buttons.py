"""Up to 364 moves on one message's buttons.

The first page has each lone card and whole run that can be played. A suit's page has its cards,
and where its runs may start; a card's page has every play that starts with it. A pick names the
suit (`h`) or the card (`4h`).
"""

from collections.abc import Sequence
from typing import NamedTuple

from bot.games.koira.cards import SYMBOLS, Run, held_runs, label, suit_of
from bot.games.koira.story import TAKE_SIGN
from bot.games.renderer import Choice, Reading
from bot.i18n import Translator
from bot.ui.screen import Style, in_rows
from engine.games.koira.cards import pack
from engine.games.koira.moves import FLIP, MOVES, PLAYS, TAKE, cards_of
from engine.games.koira.view import KoiraView

FEW_RUNS = 6
"""So many are listed outright: those of four cards in a row."""
MOST_CHOICES = 20
"""Discord has no room for more on a page, so they take a further tap."""

Row = tuple[Choice, ...]


class Keypad(NamedTuple):
    rows: list[Row]
    question: str = ""
    """What a further page asks."""
    shows_hand: bool = False
    can_cut: bool = False


def keypad(view: KoiraView, t: Translator, reading: Reading) -> Keypad:
    plays = [cards_of(move) for move in view.legal if move in PLAYS]
    if view.phase == 1:
        may_flip = FLIP in view.legal and "flip" not in reading.untaught
        flip = [(Choice(t("koira-move-flip"), FLIP, emoji="🎲"),)] if may_flip else []
        cards = in_rows(_play(view, play) for play in plays)
        return Keypad([*cards, *flip], shows_hand=bool(view.legal))
    if from_card := [play for play in plays if play[0] == reading.pick]:
        rows = in_rows(_play(view, play) for play in from_card)
        back = Choice(t("koira-back"), pick=suit_of(from_card[0]))
        return Keypad([*rows, (back,)], t("koira-choose-end", card=label([reading.pick])))
    if in_suit := [play for play in plays if suit_of(play) == reading.pick]:
        return _suit_page(view, t, reading, in_suit)
    return _first_page(view, t, reading, plays)


def _first_page(view: KoiraView, t: Translator, reading: Reading, plays: Sequence[Run]) -> Keypad:
    held, rows = held_runs(view), in_rows
    shown = [run for run in held if run in plays]
    taking = t("koira-take", cards=label(view.take_brings)) if TAKE in view.legal else ""
    take = [(Choice(taking, TAKE, emoji=TAKE_SIGN),)] if taking else []
    parts = [] if "out" in reading.untaught else [play for play in plays if play not in shown]
    cut = dict.fromkeys(map(suit_of, parts))
    choices = [
        *(_play(view, run) for run in shown),
        *(Choice(SYMBOLS[suit], pick=suit, emoji="✂️") for suit in cut),
    ]
    suits = rows(
        Choice(f"{SYMBOLS[suit]} …", pick=suit, style=_style(view, suit))
        for suit in dict.fromkeys(map(suit_of, shown))
    )
    if len(choices) > MOST_CHOICES:
        return Keypad([*suits, *take])
    return Keypad([*rows(choices), *take], shows_hand=shown == held, can_cut=bool(cut))


def _suit_page(view: KoiraView, t: Translator, reading: Reading, plays: Sequence[Run]) -> Keypad:
    rows, back = in_rows, (Choice(t("koira-back"), pick=""),)
    cards, runs = [p for p in plays if len(p) == 1], [p for p in plays if len(p) > 1]
    starts = {
        run[0]: Choice(f"{label(run[:1])}–…", pick=run[0], style=_style(view, reading.pick))
        for run in runs
    }
    singles = [_play(view, card) for card in cards]
    question = t("koira-choose", suit=SYMBOLS[reading.pick])
    if len(singles) + len(starts) > MOST_CHOICES:
        either = (starts.get(card[0]) or _play(view, card) for card in cards)
        return Keypad([*rows(either), back], question)
    if len(runs) <= FEW_RUNS:
        return Keypad([*rows(singles), *rows(_play(view, run) for run in runs), back], question)
    return Keypad([*rows(singles), *rows(starts.values()), back], t("koira-choose-start"))


def _play(view: KoiraView, run: Run) -> Choice:
    return Choice(label(run), MOVES[pack(run)], style=_style(view, suit_of(run)))


def _style(view: KoiraView, suit: str) -> Style:
    return Style.BLUE if suit == view.trump else Style.GREY
