"""Why the coach prefers its move to another."""

from bot.games.comparison import CLEAR, Comparison, percent, unrivalled
from bot.games.tokyoline.cards import badge
from bot.i18n import Translator
from engine.cpu.coach import Advice
from engine.game import Move
from engine.games.tokyoline.cards import DECK, STATIONS
from engine.games.tokyoline.moves import parse
from engine.games.tokyoline.view import View


def reason(view: View, advice: Advice, t: Translator) -> str:
    if advice.other is None:
        return unrivalled("tokyoline", len(view.legal), advice, t)
    other, scoring = advice.other.move, view.rules.scoring
    both = Comparison("tokyoline", advice, advice.other, _instead(view, other, t), t)
    aim = -1 if scoring == "penalty" else 1
    is_last = len(view.plays) == view.seats - 1
    if is_last and aim * both.gap("wins_trick") > 0:
        return both.say("takes" if aim > 0 else "avoids", instead=both.instead)
    if _passes(view, advice.move):
        return _passing(view, aim, both)
    said = both.clearest({"wins_trick": aim})
    if not said and _station(advice.move) != _station(other):
        said = _for_later(view, aim, both)
    if not said and aim > 0 and both.gap("wins_trick") >= 0:
        said = both.clearest({"trumped": -1})
    return said or both.points(scoring, aim) or both.outlook()


def _passing(view: View, aim: int, both: Comparison) -> str:
    """Each of these says to pass, which the move's own name does not."""
    other, wins = _badge(view, both.theirs.move), both.theirs.odds.get("wins_trick", 0)
    is_poor = wins < 0.5 if aim > 0 else both.gap("wins_trick") <= -CLEAR
    if is_poor and not _passes(view, both.theirs.move):
        return both.say("pass-weak" if aim > 0 else "pass-risky", card=other, percent=percent(wins))
    if _station(both.ours.move) != _station(both.theirs.move):
        return both.say("pass-keeps", card=other)
    return both.say("pass", card=other)


def _passes(view: View, move: Move) -> bool:
    return view.may_name and parse(move)[1] is None


def _for_later(view: View, aim: int, both: Comparison) -> str:
    """The two moves spend different stations, and ours does no better in this trick."""
    alike = abs(both.gap("wins_trick")) < CLEAR
    if aim < 0:
        key = "sheds" if alike else "sheds-now"
        return both.say(
            key, card=_badge(view, both.ours.move), other=_badge(view, both.theirs.move)
        )
    return both.say("keeps" if alike else "keeps-instead", card=_badge(view, both.theirs.move))


def _instead(view: View, move: Move, t: Translator) -> str:
    key = "why-tokyoline-if-pass" if _passes(view, move) else "why-with"
    return t(key, move=_badge(view, move))


def _station(move: Move) -> str:
    return DECK[parse(move)[0]]


def _badge(view: View, move: Move) -> str:
    """The station by the number that matters most: names would not fit a hint."""
    station, line = _station(move), parse(move)[1] or view.trick.line
    lines = STATIONS[station]
    return badge(station, line if line and line in lines else next(iter(lines)))
