"""Cards, runs and moves as players read them."""

from collections.abc import Iterable, Sequence

from bot.i18n import Translator
from engine.game import Move
from engine.games.koira.cards import names, pack, stretches
from engine.games.koira.moves import FLIP, TAKE, cards_of
from engine.games.koira.view import KoiraView

# Black suits are asked for as text, not emoji: as emoji they vanish on a dark theme.
SYMBOLS = {"c": "♣\ufe0e", "d": "♦\ufe0f", "h": "♥\ufe0f", "s": "♠\ufe0e"}

Run = tuple[str, ...]
"""One card or several consecutive ones, lowest first."""


def suit_of(run: Sequence[str]) -> str:
    return run[0][1]


def rank(card: str) -> str:
    return "10" if card[0] == "T" else card[0]


def span(run: Sequence[str]) -> str:
    return f"{rank(run[0])}–{rank(run[-1])}"


def label(run: Sequence[str]) -> str:
    """Such as `♥4` or `♥4–♥6`."""
    suit, first, last = SYMBOLS[suit_of(run)], run[0], run[-1]
    return suit + rank(first) if first == last else f"{suit}{rank(first)}–{suit}{rank(last)}"


def loose(cards: Iterable[str]) -> str:
    return " ".join(label(names(stretch)) for stretch in stretches(pack(cards)))


def held_runs(view: KoiraView) -> list[Run]:
    """The hand as whole runs and lone cards, trumps last. In phase 1 there are no runs."""
    held: list[Run] = []
    for _, found in sorted(view.suits().items(), key=lambda item: item[0] == view.trump):
        for stretch in found:
            is_run = view.phase == 2 and not view.rules.run_fault(pack(stretch))
            held += [stretch] if is_run else [(card,) for card in stretch]
    return held


def held_cards(view: KoiraView, t: Translator) -> str:
    return " ".join(map(label, held_runs(view))) or t("koira-no-cards")


def describe_move(view: KoiraView, move: Move, t: Translator) -> str:
    if move in (FLIP, TAKE):
        return t(f"koira-move-{move}")
    return t("koira-move-play", cards=label(cards_of(move)))
