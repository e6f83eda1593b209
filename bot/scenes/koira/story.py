"""What has happened, a trick to a line."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.locales import Words
from bot.scenes.koira.cards import label, loose
from bot.scenes.scene import Names
from engine.koira import events
from engine.koira.events import Event
from engine.koira.position import EVENTS_KEPT
from engine.koira.view import KoiraView

DOT = " · "
RECAP_TRICKS = 3
RECAP_MOVES = 6
"""Beyond this many moves, a recap gives only what came of its finished tricks."""
OPEN_TRICK_EVENTS = 8
"""Enough for one turn of the largest table."""
LOG_LENGTH = 3500

Trick = list[Event]
Card = events.Played | events.Flipped
Result = events.Won | events.Shuffled | events.Split | events.Completed | events.Emptied
Notice = events.TrumpShown | events.PutDown | events.PhaseTwoBegan | events.Stalled


@dataclass(frozen=True)
class Teller:
    """Puts seats and events into words for one viewer."""

    view: KoiraView
    names: Names
    t: Words

    def name(self, seat: int) -> str:
        return self.t("koira-you") if seat == self.view.seat else self.names[seat]

    def several(self, seats: Iterable[int]) -> str:
        return self.t("koira-comma").join(map(self.name, seats))

    def recap(self, happened: Sequence[Event]) -> list[str]:
        """The last few tricks in small print, the newest in the most detail."""
        lines: list[str] = []
        moves = 0
        for trick in reversed(tricks(happened)[-RECAP_TRICKS:]):
            moves += sum(isinstance(event, Card | events.Took) for event in trick)
            lines[:0] = self.trick(trick) if moves <= RECAP_MOVES else self._outline(trick)
        return [f"-# {line}" for line in lines]

    def trick(self, trick: Trick) -> list[str]:
        """One line for its moves and result, and one for each notice that followed."""
        moves = [event for event in trick if not isinstance(event, Notice | Result)]
        line = DOT.join(filter(None, map(self._move, moves)))
        return self._conclude(line, trick)

    def _outline(self, trick: Trick) -> list[str]:
        if not any(isinstance(event, Result) for event in trick):
            cut = "… " if len(trick) > OPEN_TRICK_EVENTS else ""
            return [cut + line for line in self.trick(trick[-OPEN_TRICK_EVENTS:])]
        parts = []
        if ties := sum(isinstance(event, events.Tied) for event in trick):
            parts.append(self.t("koira-story-ties", count=ties))
        takes = [event for event in trick if isinstance(event, events.Took)]
        if len(takes) > 1:
            takers = dict.fromkeys(take.seat for take in takes)
            parts.append(self.t("koira-story-takers", names=self.several(takers)))
        else:
            parts += map(self._move, takes)
        parts += [self._move(event) for event in trick if isinstance(event, events.WentOut)]
        return self._conclude(DOT.join(parts), trick)

    def _conclude(self, moves: str, trick: Trick) -> list[str]:
        results = [self._result(event) for event in trick if isinstance(event, Result)]
        notices = [self._notice(event) for event in trick if isinstance(event, Notice)]
        return [line for line in (" → ".join(filter(None, [moves, *results])), *notices) if line]

    def _move(self, event: Event) -> str:
        t = self.t
        match event:
            case events.Played(seat, cards):
                return self.laid(seat, cards)
            case events.Flipped(seat, card):
                return t("koira-story-flipped", name=self.name(seat), card=label([card]))
            case events.Took(seat, cards):
                return t("koira-story-took", name=self.name(seat), cards=label(cards))
            case events.Tied():
                return t("koira-story-ties", count=1)
            case events.LeftTie(seat):
                return t("koira-story-left-tie", name=self.name(seat))
            case events.WentOut(seat):
                return t("koira-story-out", name=self.name(seat))
        return ""

    def laid(self, seat: int, cards: Sequence[str]) -> str:
        return f"{self.name(seat)}\u00a0{label(cards)}"

    def _result(self, event: Result) -> str:
        t = self.t
        match event:
            case events.Won(seat, cards):
                return t("koira-story-won", name=self.name(seat), count=len(cards))
            case events.Shuffled(seats, cards):
                return t("koira-story-shuffled", names=self.several(seats), count=len(cards))
            case events.Split(_, shares):
                got = (f"{self.name(seat)} {loose(s)}" for seat, s in enumerate(shares) if s)
                return t("koira-story-split", shares=t("koira-comma").join(got))
            case events.Completed(seat):
                return t("koira-story-completed", name=self.name(seat))
            case events.Emptied():
                return t("koira-story-emptied")

    def _notice(self, event: Notice) -> str:
        t = self.t
        match event:
            case events.TrumpShown(seat, card):
                return t("koira-story-trump", name=self.name(seat), card=label([card]))
            case events.PutDown(seat, count):
                return t("koira-story-put-down", name=self.name(seat), count=count)
            case events.PhaseTwoBegan():
                return t("koira-story-phase-two")
            case events.Stalled(size):
                return t("koira-story-stalled", size=size)


def tricks(happened: Sequence[Event]) -> list[Trick]:
    """Events by trick. What happens between two tricks goes with the earlier."""
    found: list[Trick] = []
    over = True
    for event in happened:
        if not found or (over and isinstance(event, Card)):
            found.append([])
            over = False
        found[-1].append(event)
        over = over or isinstance(event, Result | Notice)
    return found


def settled(view: KoiraView, happened: Sequence[Event]) -> Sequence[Event]:
    """Leaves out the phase 1 cards that are still being compared: the table shows those."""
    end = len(happened)
    while view.phase == 1 and end and isinstance(happened[end - 1], Card | events.LeftTie):
        end -= 1
    return happened[:end]


def log(view: KoiraView, names: Names, t: Words) -> str:
    teller = Teller(view, names, t)
    entries = ["\n".join(teller.trick(trick)) for trick in tricks(view.events)]
    if len(view.events) == EVENTS_KEPT:
        entries[0] = f"… {entries[0]}"
    lines = [f"- {line}" for entry in entries for line in entry.splitlines()]
    while len(lines) > 1 and sum(map(len, lines)) > LOG_LENGTH:
        del lines[0]
    return "\n".join(lines) or t("koira-log-empty")
