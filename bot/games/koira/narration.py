"""What has happened, in words: each card with its player, and how and why each trick ended."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from bot.games.earlier_names import names_at
from bot.games.koira.cards import SYMBOLS, label, loose, suit_of
from bot.games.renderer import Names, News
from bot.i18n import Translator
from bot.ui.markup import DOT, listing, small, tally
from engine.games.koira import events
from engine.games.koira.cards import RANKS
from engine.games.koira.events import Event
from engine.games.koira.view import KoiraView

Card = events.Played | events.Flipped
Result = events.Won | events.Shuffled | events.Split | events.Completed | events.Emptied
Notice = events.TrumpShown | events.PutDown | events.PhaseTwoBegan | events.Stalled
_ENDS_A_PART, _MOVES = Result | Notice, Card | events.Took

EARLIER = 16
"""The most earlier events that are told of a phase 2 trick, whose length has no limit."""

_MOVE_KEYS: dict[type, str] = {
    events.Played: "koira-news-played",
    events.Flipped: "koira-news-flipped",
    events.LeftTie: "koira-news-left-tie",
}


@dataclass(frozen=True)
class Wording:
    """Puts seats and events into words for one viewer."""

    view: KoiraView
    names: Names
    t: Translator
    earlier: Names = ()
    """The names at the moment that is being told, if that is not now."""

    def at(self, place: int) -> "Wording":
        """With the names as of one of the view's events."""
        earlier = names_at(self.names, self.view.events, mover, place)
        return self if earlier is self.names else replace(self, earlier=earlier)

    def name(self, seat: int) -> str:
        return self.t("koira-you") if self._is_you(seat) else (self.earlier or self.names)[seat]

    def _is_you(self, seat: int) -> bool:
        return seat == self.view.seat and (self.earlier or self.names)[seat] == self.names[seat]

    def several(self, seats: Iterable[int]) -> str:
        return self.t("koira-comma").join(map(self.name, seats))

    def news(self, count: int, automatic: Collection[int] = ()) -> Iterator[News]:
        """So many of the latest events, with the earlier moves of their trick.

        `automatic` has the places, among the view's events, of the moves made for the viewer.
        """
        happened = self.view.events
        start = len(happened) - count
        began = (at for at, event in enumerate(happened) if isinstance(event, events.PhaseTwoBegan))
        shedding_from = next(began, len(happened) if self.view.phase == 1 else 0)
        for first, end in _parts(happened):
            if end <= start:
                continue
            part, then = happened[first:end], self.at(end - 1)
            marked = {place - first for place in automatic if first <= place < end}
            if isinstance(part[0], Notice):
                yield News(then._notice(part[0]), keep=not isinstance(part[0], events.Stalled))
            elif first >= shedding_from:
                told_from = max(start - first - EARLIER, 0)
                is_cut = first > 0 and isinstance(happened[first - 1], events.Stalled)
                gap = [small(self.t("koira-news-earlier"))] if told_from else []
                lines = self._shedding(part, first, told_from, marked, is_cut)
                yield News("\n".join((*gap, *lines)))
            # Until there is a tie or a winner, the table shows all that there is to tell.
            elif marked or not all(isinstance(event, Card) for event in part):
                yield News("\n".join(then._collecting(part, [part[place] for place in marked])))

    def _marked(self, line: str, is_automatic: bool) -> str:
        return small(line + DOT + self.t("hand-automatic") if is_automatic else line)

    def _collecting(self, trick: Sequence[Event], automatic: Sequence[Event]) -> Iterator[str]:
        """Ties that the same players repeat are told as one, with a line for each player."""
        rounds = _rounds(trick)
        players = [move.seat for move in rounds[0][1]]
        if len(players) < min(len(trick), len(self.view.hand_sizes)):
            yield small(self.t("koira-news-few", names=self.several(players)))
        for tied, alike in groupby(rounds, key=lambda each: each[0]):
            played = [moves for _, moves in alike]
            if tied:
                yield self.t("koira-news-tied", names=self.several(tied), count=len(played))
            by_seat: dict[int, list[Card | events.LeftTie]] = {}
            for move in (move for moves in played for move in moves):
                by_seat.setdefault(move.seat, []).append(move)
            for seat, moves in by_seat.items():
                yield self._marked(self._laid(seat, moves), any(m in automatic for m in moves))
        compared = [moved(move)[0] for move in rounds[-1][1] if isinstance(move, Card)]
        yield from self._collected(trick[-1], compared, after_tie=len(rounds) > 1)

    def _laid(self, seat: int, moves: Sequence[Card | events.LeftTie]) -> str:
        t = self.t
        deeds = (
            t(key, cards=" ".join(label(moved(move)) for move in alike if isinstance(move, Card)))
            for key, alike in groupby(moves, key=lambda move: _MOVE_KEYS[type(move)])
        )
        return t("koira-news-laid", name=self.name(seat), deeds=t("koira-comma").join(deeds))

    def _collected(self, result: Event, compared: Sequence[str], after_tie: bool) -> Iterator[str]:
        t = self.t
        match result:
            case events.Won(seat, cards):
                best = max(compared, key=lambda card: RANKS.index(card[0]))
                why = "alone" if len(compared) == 1 else "play-off" if after_tie else "highest"
                name, count = self.name(seat), len(cards)
                yield t("koira-news-won", name=name, count=count, why=why, card=label([best]))
            case events.Shuffled(seats, cards):
                yield t("koira-news-shuffled", names=self.several(seats), count=len(cards))
            case events.Split(seats, shares):
                yield t("koira-news-split", names=self.several(seats))
                for seat, share in enumerate(shares):
                    if share:
                        yield small(t("koira-news-share", name=self.name(seat), cards=loose(share)))

    def _shedding(
        self,
        trick: Sequence[Event],
        first: int,
        start: int,
        automatic: Collection[int],
        is_cut: bool,
    ) -> Iterator[str]:
        """`first` is the trick's place among the view's events; the other places are within it."""
        t, to_beat = self.t, ""
        played_by: dict[str, tuple[int, Wording]] = {}
        for place, event in enumerate(trick):
            then = self.at(first + place)
            match event:
                case events.Played(seat, cards):
                    suit = suit_of(cards)
                    key = "higher" if suit == to_beat else "trumped" if to_beat else "led"
                    line = t(f"koira-news-{key}", name=then.name(seat), cards=label(cards))
                    line = self._marked(line, place in automatic)
                    played_by |= dict.fromkeys(cards, (seat, then))
                    to_beat = suit
                case events.Took(seat, cards):
                    line = self._marked(then._took(event, *played_by[cards[0]]), place in automatic)
                case events.WentOut(seat):
                    line = t("koira-news-out", name=then.name(seat))
                case events.Completed():
                    took = any(isinstance(each, events.Took) for each in trick)
                    line = then._completed(event, is_cut, took)
                case events.Emptied():
                    line = t("koira-news-emptied")
                case _:
                    continue
            if place >= start:
                yield line

    def _took(self, event: events.Took, owner: int, when_played: "Wording") -> str:
        whose = "own" if owner == event.seat else "yours" if when_played._is_you(owner) else "other"
        names = {"name": self.name(event.seat), "owner": when_played.name(owner)}
        return self.t("koira-news-took", whose=whose, cards=label(event.cards), **names)

    def _completed(self, event: events.Completed, is_cut: bool, took: bool) -> str:
        rules, plays = self.view.rules, event.plays
        if rules.trump_ends and suit_of(plays[0]) != suit_of(plays[-1]):
            why, count = "trump", 0
        elif is_cut:
            why, count = "stall", 0
        elif rules.count_cards:
            why, count = "cards", sum(map(len, plays))
        else:
            why, count = "plays", len(plays)
        name, taken = self.name(event.seat), "some" if took else "none"
        return self.t("koira-news-completed", name=name, why=why, count=count, taken=taken)

    def _notice(self, event: Notice) -> str:
        t = self.t
        match event:
            case events.TrumpShown(seat, card):
                name, suit = self.name(seat), SYMBOLS[suit_of([card])]
                return t("koira-news-trump", name=name, card=label([card]), suit=suit)
            case events.PutDown(seat, count):
                return t("koira-news-put-down", name=self.name(seat), count=count)
            case events.PhaseTwoBegan(sizes):
                held = (tally(self.name(seat), f"**{size}**") for seat, size in enumerate(sizes))
                return "\n".join(
                    (t("koira-news-phase-two"), *listing(t("koira-to-shed"), held, DOT))
                )
            case events.Stalled(size):
                return t("koira-news-stalled", size=size)


def mover(event: Event) -> int | None:
    return event.seat if isinstance(event, _MOVES) else None


def moved(event: Event) -> tuple[str, ...]:
    """The cards of a move."""
    if isinstance(event, events.Flipped):
        return (event.card,)
    return event.cards if isinstance(event, events.Played | events.Took) else ()


def _parts(happened: Sequence[Event]) -> Iterator[tuple[int, int]]:
    """Where each trick, and each notice between two tricks, starts and ends."""
    first = 0
    for end, event in enumerate(happened, 1):
        if isinstance(event, _ENDS_A_PART) or end == len(happened):
            if not isinstance(happened[first], events.Lost):
                yield first, end
            first = end


def _rounds(trick: Sequence[Event]) -> list[tuple[tuple[int, ...], list[Card | events.LeftTie]]]:
    """Each round of a phase 1 trick: who had tied, if anyone, and what they then did."""
    rounds: list[tuple[tuple[int, ...], list[Card | events.LeftTie]]] = [((), [])]
    for event in trick:
        if isinstance(event, events.Tied):
            rounds.append((event.seats, []))
        elif isinstance(event, Card | events.LeftTie):
            rounds[-1][1].append(event)
    return rounds
