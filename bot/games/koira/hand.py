"""A player's private hand: what happened, how things stand, what to do, and the buttons."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto

from bot.games.koira.buttons import keypad
from bot.games.koira.cards import SYMBOLS, held_runs, label, suit_of
from bot.games.koira.story import Trick, Wording, cards_moved, mover, settled, tricks
from bot.games.koira.table import heading, seat_lines, trick_lines, verdict
from bot.games.renderer import HandLayout, Names, Reading
from bot.i18n import Translator
from bot.ui.ruler import DOT, SMALL, small
from engine.games.koira.moves import PLAYS, cards_of
from engine.games.koira.view import KoiraView


class Brevity(IntEnum):
    """Each gives up a little more than the one before."""

    NONE = auto()
    EARLIER_NAMES = auto()
    SEATS = auto()
    ALL_NAMES = auto()
    RESULTS = auto()
    BUTTONS = auto()
    COUNTS = auto()


def layouts(view: KoiraView, names: Names, t: Translator, reading: Reading) -> Iterator[HandLayout]:
    wording, ruler = Wording(view, names, t, reading.ruler), reading.ruler
    news, for_me = reading.news(view.events, mover, view.seat)
    happened = tricks(settled(view, news))
    made_for_me = ruler.listing(t("hand-played-for-you"), map(cards_moved, for_me))
    for brevity in Brevity:
        past = [*_past(wording, happened, brevity), *made_for_me]
        if view.losers:
            yield HandLayout(past, [f"**{verdict(wording)}**"])
            continue
        pad = keypad(view, t, reading, fewest=brevity >= Brevity.BUTTONS)
        standing = _standing(wording, brevity)
        if pad.question and brevity >= Brevity.BUTTONS:
            # A further page, whose player has just read the rest.
            past = []
        elif not pad.shows_hand:
            standing += ruler.listing(t("hand-your-cards"), map(label, held_runs(view)))
        prompt = [pad.question or _prompt(wording)]
        if pad.can_cut and brevity < Brevity.SEATS:
            prompt.append(small(t("koira-cut")))
        yield HandLayout(past, standing, prompt, pad.rows)


def _past(wording: Wording, happened: Sequence[Trick], brevity: Brevity) -> list[str]:
    if happened and brevity >= Brevity.RESULTS:
        return wording.run_together(happened, named=brevity < Brevity.COUNTS)
    lines = []
    for trick in happened:
        is_newest = trick is happened[-1] and brevity < Brevity.ALL_NAMES
        lines += (wording.in_full if is_newest or brevity is Brevity.NONE else wording.in_brief)(
            trick
        )
    return lines


def _standing(wording: Wording, brevity: Brevity) -> list[str]:
    view, t, me = wording.view, wording.t, wording.view.seat
    assert me is not None
    trick = trick_lines(wording, named=brevity < Brevity.ALL_NAMES)
    if view.phase == 1:
        return [heading(view, t) + DOT + t("koira-my-pile", count=view.pile_sizes[me]), *trick]
    if brevity is Brevity.COUNTS:
        return [heading(view, t), *(line for line in trick if not line.startswith(SMALL))]
    clockwise = [*range(me, len(view.hand_sizes)), *range(me)]
    still_in = [seat for seat in clockwise if seat not in view.out]
    if brevity < Brevity.SEATS or me in view.out:
        return [heading(view, t), *seat_lines(wording, still_in), *trick]
    counts = " ".join(str(view.hand_sizes[seat]) for seat in still_in)
    return [heading(view, t), small(t("koira-hands-in-turn", counts=counts)), *trick]


def _prompt(wording: Wording) -> str:
    view, t = wording.view, wording.t
    if not view.legal:
        key = "koira-waiting-out" if view.seat in view.out else "koira-waiting"
        return t(key, name=wording.name(view.to_act[0]))
    return t("koira-your-turn", task=_collect(view, t) if view.phase == 1 else _shed(view, t))


def _collect(view: KoiraView, t: Translator) -> str:
    if not view.hand:
        return t("koira-do-flip")
    return t("koira-do-play-or-flip" if view.can_flip else "koira-do-play")


def _shed(view: KoiraView, t: Translator) -> str:
    """It names only what this hand can do."""
    plays = [cards_of(move) for move in view.legal if move in PLAYS]
    if view.to_beat is None:
        return t("koira-do-lead" if any(len(play) > 1 for play in plays) else "koira-do-lead-card")
    if not view.hand:
        return t("koira-do-blue")
    if not plays:
        return t("koira-do-take", cards=label(view.to_beat.cards))
    assert view.trump
    suit, suits = suit_of(view.to_beat.cards), {suit_of(play) for play in plays}
    key = "beat-suit" if suits == {suit} else "beat" if suit in suits else "trump"
    return t(f"koira-do-{key}", suit=SYMBOLS[suit], trump=SYMBOLS[view.trump])
