"""What has happened, trick by trick."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from bot.games.koira.cards import label, loose
from bot.games.renderer import Names
from bot.i18n import Translator
from bot.ui.markup import DOT, glued, one_line, small
from engine.games.koira import events
from engine.games.koira.events import Event
from engine.games.koira.view import KoiraView

TAKE_SIGN = "📥"

Trick = list[Event]
Card = events.Played | events.Flipped
Result = events.Won | events.Shuffled | events.Split | events.Completed | events.Emptied
Notice = events.TrumpShown | events.PutDown | events.PhaseTwoBegan | events.Stalled


@dataclass(frozen=True)
class Wording:
    """Puts seats and events into words for one viewer."""

    view: KoiraView
    names: Names
    t: Translator

    def name(self, seat: int) -> str:
        return self.t("koira-you") if seat == self.view.seat else self.names[seat]

    def several(self, seats: Iterable[int]) -> str:
        return self.t("koira-comma").join(map(self.name, seats))

    def laid(self, seat: int, cards: Sequence[str]) -> str:
        return glued(self.name(seat), label(cards))

    def in_full(self, trick: Trick) -> list[str]:
        """Who did what, what came of it, and then a line for each notice."""
        moves = filter(None, map(self._move, trick))
        lines = one_line([*moves, *self._results(trick)])
        return [*(line.replace(f"{DOT}→", " →") for line in lines), *self._notices(trick)]

    def _results(self, trick: Trick) -> Iterator[str]:
        return (f"→ {self._result(event)}" for event in trick if isinstance(event, Result))

    def _notices(self, trick: Trick) -> list[str]:
        return [small(self._notice(event)) for event in trick if isinstance(event, Notice)]

    def _move(self, event: Event) -> str:
        t = self.t
        match event:
            case events.Played(seat, cards):
                return self.laid(seat, cards)
            case events.Flipped(seat, card):
                return glued(t("koira-story-flipped", name=self.name(seat), card=label([card])))
            case events.Took(seat, cards):
                return glued(t("koira-story-took", name=self.name(seat), cards=label(cards)))
            case events.Tied():
                return t("koira-story-ties", count=1)
            case events.LeftTie(seat):
                return t("koira-story-left-tie", name=self.name(seat))
            case events.WentOut(seat):
                return glued(t("koira-story-out", name=self.name(seat)))
        return ""

    def _result(self, event: Result) -> str:
        t = self.t
        match event:
            case events.Won(seat, cards):
                return t("koira-story-won", name=self.name(seat), count=len(cards))
            case events.Shuffled(seats, cards):
                return t("koira-story-shuffled", names=self.several(seats), count=len(cards))
            case events.Split(_, shares):
                got = (glued(self.name(seat), loose(s)) for seat, s in enumerate(shares) if s)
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


def mover(event: Event) -> int | None:
    return event.seat if isinstance(event, Card | events.Took) else None


def cards_moved(event: Event) -> str:
    match event:
        case events.Played():
            return label(event.cards)
        case events.Flipped():
            return label([event.card])
        case events.Took():
            return TAKE_SIGN + label(event.cards)
    return ""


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


def log(view: KoiraView, names: Names, t: Translator) -> str:
    """The whole game."""
    wording = Wording(view, names, t)
    told = ("\n".join(wording.in_full(trick)) for trick in tricks(view.events))
    return "\n\n".join(told) or t("koira-log-empty")
