"""Why the coach prefers its move to another."""

from bot.games.comparison import Comparison, Reason, percent
from bot.games.yozure.cards import EMOJI, face, faces
from bot.i18n import Translator
from engine.cpu.coach import Advice
from engine.cpu.evidence import POINTS
from engine.game import Move
from engine.games.yozure.cards import Card, spectre_points
from engine.games.yozure.moves import DROP, Phase
from engine.games.yozure.view import View

_ROUND_AIMS = {"top_card": 1, "zero_win": 1, "bravery": 1, "earns_spectre": 1, "ends_spirited": -1}


def explain(view: View, advice: Advice, t: Translator) -> Reason:
    if advice.other is None:
        return Reason(t("why-only"))
    both = Comparison("yozure", advice, advice.other, _instead(advice.other.move, t), t)
    ours, theirs = advice.move.split()[1:], advice.other.move.split()[1:]
    if view.trick:
        said = _following(view, ours[0], theirs[0], both)
    else:
        said = _leading(view, theirs, both) if view.phase is Phase.PLAY else None
    return said or _later(view, ours, theirs, both) or both.points("points") or both.outlook()


def _instead(move: Move, t: Translator) -> str:
    verb, *named = move.split()
    if not named:
        return t("why-yozure-if-drop" if move == DROP else "why-yozure-if-keep")
    return t("why-with", move=EMOJI[named[0]] if verb == "trump" else faces(named))


def _leading(view: View, theirs: list[Card], both: Comparison) -> Reason | None:
    cause = both.cause({"spirited_away": -1, "wins_trick": bool(view.prize)})
    points, _ = view.at_risk(view.leader)
    if cause and both.ours.move == DROP and points:
        risk = percent(both.theirs.odds[cause])
        return both.say(cause, "banks", points=points, card=face(theirs[0]), percent=risk)
    return both.chances(cause) if cause else None


def _following(view: View, card: Card, other: Card, both: Comparison) -> Reason | None:
    is_last = len(view.trick) + 1 == len(view.order)
    if cause := both.cause({"wins_trick": bool(view.prize)}):
        if is_last:
            return both.say(cause, "takes", points=view.prize, other=face(other))
        return both.chances(cause)
    points, less = spectre_points(card), spectre_points(other)
    gain = both.ours.odds.get("spectre", 0) * (points - less)
    if both.points("points") and gain >= (both.ours.points - both.theirs.points) / 2:
        key = "spectre-sure" if is_last else "spectre"
        return both.say(POINTS, key, points=points, less=less, instead=both.instead)
    return None


def _later(view: View, ours: list[Card], theirs: list[Card], both: Comparison) -> Reason | None:
    """A card counts as kept if the other move parts with every copy, and ours with none."""
    spent = (card for card in theirs if theirs.count(card) == view.hand.count(card))
    kept = {f"later {card}": card for card in spent if card not in ours}
    cause = both.cause(_ROUND_AIMS | dict.fromkeys(kept, 1))
    if cause in kept:
        chance = percent(both.ours.odds[cause])
        return both.say(cause, "keeps", card=face(kept[cause]), percent=chance)
    return both.chances(cause) if cause else None
