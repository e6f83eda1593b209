"""Why a hint suggests its move."""

from bot.locales import Words
from engine.cpu.coach import Advice
from engine.yozure.cards import Card, spectre_points
from engine.yozure.moves import DROP, Phase
from engine.yozure.view import View

_LIKELY = 0.5
_WORTH_A_MENTION = 0.25
_NEGLIGIBLE = 0.025
_PROSPECTS = ("top_card", "zero_win", "bravery")


def reason(view: View, advice: Advice, t: Words) -> str:
    if len(view.legal) == 1:
        return t("yozure-hint-only")
    if advice.move == DROP:
        return _dropping(view, advice, t)
    named = advice.move.split()[-1]
    if view.phase is Phase.TRUMP:
        count = sum(card[0] == named for card in view.hand)
        return t("yozure-hint-trump", count=count, outlook=_outlook(advice, t))
    if view.phase is not Phase.PLAY:
        return _outlook(advice, t)
    return _following(view, named, advice, t) if view.trick else _leading(view, advice, t)


def _dropping(view: View, advice: Advice, t: Words) -> str:
    points, _ = view.at_risk(view.leader)
    risk = advice.odds.get("escapes", 0)
    if risk < _NEGLIGIBLE:
        return t("yozure-hint-bank", points=points)
    return t("yozure-hint-drop", points=points, percent=_percent(risk))


def _leading(view: View, advice: Advice, t: Words) -> str:
    key = "yozure-hint-last-lead" if view.is_last_trick else "yozure-hint-lead"
    risk = advice.odds.get("spirited_away", 0)
    return t(key, percent=_percent(risk) if risk >= _NEGLIGIBLE else 0)


def _following(view: View, card: Card, advice: Advice, t: Words) -> str:
    is_last = len(view.trick) + 1 == len(view.order)
    spectre, wins = advice.odds.get("spectre", 0), advice.odds.get("wins_trick", 0)
    if spectre >= _LIKELY:
        percent = 100 if is_last else _percent(spectre)
        return t("yozure-hint-spectre", points=spectre_points(card), percent=percent)
    if view.prize and wins >= _LIKELY:
        return t("yozure-hint-wins", points=view.prize, percent=100 if is_last else _percent(wins))
    if not view.would_win(card):
        return t("yozure-hint-duck", outlook=_outlook(advice, t))
    return _outlook(advice, t)


def _outlook(advice: Advice, t: Words) -> str:
    """The likeliest prize later in the round or, failing that, the chance of the game."""
    mark = max(_PROSPECTS, key=lambda mark: advice.odds.get(mark, 0))
    if advice.odds.get(mark, 0) >= _WORTH_A_MENTION:
        return t(f"yozure-hint-{mark}", percent=_percent(advice.odds[mark]))
    chance = _percent(advice.value) if advice.value >= _NEGLIGIBLE else 0
    return t("yozure-hint-game", percent=chance)


def _percent(chance: float) -> int:
    """To the nearest 5, and never 100: samples prove no certainty."""
    return min(95, max(5, 5 * round(chance * 20)))
