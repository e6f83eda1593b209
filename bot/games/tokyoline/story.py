"""What everyone can see: the scores, the trick on the table and the tricks before it."""

from collections.abc import Sequence
from itertools import pairwise

from bot.games.renderer import Names
from bot.games.tokyoline.cards import (
    TRUMP,
    WINNING,
    badge,
    badges,
    first_badge,
    line_name,
    sign,
    station_name,
    trumps,
)
from bot.i18n import Translator
from bot.ui.markup import DOT, glued, one_line, small
from engine.games.tokyoline.cards import HAND_SIZE
from engine.games.tokyoline.events import DealScored, TrickWon
from engine.games.tokyoline.trick import Counted, Trick
from engine.games.tokyoline.view import View

_BULLET = "▫️"


class Wording:
    """Puts seats, scores and tricks into words for one viewer, who is "you"."""

    def __init__(self, view: View, names: Names, t: Translator) -> None:
        self.view, self.t = view, t
        self.names = [
            t("tokyoline-you") if seat == view.seat else names[seat] for seat in range(view.seats)
        ]

    def progress(self) -> str:
        view = self.view
        counts = {"deal": view.deal, "deals": view.deals, "trick": view.trick_number}
        return f"**{self.t('tokyoline-progress', tricks=HAND_SIZE, **counts)}**"

    def scores(self) -> list[str]:
        """The totals, shown as sums until the first trick of the next deal ends."""
        view, t = self.view, self.t
        results = (event for event in view.events if isinstance(event, DealScored))
        scored = None if any(view.tricks_won) else next(results, None)
        figures = [f"**{score}**" for score in view.scores]
        if scored and scored.deal > 1:
            gains = zip(scored.points, scored.totals, strict=True)
            figures = [f"{total - gain}{gain:+}=**{total}**" for gain, total in gains]
        entries = [glued(name, figure) for name, figure in zip(self.names, figures, strict=True)]
        if scored:
            entries[0] = t("tokyoline-deal-scored", deal=scored.deal, scores=entries[0])
        return one_line(entries)

    def finished(self, won: TrickWon, trick: Trick, named: bool) -> list[str]:
        """Who took a trick, and each card with the number that it counted as."""
        scoring, name = self.view.rules.scoring, self.names[won.seat]
        points = _signed(won.points)
        result = self.t(
            "tokyoline-recap", trick=won.trick, name=name, scoring=scoring, points=points
        )
        cards = (
            glued(
                f"{self.names[each.seat]}:" * named,
                station_name(each.card, self.t),
                _number(each) * bool(each.line) + WINNING * each.winning,
            )
            for each in trick.counted
        )
        return [small(result), *one_line(cards)]

    def named_line(self, briefly: bool = False) -> list[str]:
        trick, t = self.view.trick, self.t
        if trick.line is None:
            heading = t("tokyoline-unnamed")
        else:
            heading = t(
                "tokyoline-named-briefly" if briefly else "tokyoline-named",
                line=sign(trick.line),
                name=line_name(trick.line, t),
                trumps=trumps(map(sign, trick.trump_lines), trick.rules),
            )
        parts = heading.split(DOT)
        if trick.rules.scoring != "tricks":
            parts.append(t("tokyoline-stake", points=_signed(trick.stake)))
        return one_line(parts, prefix="")

    def plays(self, counted: Sequence[Counted]) -> list[str]:
        """A line for each card."""
        lines = []
        for each in counted:
            who = glued(WINNING if each.winning else _BULLET, f"{self.names[each.seat]}:")
            numbers = glued(badges(each.card, bold=each.line), self._remark(each))
            station = station_name(each.card, self.t)
            lines.append(small(glued(who, station, numbers)))
        return lines

    def plays_in_brief(self, named: bool) -> list[str]:
        """The trick in progress by its numbers. Whoever is winning is always named."""
        return one_line(
            glued(
                WINNING * each.winning,
                self.names[each.seat] * (named or each.winning),
                badges(each.card, bold=each.line) + TRUMP * each.trump,
            )
            for each in self.view.trick.counted
        )

    def _remark(self, play: Counted) -> str:
        return self.t("tokyoline-passed") if play.passed else TRUMP * play.trump


def table(view: View, names: Names, t: Translator) -> str:
    wording = Wording(view, names, t)
    past = wording.finished(*view.past_tricks[-1], named=False) if view.past_tricks else []
    now = [wording.progress(), *wording.scores()]
    if view.plays:
        now += [*wording.named_line(briefly=True), *wording.plays_in_brief(named=True)]
    return "\n\n".join("\n".join(lines) for lines in (past, now) if lines)


def log(view: View, names: Names, t: Translator) -> str:
    """This deal's tricks; until it has one, the end of the deal before."""
    wording, past = Wording(view, names, t), view.past_tricks
    shown = [(won, trick) for won, trick in past if won.deal == view.deal] or past
    return "\n\n".join(_log_entry(wording, *each) for each in shown) or t("tokyoline-log-empty")


def ending(view: View, names: Names, t: Translator) -> str:
    wording = Wording(view, names, t)
    last = (line for each in view.past_tricks[-2:] for line in wording.finished(*each, named=False))
    sums = (
        f"{_BULLET} {name}: {_deal_by_deal(view, seat)}" for seat, name in enumerate(wording.names)
    )
    return "\n".join((*last, t("tokyoline-ending", scoring=view.rules.scoring), *sums))


def _number(play: Counted) -> str:
    """The number that a card counted with, or else one to know it by."""
    return badge(play.card, play.line) + TRUMP * play.trump if play.line else first_badge(play.card)


def _log_entry(wording: Wording, won: TrickWon, trick: Trick) -> str:
    assert trick.line
    heading = wording.t(
        "tokyoline-log-trick",
        trick=won.trick,
        line=sign(trick.line),
        trumps=trumps(map(sign, trick.trump_lines), trick.rules),
        points=_signed(won.points),
    )
    return "\n".join((heading, *wording.plays(trick.counted)))


def _deal_by_deal(view: View, seat: int) -> str:
    totals = [0, *(after[seat] for after in view.history)]
    first, *rest = (after - before for before, after in pairwise(totals))
    terms = "".join(f" {'-' if gain < 0 else '+'} {abs(gain)}" for gain in rest)
    return f"{first}{terms} = **{totals[-1]}**" if rest else f"**{first}**"


def _signed(points: int) -> str:
    return f"{points:+}" if points else "0"
