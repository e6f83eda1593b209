"""What everyone can see, in words: each trick with who won it and why, and each deal's end."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from copy import copy
from itertools import takewhile

from bot.games.earlier_names import names_at
from bot.games.renderer import Names, News
from bot.games.tokyoline.cards import badge, line_name, numbers, sign, station_name, trumps
from bot.i18n import Translator
from bot.ui.markup import DOT, glued, listing, small, tally
from engine.games.tokyoline.cards import STATIONS
from engine.games.tokyoline.events import DealScored, Dealt, Event, Played, TrickWon
from engine.games.tokyoline.trick import Counted, Trick
from engine.games.tokyoline.view import View


class Wording:
    """Puts seats, scores and tricks into words for one viewer, who is "you"."""

    def __init__(self, view: View, names: Names, t: Translator, tells_trumps: bool = True) -> None:
        self.view, self.t, self.tells_trumps = view, t, tells_trumps
        self._present = names
        self.names = [
            t("tokyoline-you") if seat == view.seat else names[seat] for seat in range(view.seats)
        ]

    def at(self, place: int) -> "Wording":
        """With the names as of one of the view's events."""
        then, earlier = names_at(self._present, self.view.events, mover, place), copy(self)
        earlier.names = [
            self.names[seat] if name == self._present[seat] else name
            for seat, name in enumerate(then[: self.view.seats])
        ]
        return earlier

    def news(self, events: Sequence[Event], automatic: Collection[int] = ()) -> Iterator[News]:
        """The latest events. A trick that began before them is told from its first card.

        `automatic` has the places, among the view's events, of the moves made for the viewer.
        """
        plays: list[Played] = []
        is_automatic = False
        start = len(self.view.events) - len(events)
        for place, event in enumerate(self.view.events):
            if isinstance(event, Played):
                plays.append(event)
                is_automatic |= place in automatic
                continue
            if place >= start:
                if isinstance(event, TrickWon):
                    trick = Trick(self.view.rules, plays)
                    yield News(self.at(place).finished(event, trick, is_automatic))
                elif isinstance(event, DealScored):
                    yield News(self.at(place)._scored(event), keep=True)
                elif isinstance(event, Dealt) and event.deal > 1:
                    yield News(self.t("tokyoline-dealt", deal=event.deal), keep=True)
            plays, is_automatic = [], False
        if plays:
            yield News(self.at(place)._so_far(self.view.trick, is_automatic))

    def _so_far(self, trick: Trick, is_automatic: bool) -> str:
        heading = self.t("tokyoline-trick-so-far", trick=self.view.trick_number)
        if trick.rules.scoring != "tricks":
            heading += DOT + self.t("tokyoline-stake", points=f"{trick.stake:+}")
        return "\n".join((small(heading), *self.plays(trick, is_automatic)))

    def finished(self, won: TrickWon, trick: Trick, is_automatic: bool = False) -> str:
        t = self.t
        result = t(
            "tokyoline-won",
            name=self.names[won.seat],
            scoring=trick.rules.scoring,
            points=abs(won.points),
            why=t(_why(won, trick), number=badge(won.card, won.line)),
        )
        lines = [
            small(t("tokyoline-trick", trick=won.trick)),
            *self.plays(trick, is_automatic),
            result,
        ]
        if self.tells_trumps and _seems_trump(won, trick):
            lines.append(small(t("tokyoline-not-trumps")))
        return "\n".join(lines)

    def plays(self, trick: Trick, is_automatic: bool) -> Iterator[str]:
        """A line for each card, and under the naming card what it named."""
        t = self.t
        for each in trick.counted:
            name, card = self.names[each.seat], self._card(each, trick)
            if is_automatic and each.seat == self.view.seat:
                card += DOT + t("hand-automatic")
            yield small(t("tokyoline-play", name=name, card=card))
            if each.named and (line := trick.line):
                named = t("tokyoline-named", name=name, sign=sign(line), line=line_name(line, t))
                yield small(named)
                if self.tells_trumps:
                    yield small(self._trumps(trick, line))

    def by_name(self, caption: str, figures: Iterable[int]) -> list[str]:
        entries = (tally(name, f"**{n}**") for name, n in zip(self.names, figures, strict=True))
        return listing(caption, entries, DOT)

    def _card(self, play: Counted, trick: Trick) -> str:
        t, station = self.t, station_name(play.card, self.t)
        remarks = [t("tokyoline-passed")] * play.passed + [t("tokyoline-trump")] * play.trump
        counting, *others = numbers(play.card, play.line)
        if play.line:
            card = f"{station} {counting} ({glued(*others)})"
        else:
            card = f"{station} {glued(counting, *others)}"
            remarks += [t("tokyoline-off-line")] * bool(trick.line)
        return DOT.join((card, *map(glued, remarks)))

    def _trumps(self, trick: Trick, line: str) -> str:
        rules, lines = trick.rules, trick.trump_lines
        signs = trumps(lines, rules)
        if rules.trump == "any":
            return self.t("tokyoline-trumps-any", signs=signs, named=sign(line))
        return self.t("tokyoline-trumps-all", signs=signs, count=len(lines))

    def _scored(self, scored: DealScored) -> str:
        t = self.t
        heading = t("tokyoline-deal-over", deal=scored.deal, deals=self.view.deals)
        caption = t("tokyoline-this-deal", scoring=self.view.rules.scoring)
        return "\n".join((heading, *self.by_name(caption, scored.points)))


def mover(event: Event) -> int | None:
    return event.seat if isinstance(event, Played) else None


def _seems_trump(won: TrickWon, trick: Trick) -> bool:
    """Whether the naming card, or one before it, could be taken for a trump that should count."""
    earlier = takewhile(lambda each: not each.named, trick.counted)
    return won.trump or any(STATIONS[each.card].keys() & trick.trump_lines for each in earlier)


def _why(won: TrickWon, trick: Trick) -> str:
    """The key of the rule that decided a trick."""
    rivals = [each.number for each in trick.counted if each.line and each.trump == won.trump]
    if rivals.count(won.number) > 1:
        return "tokyoline-why-earlier-trump"
    how = "lowest" if len(rivals) > 1 else "only"
    return f"tokyoline-why-{how}-{'trump' if won.trump else 'number'}"
