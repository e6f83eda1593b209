"""Why the coach prefers its move to another: what the rules make certain, or what it foresees."""

from bot.games.comparison import CLEAR, Comparison, unrivalled
from bot.games.koira.cards import Run, label
from bot.i18n import Translator
from engine.cpu.coach import Advice
from engine.game import Move
from engine.games.koira.cards import pack, rank_of
from engine.games.koira.moves import FLIP, TAKE, cards_of
from engine.games.koira.view import KoiraView

_PROSPECTS = {"goes_out": 10, "leads_next": 2, "next_takes": 1.5, "trick_completes": 1}


def reason(view: KoiraView, advice: Advice, t: Translator) -> str:
    if advice.other is None:
        return unrivalled("koira", len(view.legal), advice, t)
    both = Comparison("koira", advice, advice.other, _instead(advice.other.move, t), t)
    ours, theirs = cards_of(advice.move), cards_of(advice.other.move)
    said = (_collecting if view.phase == 1 else _shedding)(view, ours, theirs, both)
    return said or both.outlook()


def _instead(move: Move, t: Translator) -> str:
    if move in (FLIP, TAKE):
        return t(f"why-koira-if-{move}")
    return t("why-with", move=label(cards_of(move)))


def _collecting(view: KoiraView, ours: Run, theirs: Run, both: Comparison) -> str | None:
    if abs(gap := both.gap("wins_trick")) >= CLEAR:
        return both.chances("wins_trick", "worth-winning" if gap > 0 else "best-lost")
    if not theirs:
        return both.say("no-gamble")
    if not ours:
        return both.say("flip-keeps", card=label(theirs))
    if _height(ours) == _height(theirs):
        return None
    key = "keeps-high" if _height(theirs) > _height(ours) else "keeps-low"
    return both.say(key, card=label(theirs))


def _shedding(view: KoiraView, ours: Run, theirs: Run, both: Comparison) -> str | None:
    if len(ours) == len(view.hand):
        return both.say("out")
    if ours and view.completes(both.ours.move) and not view.completes(both.theirs.move):
        return both.say("completes", instead=both.instead)
    if not ours:
        key = "take-saves-trump" if theirs[0][1] == view.trump else "take-saves"
        return both.say(key, cards=label(view.take_brings), other=label(theirs))
    if said := both.clearest(_PROSPECTS):
        return said
    if not theirs:
        return both.say("not-take", cards=label(view.take_brings))
    if theirs[0][1] == view.trump != ours[0][1]:
        return both.say("saves-trump", cards=label(theirs))
    if len(ours) > len(theirs):
        return both.say("sheds-more", ours=len(ours), theirs=len(theirs), instead=both.instead)
    if ours[0][1] == view.trump != theirs[0][1]:
        return None
    if set(ours) < set(theirs):
        return (
            both.say("splits", cards=label(theirs[len(ours) :])) if ours[0] == theirs[0] else None
        )
    return both.say("saves", cards=label(theirs)) if _height(theirs) > _height(ours) else None


def _height(run: Run) -> int:
    return rank_of(pack(run))
