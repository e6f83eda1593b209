"""Why the coach prefers its move to another: what the rules make certain, or what it measured."""

from bot.games.comparison import Comparison, Reason
from bot.games.koira.cards import label
from bot.i18n import Translator
from engine.cpu.coach import Advice
from engine.game import Move
from engine.games.koira.moves import FLIP, TAKE, cards_of
from engine.games.koira.view import KoiraView

_AIMS = {"goes_out": 1, "leads_next": 1, "next_takes": 1, "trick_completes": 1}


def explain(view: KoiraView, advice: Advice, t: Translator) -> Reason:
    if advice.other is None:
        return Reason(t("why-only"))
    both = Comparison("koira", advice, advice.other, _instead(advice.other.move, t), t)
    return (_collecting(both) if view.phase == 1 else _shedding(view, both)) or both.outlook()


def _instead(move: Move, t: Translator) -> str:
    if move in (FLIP, TAKE):
        return t(f"why-koira-if-{move}")
    return t("why-with", move=label(cards_of(move)))


def _collecting(both: Comparison) -> Reason | None:
    if "wins_trick" not in both.ours.causes:
        return None
    key = "worth-winning" if both.gap("wins_trick") > 0 else "best-lost"
    return both.chances("wins_trick", key)


def _shedding(view: KoiraView, both: Comparison) -> Reason | None:
    if len(cards_of(both.ours.move)) == len(view.hand):
        return both.say("", "out")
    cause = both.cause(_AIMS)
    is_sure = view.completes(both.ours.move) and not view.completes(both.theirs.move)
    if is_sure and cause in ("leads_next", "trick_completes"):
        return both.say(cause, "completes", instead=both.instead)
    return both.chances(cause) if cause else None
