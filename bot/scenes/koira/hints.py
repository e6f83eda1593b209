"""Why a hint suggests its move: what the rules make certain, or else what the search saw."""

from bot.locales import Words
from bot.scenes.koira.cards import label
from engine.cpu.coach import Advice
from engine.koira.moves import FLIP, TAKE, cards_of
from engine.koira.view import KoiraView

LIKELY = 0.5


def reason(view: KoiraView, advice: Advice, t: Words) -> str:
    if len(view.legal) == 1:
        return t("koira-why-only")
    if view.phase == 1:
        return _collecting(advice, t)
    if advice.move == TAKE:
        return t("koira-why-take", cards=label(view.take_brings), percent=_percent(advice.value))
    played = cards_of(advice.move)
    if len(played) == len(view.hand):
        return t("koira-why-out")
    if view.completes(advice.move):
        return t("koira-why-completes")
    for mark in ("goes_out", "next_takes", "leads_next", "trick_completes"):
        if advice.odds.get(mark, 0) >= LIKELY:
            return t(f"koira-why-{mark}", percent=_percent(advice.odds[mark]))
    return t("koira-why-sheds", count=len(played), percent=_percent(advice.value))


def _collecting(advice: Advice, t: Words) -> str:
    wins = advice.odds.get("wins_trick", 0)
    if advice.move == FLIP:
        return t("koira-why-flip", percent=_percent(wins))
    if wins >= LIKELY:
        return t("koira-why-wins", percent=_percent(wins))
    return t("koira-why-ducks", percent=_percent(1 - wins))


def _percent(chance: float) -> int:
    """To the nearest 5. Samples never prove a certainty."""
    return min(95, max(5, round(chance * 20) * 5))
