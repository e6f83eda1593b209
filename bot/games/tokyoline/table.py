"""The public table, the log and the ending, from lines that the hand repeats."""

from itertools import pairwise

from bot.games.renderer import Names
from bot.games.tokyoline.cards import badge, sign, trumps
from bot.games.tokyoline.narration import Wording
from bot.i18n import Translator
from bot.ui.markup import DOT, glued, small
from engine.games.tokyoline.cards import HAND_SIZE
from engine.games.tokyoline.events import TrickWon
from engine.games.tokyoline.view import View


def standing(wording: Wording) -> list[str]:
    """The deal, the scores, and what decides the trick on the table."""
    view, t, trick = wording.view, wording.t, wording.view.trick
    counts = {"deal": view.deal, "deals": view.deals, "trick": view.trick_number}
    lines = [
        t("tokyoline-progress", tricks=HAND_SIZE, **counts),
        *wording.by_name(t("tokyoline-scores", scoring=view.rules.scoring), view.scores),
    ]
    if not view.plays:
        return lines
    best = trick.winner
    if not (best and best.line and trick.line):
        return [*lines, small(t("tokyoline-unnamed"))]
    signs = trumps(trick.trump_lines, view.rules)
    needed = len(trick.trump_lines) if view.rules.trump == "all" else 1
    needs = "all" if needed > 2 else "both" if needed == 2 else "one"
    named = (
        t("tokyoline-line-named", sign=sign(trick.line)),
        t("tokyoline-line-trump", signs=signs, needs=needs),
    )
    player = wording.at(len(view.events) - 1).names[best.seat]
    top = t("tokyoline-best", name=player, number=badge(best.card, best.line))
    return [*lines, small(DOT.join(map(glued, named))), small(top)]


def table(view: View, names: Names, t: Translator) -> str:
    """The last finished trick, then how things stand with the trick on the table."""
    wording = Wording(view, names, t)
    ends = (place for place, event in enumerate(view.events) if isinstance(event, TrickWon))
    told = [each.text for each in wording.news(view.events[max(ends, default=0) :])]
    on_table = [told.pop()] if view.plays else []
    return "\n\n".join("\n".join(part) for part in (told, on_table + standing(wording)) if part)


def log(view: View, names: Names, t: Translator) -> str:
    """This deal, after the end of the deal before."""
    told = (each.text for each in Wording(view, names, t).news(view.events))
    return "\n\n".join(told) or t("tokyoline-log-empty")


def ending(view: View, names: Names, t: Translator) -> str:
    wording = Wording(view, names, t)
    last = (wording.finished(*each) for each in view.past_tricks[-1:])
    sums = (f"▫️ {name}: {_deal_by_deal(view, seat)}" for seat, name in enumerate(wording.names))
    return "\n".join((*last, t("tokyoline-ending", scoring=view.rules.scoring), *sums))


def _deal_by_deal(view: View, seat: int) -> str:
    totals = [0, *(after[seat] for after in view.history)]
    first, *rest = (after - before for before, after in pairwise(totals))
    terms = "".join(f" {'-' if gain < 0 else '+'} {abs(gain)}" for gain in rest)
    return f"{first}{terms} = **{totals[-1]}**" if rest else f"**{first}**"
