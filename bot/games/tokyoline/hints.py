"""Why the coach prefers its move to another."""

from bot.games.comparison import Comparison, Reason, percent
from bot.games.tokyoline.cards import badge, station_name
from bot.i18n import Translator
from engine.cpu.coach import Advice
from engine.game import Move
from engine.games.tokyoline.cards import DECK
from engine.games.tokyoline.moves import parse
from engine.games.tokyoline.view import View


def explain(view: View, advice: Advice, t: Translator) -> Reason:
    if advice.other is None:
        return Reason(t("why-only"))
    other, scoring = advice.other.move, view.rules.scoring
    both = Comparison("tokyoline", advice, advice.other, _instead(view, other, t), t)
    aim = -1 if scoring == "penalty" else 1
    return (
        _this_trick(view, aim, both)
        or _later_tricks(aim, both)
        or both.points(scoring, aim)
        or both.outlook()
    )


def _this_trick(view: View, aim: int, both: Comparison) -> Reason | None:
    cause = both.cause({"wins_trick": aim, "trumped": -1 if aim > 0 else 0})
    if cause and len(view.plays) == view.seats - 1:
        return both.say(cause, "takes" if aim > 0 else "avoids", instead=both.instead)
    return both.chances(cause) if cause else None


def _later_tricks(aim: int, both: Comparison) -> Reason | None:
    """Of the station that only one of the moves keeps: ours if tricks are good, or else theirs."""
    keeps, spends = (both.ours, both.theirs) if aim > 0 else (both.theirs, both.ours)
    station = DECK[parse(spends.move)[0]]
    if not (cause := both.cause({f"later {station}": aim})):
        return None
    name, chance = station_name(station, both.t), percent(keeps.odds[cause])
    return both.say(cause, "keeps" if aim > 0 else "sheds", card=name, percent=chance)


def _passes(view: View, move: Move) -> bool:
    return view.may_name and parse(move)[1] is None


def _instead(view: View, move: Move, t: Translator) -> str:
    card, line = parse(move)
    station = station_name(DECK[card], t)
    if line:
        return t("why-tokyoline-if-name", station=station, badge=badge(DECK[card], line))
    return t("why-tokyoline-if-pass" if _passes(view, move) else "why-with", move=station)
