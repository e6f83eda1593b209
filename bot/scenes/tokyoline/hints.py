"""Why a hint suggests its move."""

from bot.locales import Words
from engine.cpu.coach import Advice
from engine.tokyoline.cards import DECK
from engine.tokyoline.moves import parse
from engine.tokyoline.view import View

_STEP = 5


def reason(view: View, advice: Advice, t: Words) -> str:
    if len(view.legal) == 1:
        return t("tokyoline-hint-only")
    played, line = parse(advice.move)
    station, scoring = DECK[played], view.rules.scoring
    if view.may_name and line is None:
        return t("tokyoline-hint-pass", chance=_chance(advice.value, t))
    if line is None:
        winning = next(held.winning for held in view.held if held.card == station)
    else:
        winning = next(choice.winning for choice in view.choices(station) if choice.line == line)
    if not winning:
        return t("tokyoline-hint-loses", scoring=scoring, chance=_chance(advice.value, t))
    if len(view.plays) == view.seats - 1:
        return t("tokyoline-hint-wins", scoring=scoring, chance=_chance(advice.value, t))
    mark = "loses_trick" if scoring == "penalty" else "wins_trick"
    return t("tokyoline-hint-odds", scoring=scoring, chance=_chance(advice.odds.get(mark, 0), t))


def _chance(share: float, t: Words) -> str:
    """An estimate from samples, which is never called certain or impossible."""
    return t("tokyoline-chance", percent=_STEP * round(100 * share / _STEP))
